"""The example with cards, on the built page."""

from playwright.sync_api import expect

from tests.support import page as visitor
from tests.support.page import PHONE, view

# A whole quiz would take minutes at a person's pace.
PLAY_TO_THE_END = """() => {
  for (let now; (now = overheard.view()).phase !== "over"; ) {
    if (now.card?.drawn) overheard.answer(now.phase === "asked" ? 1 : null);
    else overheard.throw();
  }
}"""


def test_a_quiz_is_answered_by_touch_and_by_key_reloaded_and_won(site, serve, new_page, axe):
    page = new_page(**PHONE, reduced_motion="reduce")
    visitor.begin_with_real_dice(page, serve(site("examples/quiz.toml")) + "?seed=1")
    visitor.open_dialog(page, "open-rules")
    expect(page.locator("#rules-text .rule", has_text="Crossroads").first).to_contain_text("card")
    page.keyboard.press("Escape")
    assert visitor.throw_real(page, 3) == "asked"
    asked = view(page)
    (question,), answers = asked["card"]["sentences"], asked["card"]["choices"]
    expect(page.locator("#card")).to_contain_text(question)
    expect(page.locator("#live")).to_contain_text(f"{question} 1, {answers[0][0]}")
    axe(page)
    visitor.reload(page)
    assert view(page) == asked

    assert visitor.answer(page, 1) == "verdict"
    expect(page.locator(".choice[data-mark=right]")).to_have_count(1)
    expect(page.locator("#live")).to_contain_text(f"Red answers: {answers[1][0]}")
    expect(page.locator("#throw")).to_be_focused()
    axe(page)
    visitor.press(page)

    assert visitor.type_dice(page, [5]) == "asked"
    first = view(page)["card"]["choices"][0][0]
    page.keyboard.press("1")
    expect(page.locator("#live")).to_contain_text(f"Blue answers: {first}")
    visitor.press(page)
    assert visitor.marked_squares(page) == visitor.squares(page)

    page.evaluate(PLAY_TO_THE_END)
    history = view(page)["history"]
    visitor.reload(page)
    expect(page.get_by_role("heading", name="wins!")).to_be_visible()
    assert view(page)["history"] == history and question in history[0]
