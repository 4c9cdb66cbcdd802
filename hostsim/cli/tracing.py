"""The command that marks the squares of a scanned print."""

import signal
from pathlib import Path
from typing import Annotated

import typer

from hostsim.cli import options

app = typer.Typer()


@app.command()
def trace(
    picture: Annotated[
        Path, typer.Argument(metavar="PICTURE", help="The scan: a JPEG, PNG or TIFF.")
    ],
    out: Annotated[
        Path,
        typer.Option(
            "-o", "--output", metavar="BOARD.toml", help="The board file to start, or to add to."
        ),
    ],
    width: Annotated[
        float | None,
        typer.Option(
            "--width",
            metavar="MM",
            help="The picture's width as printed. By default the board's own, or else as it was "
            "scanned, or else 500.",
        ),
    ] = None,
    like: Annotated[
        str | None,
        typer.Option(
            "--like",
            metavar="BOARD",
            help=f"Start a new file with this board's rules: {options.BOARD_HELP}",
        ),
    ] = None,
) -> None:
    """Mark the squares of a scanned print, in your browser."""
    from hostsim.studio.running import run
    from hostsim.studio.tracing import Tracing

    studio = Tracing(picture, out, width, like)
    endings = signal.SIGINT, signal.SIGTERM
    usual = {each: signal.signal(each, signal.default_int_handler) for each in endings}
    try:
        run(studio, step="board")
    finally:
        for each, handler in usual.items():
            signal.signal(each, handler)
    print(studio.farewell())
