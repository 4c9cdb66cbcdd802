"""The web page on a desktop and on a phone: python -m tools.web_picture docs/images/web.png"""

import io
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw
from playwright.sync_api import Page

from tools import visitor
from tools.browser import chromium
from tools.sites import written_site

DESKTOP, PHONE = (1280, 760), (370, 744)
BEZEL, GAP = 8, 24
NAMES = ("Ada", "Ben", "Cleo")
THROWS = ([6, 6], [4, 6], [3, 5], [5, 6], [3, 4], [1, 1], [2, 4], [1, 1])  # to the Ale House


def picture_of(page: Page, size: tuple[int, int]) -> Image.Image:
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.wait_for_timeout(500)  # for the card to fit its type
    return Image.open(io.BytesIO(page.screenshot()))


def side_by_side(desktop: Image.Image, phone: Image.Image) -> Image.Image:
    left = desktop.width + GAP
    both = Image.new("RGB", (left + phone.width + 2 * BEZEL, desktop.height), "white")
    both.paste(desktop)
    case = (left, 0, both.width - 1, both.height - 1)
    ImageDraw.Draw(both).rounded_rectangle(case, 2 * BEZEL, "#161616")
    both.paste(phone, (left + BEZEL, BEZEL))
    return both


if __name__ == "__main__":
    with TemporaryDirectory() as folder, chromium() as browser:
        page = browser.new_page(reduced_motion="reduce")
        visitor.visit(page, (written_site(Path(folder), "goose") / "index.html").as_uri())
        visitor.switch(page, "realDice")
        visitor.begin(page, len(NAMES), NAMES)
        visitor.type_dice(page, *THROWS)
        visitor.switch(page, "realDice", on=False)
        page.get_by_role("heading", level=1).click()  # which puts the focus away
        page.mouse.move(0, 0)
        shown = side_by_side(picture_of(page, DESKTOP), picture_of(page, PHONE))
    shown.quantize(method=Image.Quantize.FASTOCTREE, kmeans=2).save(sys.argv[1], optimize=True)
