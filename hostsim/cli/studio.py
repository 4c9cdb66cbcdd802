"""The command that opens the studio."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer()


@app.command()
def studio(
    folder: Annotated[
        Path,
        typer.Argument(metavar="[FOLDER]", help="Where the game is kept. A new one is made."),
    ] = Path(),
    listen: Annotated[
        int, typer.Option("--listen", metavar="N", help="The page's port. By default, a free one.")
    ] = 0,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the page's address.")
    ] = False,
) -> None:
    """Make a game in your browser: from a scan or a blank board to an exhibit."""
    from hostsim.studio.running import run
    from hostsim.studio.state import Studio

    run(Studio(folder), listen, browse=not no_browser)
