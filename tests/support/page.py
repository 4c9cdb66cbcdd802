"""Drives the web page as a visitor does. Each function takes a Playwright page or frame.

The page ignores a press that comes too soon after a change, so these wait as a person would.
"""

PHONE = {"viewport": {"width": 375, "height": 553}, "has_touch": True, "is_mobile": True}
_AT_REST = "#game[data-ready]:not([hidden]) #throw:not([data-step=moving])"


def visit(page, address):
    """Waits for the first screen or for a resumed game."""
    page.goto(str(address))
    page.wait_for_selector(f"#setup[data-ready]:not([hidden]), {_AT_REST}")


def begin(page, players=None, names=(), length=None, game=None):
    """`length` is "printed", "bounce" or "quick", and `game` a board's number."""
    page.wait_for_selector("#setup[data-ready]")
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


def step(page):
    """Once at rest: "throw", "jester", "hurry", "asked", "read", "verdict" or "over"."""
    return page.wait_for_selector(_AT_REST).get_attribute("data-step")


def press(page):
    """The big button. It hurries what follows, and returns the next step."""
    step(page)
    page.click("#throw")
    return hurry(page)


def hurry(page):
    page.wait_for_selector("#game[data-ready]")
    page.evaluate("document.querySelector('#throw[data-step=moving]')?.click()")
    return step(page)


def answer(page, number):
    """From 0."""
    step(page)
    page.locator("#card .choice").nth(number).click()
    return hurry(page)


def open_dialog(page, control):
    """Clicks the control with that id, and waits until the dialog that it opens takes a press."""
    page.click(f"#{control}")
    return page.wait_for_selector("dialog[open][data-ready]")


def close_dialog(page):
    page.click("dialog[open][data-ready] [data-closes]")


def from_menu(page, control):
    open_dialog(page, "open-menu")
    page.click(f"#{control}")


def switch(page, name, on=True):
    """`name` is sound, still, readAloud, realDice, jester or keys."""
    open_dialog(page, "open-menu")
    page.set_checked(f"#{name}", on)
    close_dialog(page)


def throw_real(page, *faces):
    """The switch "realDice" must be on."""
    step(page)
    open_dialog(page, "throw")
    for die, face in enumerate(faces):
        page.locator("#faces fieldset").nth(die).get_by_label(str(face), exact=True).click()
    return hurry(page)


def text_of(page, selector):
    return " ".join(page.inner_text(selector).split())
