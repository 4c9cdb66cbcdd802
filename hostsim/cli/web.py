"""The command that makes a web page of a table."""

from pathlib import Path
from typing import Annotated

import typer

from hostsim.cli import options

app = typer.Typer()


@app.command()
def web(
    out: Annotated[Path, typer.Option("-o", "--output", metavar="DIR", help="The folder to fill.")],
    board: Annotated[str | None, typer.Argument(metavar="[BOARD]", help=options.BOARD_HELP)] = None,
    table: options.Table = None,
    kiosk: Annotated[
        bool, typer.Option("--kiosk", help="For a gallery's touch screen: behave as an exhibit.")
    ] = False,
) -> None:
    """Write the table as a web page, which plays from a disk or from any web host."""
    from hostsim.files.board import load_board
    from hostsim.files.table import screen_table
    from hostsim.web.site import write_site
    from hostsim.web.table import playing_drive

    drive = playing_drive(screen_table(table), load_board(board) if board else None, kiosk)
    megabytes = write_site(drive, out, kiosk) / 1e6
    print(
        f"Wrote {out} ({megabytes:.1f} MB). Open {out / 'index.html'}, or upload the whole folder."
    )
