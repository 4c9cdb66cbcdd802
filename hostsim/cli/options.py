"""The arguments that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

BOARD_HELP = "goose, mansion, ganzenbord, oca, oie, oca-italiana, or the path of a board file."

Board = Annotated[str, typer.Argument(metavar="BOARD", help=BOARD_HELP)]
Table = Annotated[Path | None, typer.Option("--table", metavar="FILE", help="A table file.")]
Players = Annotated[int, typer.Option("--players", metavar="N", help="The number of seats.")]
Rules = Annotated[
    list[str] | None, typer.Option("--rule", metavar="NAME", help="A house rule. May be repeated.")
]
Nvm = Annotated[
    Path | None, typer.Option("--nvm", metavar="FILE", help="A file that holds the journal.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Seed = Annotated[
    int | None, typer.Option("--seed", metavar="N", help="The same seed gives the same dice.")
]
