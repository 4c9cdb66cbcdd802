"""Drives the web page as a visitor does, for its tests, its bench and its pictures.

The page ignores a press that comes too soon after a change, so these wait as a person would.
"""

from collections.abc import Iterable

from playwright.sync_api import Frame, Page

AT_REST = "#game[data-ready]:not([hidden]) #throw:not([data-step=moving])"
PLAYABLE = f"#setup[data-ready]:not([hidden]), {AT_REST}"
# Playwright's own waits look less and less often, which would double the length of a game.
_THERE = "(selector) => document.querySelector(selector)"
_IN_STEP = "() => document.querySelector('dialog[open]') || history.state !== 'dialog'"
_DRAWN = """async () => {
  for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
}"""


def _wait_for(page: Page | Frame, selector: str) -> None:
    page.wait_for_function(_THERE, arg=selector, polling=30)


def visit(page: Page | Frame, address: str) -> None:
    """Waits for the first screen or for a resumed game."""
    page.goto(str(address))
    _wait_for(page, PLAYABLE)


def reload(page: Page) -> None:
    """A dialog that has just closed takes the history a step back, which would cancel this."""
    page.wait_for_function(_IN_STEP, polling=30)
    page.reload()
    _wait_for(page, PLAYABLE)


def resize(page: Page, width: int, height: int) -> None:
    """One frame lays the page out, and in the next the card fits its type."""
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(_DRAWN)


def begin(
    page: Page | Frame,
    players: int | None = None,
    names: Iterable[str] = (),
    length: str | None = None,
    game: int | None = None,
) -> str:
    """`length` is "printed", "bounce" or "quick", and `game` a board's number."""
    _wait_for(page, "#setup[data-ready]")
    if game is not None:
        page.check(f"[name=game][value='{game}']")
    if players:
        page.select_option("#count", str(players))
    for seat, name in enumerate(names):
        page.locator("#setup-names input").nth(seat).fill(name)
    if length:
        page.check(f"[name=length][value={length}]")
    page.click("#play")
    return step(page)


def step(page: Page | Frame) -> str:
    """Once at rest: "throw", "jester", "hurry", "asked", "read", "verdict" or "over"."""
    _wait_for(page, AT_REST)
    return str(page.get_attribute("#throw", "data-step"))


def press(page: Page | Frame) -> str:
    """The big button. It hurries what follows, and returns the next step."""
    step(page)
    page.click("#throw")
    return hurry(page)


def hurry(page: Page | Frame) -> str:
    _wait_for(page, "#game[data-ready]")
    page.evaluate("document.querySelector('#throw[data-step=moving]')?.click()")
    return step(page)


def answer(page: Page | Frame, number: int) -> str:
    """From 0."""
    step(page)
    page.locator("#card .choice").nth(number).click()
    return hurry(page)


def dialog_ready(page: Page | Frame) -> None:
    _wait_for(page, "dialog[open][data-ready]")


def open_dialog(page: Page | Frame, control: str) -> None:
    """Clicks the control with that id, and waits until the dialog that it opens takes a press."""
    page.click(f"#{control}")
    dialog_ready(page)


def close_dialog(page: Page | Frame) -> None:
    dialog_ready(page)
    page.click("dialog[open] [data-closes]")


def from_menu(page: Page | Frame, control: str) -> None:
    open_dialog(page, "open-menu")
    page.click(f"#{control}")


def switch(page: Page | Frame, name: str, on: bool = True) -> None:
    """`name` is sound, still, readAloud, realDice, jester or keys."""
    open_dialog(page, "open-menu")
    page.set_checked(f"#{name}", on)
    close_dialog(page)


def throw_real(page: Page | Frame, *faces: int) -> str:
    """The switch "realDice" must be on."""
    step(page)
    open_dialog(page, "throw")
    for die, face in enumerate(faces):
        page.locator("#faces fieldset").nth(die).get_by_label(str(face), exact=True).click()
    return hurry(page)


def type_dice(page: Page, *throws: Iterable[int]) -> str:
    """Real dice by the keyboard, which is quicker. The switch "realDice" must be on."""
    for faces in throws:
        page.keyboard.type("".join(map(str, faces)))
        hurry(page)
    return step(page)


def text_of(page: Page | Frame, selector: str) -> str:
    return " ".join(page.inner_text(selector).split())
