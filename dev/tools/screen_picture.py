"""Makes the manual's picture of the gallery screen: `python -m tools.screen_picture FILE.jpg`."""

import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from hostsim.drive.compiler import compile_drive
from hostsim.files.table import load_table
from tools.browser import chromium
from tools.screen_rig import Cable, RunningTable, screen_command

_TABLE = 'board = "goose"\nplayers = 4\nreduced_motion = true'
_SCRIPT = "roll 6+5\nroll 4+4\nroll 6+4\nroll 1+2\nroll 6+6\nroll 5+4\nroll 6+5\nroll 1+2"


def main(picture: Path) -> None:
    with TemporaryDirectory() as folder:
        (file := Path(folder) / "table.toml").write_text(_TABLE)
        with (
            closing(Cable()) as cable,
            screen_command(cable.url, "--table", file) as command,
            closing(RunningTable(compile_drive(load_table(file)), cable)) as table,
            chromium() as browser,
        ):
            table.run(_SCRIPT)
            page = browser.new_page(viewport={"width": 1600, "height": 900})
            page.goto(command.address)
            page.wait_for_selector(".marker")
            page.wait_for_selector("#picture .close-up")
            page.wait_for_timeout(2000)
            page.screenshot(path=picture, quality=85)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
