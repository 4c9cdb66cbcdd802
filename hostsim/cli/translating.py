"""The commands that put a table into its visitors' words."""

from pathlib import Path
from typing import Annotated

import typer

from hostsim.cli import options
from hostsim.cli.making import Paper
from hostsim.errors import BadInput

app = typer.Typer()


@app.command()
def label(
    board: options.Board,
    out: Annotated[Path, typer.Option("-o", "--output", metavar="FILE", help="The PDF to write.")],
    table: options.Table = None,
    paper: Paper = "a4",
) -> None:
    """Print a gallery label and a teacher's sheet, in each of the table's languages."""
    from hostsim._label import write_label
    from hostsim.files.boards import load_board
    from hostsim.files.tables import load_table

    if out.suffix.lower() != ".pdf":
        raise BadInput(f"{out}: a label is a PDF. Give -o a name that ends in .pdf.")
    file, settings = load_board(board), load_table(table)
    write_label(file, settings if table else settings.with_room_for(file), paper, out)
    print(f"Wrote {out}: the label, and then the teacher's sheet.")
