"""The commands that make things to print and cut."""

from pathlib import Path
from typing import Annotated

import typer

from hostsim.cli import options
from hostsim.errors import BadInput

app = typer.Typer()

Paper = Annotated[
    str, typer.Option("--paper", metavar="a3|a4|letter|tabloid", help="The printer's paper.")
]


@app.command("print")
def print_sheet(
    board: options.Board,
    out: Annotated[Path, typer.Option("-o", "--output", metavar="FILE", help="The PDF to write.")],
    table: options.Table = None,
    rule: options.Rules = None,
    paper: Paper = "a3",
) -> None:
    """Draw a board's sheet and its rules as a PDF, at true scale.

    With no --rule, the house rules are those that the table plays.
    """
    from hostsim.files.boards import load_board
    from hostsim.files.tables import load_table
    from hostsim.sheet.paper import write_pdf

    file, settings = load_board(board), load_table(table)
    if out.is_file() and out.suffix.lower() != ".pdf" and out.stat().st_size:
        raise BadInput(f"{out}: is not a PDF, and would be lost. Give -o a name that ends in .pdf.")
    write_pdf(file, settings, file.chosen(rule) if rule else settings.rules_for(file), paper, out)
    print(f"Wrote {out}. Print it at actual size.")


@app.command()
def kit(
    out: Annotated[Path, typer.Option("-o", "--output", metavar="DIR", help="The folder to fill.")],
    table: options.Table = None,
    paper: Paper = "a4",
) -> None:
    """Write a table's case to cut, its assembly manual, templates, wiring and parts list."""
    from hostsim.files.tables import load_table
    from hostsim.kit import write_kit

    for path in write_kit(load_table(table), out, paper):
        print(f"Wrote {path}")
