"""Draws every page of the studio, to look over: python -m tools.studio_catalogue FOLDER

The manual's pictures of the studio are `marking.jpg`, `rules.jpg` and `translating.jpg`.
"""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from hostsim.studio.running import opened
from hostsim.studio.state import Studio
from tools.author import visit
from tools.browser import chromium

_EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
_WINDOW = {"width": 1366, "height": 680}  # what a screen of 768 leaves to a page
# By the examples that are in the folder: each picture's page, and what shows that it is ready.
_PAGES = {
    "nothing": {
        "begin": ("begin", "main"),
        "begin-scan": ("begin?way=scan", "main"),
        "begin-shipped": ("begin?way=shipped", "main"),
        "begin-blank": ("begin?way=blank", "main"),
    },
    "oval": {
        "marking": ("board", ".leaflet-tile-loaded"),
        "rules": ("rules?square=6", "#display path[d^=M]"),
        "writing": ("write?square=6", "#display path[d^=M]"),
        "object": ("write/object", "main"),
        "languages": ("write/translate", "main"),
        "translating": ("write/translate?language=fr&group=squares", "#display path[d^=M]"),
        "making": ("make", "main"),
        "table": ("make/table", "main"),
        "pico": ("make/pico", "main"),
    },
    "quiz": {
        "drawn": ("board", "main img"),
        "aiming": ("rules?square=20&aim=back", "main"),
        "whole-game": ("rules/game", "main"),
        "pasting": ("rules/cards", "main"),
        "card": ("rules/cards?card=2", "#display path[d^=M]"),
        "playing": ("try", "main"),
        "odds": ("try/odds", "text=Exact"),
        "file": ("file", "main"),
    },
}


def draw(out: Path) -> None:
    with chromium() as browser:
        for example, pages in _PAGES.items():
            with TemporaryDirectory() as folder:
                for file in _EXAMPLES.glob(f"{example}*"):
                    shutil.copy(file, folder)
                with opened(Studio(Path(folder))) as address:
                    page = browser.new_page(viewport=_WINDOW)  # type: ignore[arg-type]
                    for name, (path, ready) in pages.items():
                        visit(page, address + path)
                        page.wait_for_selector(ready, state="attached", timeout=120_000)
                        page.wait_for_timeout(1000)  # for pictures and fonts
                        page.screenshot(path=out / f"{name}.jpg", quality=85)
                    page.close()


if __name__ == "__main__":
    draw(Path(sys.argv[1]))
