"""The web page for a test: the drivers of `tools.visitor`, and what only a test may see."""

from tools.visitor import (  # noqa: F401
    PLAYABLE,
    answer,
    begin,
    close_dialog,
    dialog_ready,
    from_menu,
    hurry,
    open_dialog,
    press,
    reload,
    resize,
    step,
    switch,
    text_of,
    throw_real,
    type_dice,
    visit,
)

PHONE = {"viewport": {"width": 375, "height": 553}, "has_touch": True, "is_mobile": True}
# Red wins: from 9, a second 9 flies from goose to goose, all the way to 63.
GOOSE_WON = ((4, 5), (1, 1), (4, 5))
ODD = {
    "title": "</title></script>",
    "name": "<img src=x>",
    "story": "<b>\"'&amp;\\n</b><!--\u2028<script>",
    "player": "<i>&lt;",
}
BLOCK_STORAGE = """
Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied.", "SecurityError"); },
});
"""
# It keeps the table that the page starts, and changes nothing.
EAVESDROP = """
globalThis.Gooselight ??= {
  get startTable() {
    return async (options) => (globalThis.overheard = await this.startUnheard(options));
  },
  set startTable(start) {
    this.startUnheard = start;
  },
};
"""


def on_disk(folder):
    return (folder / "index.html").as_uri() + "?seed=1"


def begin_with_real_dice(page, address, **answers):
    visit(page, address)
    switch(page, "realDice")
    begin(page, **answers)


def view(page):
    """The table's, in a page of the `new_page` fixture."""
    return page.evaluate("overheard.view()")


def squares(page):
    return [seat["square"] for seat in view(page)["game"]["seats"]]


def turns(page):
    return len(view(page)["history"])


def marked_squares(page):
    """Where the markers stand, by their numbers."""
    markers = page.locator("#board .marker[data-square]").evaluate_all(
        "(all) => all.map((each) => [Number(each.textContent), Number(each.dataset.square)])"
    )
    return [square for _, square in sorted(markers)]
