"""The commands that put a table into its visitors' words."""

from pathlib import Path
from typing import Annotated

import typer

from hostsim.cli import options
from hostsim.cli.making import Paper
from hostsim.errors import BadInput

app = typer.Typer()


@app.command()
def words(
    language: Annotated[
        str, typer.Argument(metavar="LANGUAGE", help="Its code, such as nl, el or pt-br.")
    ],
    out: Annotated[
        Path, typer.Option("-o", "--output", metavar="FILE", help="The word file to write.")
    ],
    table: options.Table = None,
) -> None:
    """Write every text of a table into a word file, to translate. What is translated is kept."""
    from hostsim.authoring.translating.word_list import first_board_gap, write_word_list
    from hostsim.files.table import load_table

    entries = write_word_list(language, load_table(table), out)
    left = sum(entry.lacking for entry in entries)
    print(f"Wrote {out}: {len(entries)} texts, of which {left or 'none'} would be in English.")
    if gap := first_board_gap(entries, out):
        line, heading = gap
        print(f"Your game's own texts to translate begin at line {line}, under [{heading}].")


@app.command()
def label(
    board: options.Board,
    out: Annotated[Path, typer.Option("-o", "--output", metavar="FILE", help="The PDF to write.")],
    table: options.Table = None,
    paper: Paper = "a4",
) -> None:
    """Print the gallery's labels and a teacher's sheet, in each of the table's languages."""
    from hostsim.authoring.making import refuse_all_but_a_label
    from hostsim.files.board import load_board
    from hostsim.files.table import load_table
    from hostsim.label import write_label

    if out.suffix.lower() != ".pdf":
        raise BadInput(f"{out}: a label is a PDF. Give -o a name that ends in .pdf.")
    file, settings = load_board(board), load_table(table)
    refuse_all_but_a_label(out)
    write_label(file, settings if table else settings.with_room_for(file), paper, out)
    print(f"Wrote {out}: the labels, and then the teacher's sheet.")
