"""The example with cards, on the built page."""

from itertools import count

from playwright.sync_api import expect

from tools.visitor import Visitor

# A Jester that is held never makes the table ready.
A_WHILE = """() => {
  Gooselight.table.advance(200);
  for (let n = 0; n < 8 && !heard.view.ready; n++) Gooselight.table.advance(200);
}"""


def test_a_quiz_is_answered_by_click_and_by_key_reloaded_and_won(site, serve, new_page, axe):
    page = new_page(viewport={"width": 390, "height": 760}, reduced_motion="reduce")
    visitor = Visitor(page, serve(site("examples/quiz.toml")) + "?seed=1")
    visitor.enter([1])
    while not visitor.view["game"]:
        visitor.press("THROW")
    visitor.press("Rules")
    expect(page.locator("#rules-text .rule", has_text="Crossroads").first).to_contain_text("card")
    page.keyboard.press("Escape")
    visitor.enter([1, 2])
    asked = visitor.view
    (question,), answers = asked["card"]["sentences"], asked["card"]["choices"]
    expect(page.locator("#card")).to_contain_text(question)
    expect(page.locator("#live")).to_contain_text(f"{question} 1, {answers[0][0]}.")
    axe(page)
    visitor.reload()
    assert visitor.view == asked

    visitor.press(answers[1][0])
    assert visitor.view["card"]["marks"][1] in ("right", "wrong")
    expect(page.locator("#live")).to_contain_text(f"Red answers: {answers[1][0]}")
    expect(page.locator("#throw")).to_be_focused()
    axe(page)

    page.evaluate("Gooselight.table.holdJester(true)")
    for presses in count():
        view = visitor.view
        if view["game"]["over"]:
            break
        assert presses < 300
        page.keyboard.press("2" if view["card"]["drawn"] == "asked" else "Space")
        page.evaluate(A_WHILE)
    assert question in view["history"][0] and view["game"]["winner"] is not None
    visitor.reload()
    assert visitor.view["history"] == view["history"]
