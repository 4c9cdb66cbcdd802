"""What is typed in the studio's page, while its files change under it."""

import subprocess
import sys
from contextlib import contextmanager, suppress

import psutil
from playwright.sync_api import expect

from tests.support.studio import RACE
from tools.author import choose_square, fill, press, settle, visit


def test_an_editors_change_appears_and_takes_neither_the_focus_nor_a_space(open_studio):
    page, tab = open_studio(race=RACE)
    choose_square(page, 4)
    story = page.get_by_label("Its story")
    story.fill("The water ")
    expect(page.locator("#undo")).to_have_attribute("aria-disabled", "false")
    (tab.folder / "race.toml").write_text(tab.text("race.toml").replace("Ford", "Ferry"))
    expect(page.get_by_label("The square's name")).to_have_value("Ferry")
    page.keyboard.type("is cold.")
    page.keyboard.press("Tab")
    settle(page)
    assert 'name = "Ferry"\ngo = 9\nstory = "The water is cold."' in tab.text("race.toml")


def test_of_two_changes_to_one_thing_the_typist_chooses(open_studio, complaints):
    page, tab = open_studio(race=RACE)
    choose_square(page, 4)
    box = page.get_by_label("Go to square", exact=True)
    for theirs, mine, answer, kept in ((11, 12, "Keep mine", 12), (13, 14, "Take theirs", 13)):
        box.fill(str(mine))
        tab.type("race.toml", "squares", 0, "go", texts=[str(theirs)])
        expect(page.locator(".wording")).to_contain_text(str(theirs))
        expect(box).to_have_value(str(mine))
        box.press("Enter")
        press(page, answer)
        expect(box).to_have_value(str(kept))
        assert f"go = {kept}" in tab.text("race.toml")
    assert len(complaints) == 2 and all("409" in each for each in complaints)
    complaints.clear()


def test_a_file_that_an_editor_breaks_is_put_right_as_text(open_studio, axe):
    page, tab = open_studio(race=RACE)
    (tab.folder / "race.toml").write_text(RACE.replace('"Ford"', "Ford"))
    expect(page.get_by_text("A slip of typing")).to_be_visible()
    settle(page)
    axe(page)
    fill(page, "The text of race.toml", RACE)
    press(page, "Go back to Rules")
    expect(page.locator("#square-4")).to_contain_text("Ford")


def test_typing_outlasts_a_file_that_cannot_be_read_for_a_while(open_studio, complaints):
    page, tab = open_studio(race=RACE)
    choose_square(page, 4)
    page.get_by_label("Go to square", exact=True).fill("12")
    (tab.folder / "race.toml").write_text(RACE.replace("dice = [6]", "dice = [6"))
    expect(page.locator("#notice")).to_contain_text("What you typed is not saved")
    (tab.folder / "race.toml").write_text(RACE)
    press(page, "Try again")
    expect(page.locator(".wording")).to_contain_text("12")
    complaints[:] = [each for each in complaints if "status of 4" not in each]


def test_pasted_rows_wait_in_their_box_while_other_pages_are_visited(open_studio):
    page, _ = open_studio(race=RACE)
    press(page, "Quiz questions and cards")
    fill(page, "Your rows", "One?\ta\tb\nTwo?\ta")
    press(page, "Add these questions")
    press(page, "Close")
    press(page, "The whole game")
    press(page, "Quiz questions and cards")
    expect(page.get_by_label("Your rows")).to_have_value("Two?\ta\n")


def test_a_form_is_sent_by_enter_from_its_box(open_studio):
    page, _ = open_studio(race=RACE)
    press(page, "Quiz questions and cards")
    page.get_by_label("Add squares").fill("7")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Players take one on square 7.")).to_be_visible()


def test_a_refused_number_is_marked_until_it_is_put_back(open_studio, complaints):
    page, _ = open_studio(race=RACE)
    press(page, "The whole game")
    fill(page, "Each player begins with", "-3")
    box = page.get_by_label("Each player begins with")
    expect(box).to_have_attribute("aria-invalid", "true")
    expect(page.locator("#verdict")).to_have_text("Not all saved")
    press(page, "Put it back")
    expect(box).not_to_have_attribute("aria-invalid", "true")
    expect(page.locator("#verdict")).to_have_text("Saved, all is well")
    assert len(complaints) == 1 and "422" in complaints.pop()


def test_a_refused_number_goes_with_its_entry_when_that_is_removed(open_studio, complaints):
    openings = "[[openings]]\ndice = [6]\ngo = 12\n[[openings]]\ndice = [5]\ngo = 15\n"
    page, _ = open_studio(race=RACE + openings)
    press(page, "The whole game")
    fill(page, "Leads to square", "2.5")
    press(page, "Remove lucky throw 1")
    expect(page.get_by_label("Leads to square")).to_have_value("15")
    expect(page.locator("#verdict")).to_have_text("Saved, all is well")
    assert len(complaints) == 1 and "422" in complaints.pop()


@contextmanager
def killed_at_the_end(folder):
    line = [sys.executable, "-m", "hostsim", "studio", folder, "--no-browser"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, text=True) as studio:
        try:
            yield studio.stdout.readline().split()[-1]
        finally:
            for process in (*psutil.Process(studio.pid).children(recursive=True), studio):
                with suppress(psutil.NoSuchProcess):
                    process.kill()


def test_what_is_typed_after_a_crash_is_saved_once_the_studio_is_back(page, tmp_path, complaints):
    (file := tmp_path / "race.toml").write_text(RACE)
    with killed_at_the_end(tmp_path) as address:
        visit(page, f"{address}rules?square=4")
    expect(page.locator("#notice")).to_contain_text("start the studio again")
    page.get_by_label("Its story").fill("The water is cold.")
    expect(page.locator("#verdict")).to_have_text("Not all saved")
    choose_square(page, 5)
    expect(page.locator("#notice")).to_contain_text("start the studio again")
    page.click("#verdict")
    expect(page.get_by_text("outlined in red is not saved")).to_be_visible()
    with killed_at_the_end(tmp_path):
        expect(page.locator("#verdict")).to_have_text("Saved, all is well")
        page.close()
    assert 'story = "The water is cold."' in file.read_text()
    complaints[:] = [each for each in complaints if "net::ERR_" not in each]
