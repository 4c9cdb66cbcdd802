"""The commands that make things to print and cut."""

from pathlib import Path
from typing import Annotated

import typer

from hostsim.cli import options
from hostsim.errors import warn
from hostsim.output import refuse_to_lose
from hostsim.progress import progress

app = typer.Typer()

_PAPERS = "a0 to a5, letter, tabloid, or millimetres such as 600x450"

Paper = Annotated[
    str, typer.Option("--paper", metavar="SIZE", help=f"The printer's paper: {_PAPERS}.")
]
_SheetPaper = Annotated[
    str,
    typer.Option(
        "--paper", metavar="SIZE", help=f"{_PAPERS}. Or whole: one page, for a print shop."
    ),
]


@app.command("print")
def print_sheet(
    board: options.Board,
    out: Annotated[
        Path,
        typer.Option("-o", "--output", metavar="FILE", help="The PDF or PNG to write."),
    ],
    table: options.Table = None,
    rule: options.Rules = None,
    paper: _SheetPaper = "a3",
) -> None:
    """Draw a board's sheet, rules and cards as a PDF, at true scale. A .png gets the sheet alone.

    With no --rule, the house rules are those that the table plays. --rule printed asks for none.
    """
    from gooselight.drive import AS_PRINTED
    from hostsim.authoring.making import cutting_advice, refuse_all_but_a_sheet
    from hostsim.drawing.pages import is_whole, paper_size
    from hostsim.files.board import load_board
    from hostsim.files.table import load_table, screen_table
    from hostsim.sheet.paper import is_own_png, write_pdf, write_png

    file, settings = load_board(board), load_table(table)
    house_rules = [
        name for name in rule or () if name.strip().lower() != AS_PRINTED or name in file.offered
    ]
    rules = file.chosen(house_rules) if rule else settings.rules_for(file)
    if not is_whole(paper):
        paper_size(paper)
    suffix = out.suffix.lower()
    if suffix == ".png":
        refuse_to_lose(out, "a sheet", is_own_png)
        with progress("Drawing the sheet"):
            write_png(file, settings, rules, out)
        rest = "the rules, the cards" if file.cards else "the rules"
        print(f"Wrote {out}: the sheet alone. For {rest} and true scale, write a PDF.")
    else:
        refuse_all_but_a_sheet(out)
        with progress("Drawing the sheet"):
            packs = write_pdf(file, settings, rules, paper, out)
        if suffix not in ("", ".pdf"):
            remedy = "Give -o a name ending in .pdf or .png."
            warn(out, [f"is a PDF, in spite of its {suffix}. {remedy}"])
        print(f"Wrote {out}. Print it at actual size.")
        for advice in cutting_advice(packs):
            print(advice)
    if table is None and file.sheet.track != screen_table().as_shown(file).sheet.track:
        print('This is the standard grid. For the oval, give --table a file with track = "oval".')


@app.command()
def kit(
    out: Annotated[Path, typer.Option("-o", "--output", metavar="DIR", help="The folder to fill.")],
    table: options.Table = None,
    paper: Paper = "a4",
) -> None:
    """Write a table's case to cut, its assembly manual, templates, wiring and parts list."""
    from hostsim.files.table import load_table
    from hostsim.kit import write_kit

    for path in write_kit(load_table(table), out, paper):
        print(f"Wrote {path}")
