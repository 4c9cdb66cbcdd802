"""Every screen and dialog of the web page: python -m tools.page_catalogue FOLDER

It writes one contact sheet for each size of screen and each language.
"""

import io
import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw, ImageFont
from playwright.sync_api import Page

from tools import visitor
from tools.browser import chromium
from tools.sites import written_site

_LANGUAGES = ("en", "fr")
# The screen's size, and how many stand in a row of the sheet.
_SIZES = {"phone": (375, 667, 7), "tablet": (768, 1024, 7), "desktop": (1280, 800, 4)}
_GAP, _CAPTION = 16, 40
_NAMES = ("Ada", "Wolfeschlegels", "Cléo")
# With no timer to end their rest, the dice stay until the turn is hurried.
_THROW_AND_HOLD = """() => {
  const timer = setTimeout;
  window.setTimeout = () => 0;
  document.getElementById("throw").click();
  window.setTimeout = timer;
}"""
_DAMAGE_THE_SAVE = """() => {
  for (const key in localStorage) if (key.startsWith("gooselight:")) localStorage[key] = "?";
}"""


def _dialogs(page: Page) -> Iterator[str]:
    """Each of these functions leads the page on, and names each screen while it is on show."""
    for name, spot in (("a square", "[data-square='6']"), ("a detail", "[data-detail]")):
        page.locator(f"#board .board-spots {spot}").first.dispatch_event("click")
        page.wait_for_selector("#looking[open]")
        yield f"Looking at {name}"
        visitor.close_dialog(page)
    visitor.open_dialog(page, "open-rules")
    yield "Rules"
    visitor.close_dialog(page)
    visitor.open_dialog(page, "open-history")
    page.locator("#turns summary").first.click()
    yield "Story and explanation"
    visitor.close_dialog(page)
    visitor.open_dialog(page, "open-menu")
    yield "Menu"
    for name, control in (
        ("The object", "open-object"),
        ("Names", "open-players"),
        ("Standings", "open-tally"),
        ("Confirmation", "new-game"),
    ):
        visitor.close_dialog(page)
        visitor.from_menu(page, control)
        yield name
    visitor.close_dialog(page)


def _goose(page: Page, address: str) -> Iterator[str]:
    visitor.visit(page, address)
    yield "Setup"
    visitor.begin(page, len(_NAMES), _NAMES)
    yield "Before the first throw"
    page.evaluate(_THROW_AND_HOLD)
    yield "Dice"
    page.click("#throw")
    visitor.step(page)
    page.click("#undo")
    yield "A throw taken back"
    visitor.switch(page, "realDice")
    visitor.open_dialog(page, "throw")
    page.keyboard.press("4")
    yield "Real dice"
    visitor.type_dice(page, [5], [1, 1], [2, 4])
    yield "A turn"
    yield from _dialogs(page)
    visitor.throw_real(page, 4, 5)  # from 9, the geese fly all the way
    yield "A win"
    visitor.open_dialog(page, "throw")
    yield "The tally"
    page.evaluate(_DAMAGE_THE_SAVE)
    visitor.reload(page)
    yield "A notice"


def _quiz(page: Page, address: str) -> Iterator[str]:
    visitor.visit(page, address)
    if not page.is_checked("#realDice"):
        visitor.switch(page, "realDice")
    visitor.begin(page)
    visitor.throw_real(page, 3)
    yield "A question"
    visitor.answer(page, 0)
    yield "Its verdict"


def _picture(page: Page, width: int, height: int) -> Image.Image:
    visitor.resize(page, width, height)
    return Image.open(io.BytesIO(page.screenshot(type="jpeg", quality=90)))


def _contact_sheet(pictures: dict[str, Image.Image], columns: int) -> Image.Image:
    width, height = next(iter(pictures.values())).size
    across, down = width + _GAP, height + _CAPTION + _GAP
    rows = -(-len(pictures) // columns)
    sheet = Image.new("RGB", (columns * across + _GAP, rows * down), "white")
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(_CAPTION * 0.6)
    for number, (name, picture) in enumerate(pictures.items()):
        left, top = _GAP + number % columns * across, number // columns * down
        pen.text((left, top + _CAPTION // 2), name, "black", font, anchor="lm")
        sheet.paste(picture, (left, top + _CAPTION))
    return sheet


def write_catalogue(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch, chromium() as browser:
        goose, quiz = (
            (written_site(Path(scratch), *arguments) / "index.html").as_uri() + "?seed=1"
            for arguments in ((), ("examples/quiz.toml",))
        )
        for language in _LANGUAGES:
            pictures: dict[str, dict[str, Image.Image]] = {size: {} for size in _SIZES}
            with browser.new_page(locale=language, reduced_motion="reduce") as page:
                for name in chain(_goose(page, goose), _quiz(page, quiz)):
                    for size, (width, height, _) in _SIZES.items():
                        pictures[size][name] = _picture(page, width, height)
            for size, (*_, columns) in _SIZES.items():
                sheet = _contact_sheet(pictures[size], columns)
                sheet.save(folder / f"{size}-{language}.jpg", quality=88)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    write_catalogue(Path(sys.argv[1]))
