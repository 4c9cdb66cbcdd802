"""`web --kiosk`, as visitors use it and leave it. The page's clock moves only when told to."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tools.kiosk_soak import measure, open_kiosk, overgrown, visit

IDLE_S = 60
WARNING_S = 20


@pytest.fixture
def kiosk_of(new_page, site, serve):
    def kiosk_of(board):
        page = new_page(has_touch=True, viewport={"width": 960, "height": 540})
        open_kiosk(page, serve(site(board, "--kiosk")))
        return page

    return kiosk_of


@pytest.fixture
def kiosk(kiosk_of):
    return kiosk_of("goose")


def wait(page, seconds):
    page.clock.fast_forward(int(seconds * 1000))


def tap(page, selector):
    page.tap(selector)
    wait(page, 0.7)


def join(page, players):
    tap(page, "#invitation > :not([inert]) button")
    tap(page, f"#counts > :nth-child({players})")


def play_until(page, step):
    page.evaluate(
        """async (step) => {
          const button = document.querySelector("#throw");
          while (button.dataset.step !== step) {
            button.click();
            await __pwClock.controller.fastForward(700);
          }
        }""",
        step,
    )


def desert(page):
    wait(page, IDLE_S)
    page.clock.run_for(WARNING_S * 1000)


def expect_invitation(page):
    expect(page.get_by_role("button", name="Touch to begin")).to_be_visible()
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_it_invites_in_each_language_and_a_touch_goes_on_in_the_one_on_show(kiosk):
    expect_invitation(kiosk)
    kiosk.clock.run_for(5000)
    expect(kiosk.get_by_role("heading", name="Jeu de l’oie").last).to_be_visible()
    kiosk.touchscreen.tap(200, 200)
    expect(kiosk.locator("#joining-heading")).to_have_text("Combien de joueurs ?")
    expect(kiosk.locator("#counts button")).to_have_count(4)
    wait(kiosk, 1)
    tap(kiosk, "#counts > :first-child")
    expect(kiosk.locator(".seat-name")).to_have_text(["Rouge", "Bouffon"])


def test_the_demonstration_plays_game_after_game_and_gives_no_card_away(kiosk_of):
    page = kiosk_of("examples/quiz.toml")
    steps, told = page.evaluate(
        """async () => {
          const [steps, told] = [[], new Set()];
          document.body.hidden = true;
          while (steps.at(-2) !== "over" && steps.length < 999) {
            await __pwClock.controller.fastForward(3000);
            const { step } = document.querySelector("#throw").dataset;
            if (step !== steps.at(-1)) steps.push(step);
            told.add(document.querySelector(".card-sentences").textContent);
          }
          return [steps, [...told]];
        }"""
    )
    assert set(steps) == {"throw", "moving", "over"}
    # Each turn is in whichever language the invitation then shows.
    assert any(re.search("threw|a fait|saca|ha fatto|gooit|würfelt", text) for text in told)
    assert not [text for text in told if re.search("(?i)answer|répon|resp[ou]|rispo|antwo", text)]
    expect(page.locator("#live")).to_be_empty()


def test_a_deserted_question_is_cleared(kiosk_of):
    page = kiosk_of("examples/quiz.toml")
    join(page, 2)
    play_until(page, "asked")
    desert(page)
    expect_invitation(page)
    expect(page.locator("#card .choice")).to_have_count(0)


def test_a_touch_ends_the_warning_and_desertion_resets_everything(kiosk):
    join(kiosk, 2)
    tap(kiosk, "#open-languages")
    tap(kiosk, "#languages button[lang=fr]")
    tap(kiosk, "#open-rules")
    wait(kiosk, IDLE_S - 2)
    expect(kiosk.locator("#warning")).to_be_hidden()
    wait(kiosk, 2)
    expect(kiosk.locator("#warning")).to_contain_text("libérée dans 20")
    kiosk.touchscreen.tap(5, 5)
    kiosk.clock.run_for(30_000)
    expect(kiosk.locator("dialog[open]")).to_have_id("rules")
    desert(kiosk)
    expect_invitation(kiosk)
    assert kiosk.evaluate("localStorage.length + sessionStorage.length") == 0


def test_every_screen_of_a_visit_is_accessible_and_a_win_leads_to_another_game(kiosk, axe):
    axe(kiosk)
    kiosk.touchscreen.tap(200, 200)
    wait(kiosk, 1)
    axe(kiosk)
    tap(kiosk, "#counts > :nth-child(3)")
    play_until(kiosk, "over")
    wait(kiosk, IDLE_S)
    expect(kiosk.locator("#warning")).to_be_visible()
    axe(kiosk)
    tap(kiosk, "#stay")
    axe(kiosk)
    tap(kiosk, "#throw")
    tap(kiosk, "#play-again")
    expect(kiosk.locator("#throw")).to_have_attribute("data-step", "throw")
    expect(kiosk.locator(".seat")).to_have_count(3)


def test_there_is_no_way_out_and_hammering_breaks_nothing(kiosk):
    join(kiosk, 2)
    address = kiosk.url
    kiosk.evaluate("window.isSamePage = true; history.back()")
    tap(kiosk, "#open-object")
    expect(kiosk.locator("a, input, select, textarea")).to_have_count(0)
    refused = "(type) => !document.body.dispatchEvent(new Event(type, {cancelable: true}))"
    assert all(
        kiosk.evaluate(refused, type) for type in ("contextmenu", "selectstart", "dragstart")
    )
    random = Random(1)
    for _ in range(40):
        kiosk.touchscreen.tap(random.randrange(400, 960), random.choice([25, 130, 270, 500]))
        wait(kiosk, random.choice([0.05, 0.5]))
    desert(kiosk)
    expect_invitation(kiosk)
    assert (kiosk.url, kiosk.evaluate("window.isSamePage")) == (address, True)


def test_it_recovers_from_a_crash(kiosk, complaints):
    join(kiosk, 2)
    kiosk.evaluate("python.runPython('del session.Session.throw')")
    kiosk.tap("#throw")
    expect(kiosk.locator("body.stopped")).to_be_attached()
    with kiosk.expect_event("load"):
        wait(kiosk, 10)
    expect_invitation(kiosk)
    assert len(complaints) == 1
    complaints.clear()


def test_memory_does_not_grow_from_visit_to_visit(kiosk):
    visit(kiosk, 1)
    visit(kiosk, 2)
    before = measure(kiosk)
    for number in range(3, 7):
        visit(kiosk, number)
    assert not overgrown(before, measure(kiosk))
