"""The commands that put a table into its visitors' words."""

from pathlib import Path
from typing import Annotated

import typer

from hostsim.cli import options
from hostsim.cli.making import Paper
from hostsim.errors import BadInput, warn
from hostsim.output import save

app = typer.Typer()


@app.command()
def words(
    language: Annotated[
        str, typer.Argument(metavar="LANGUAGE", help="Its code, such as nl, el or pt-br.")
    ],
    out: Annotated[
        Path,
        typer.Option(
            "-o", "--output", metavar="FILE", help="The word file to write, or a workbook (.xlsx)."
        ),
    ],
    table: options.Table = None,
    workbook: Annotated[
        Path | None,
        typer.Option("--from", metavar="FILE", help="A workbook to take into the word file."),
    ] = None,
    with_shipped: Annotated[
        bool,
        typer.Option("--all", help="Also list the texts that come translated, to reword them."),
    ] = False,
) -> None:
    """Write a table's texts into a word file or a workbook, to translate. No work is lost."""
    from hostsim.authoring.translating.codes import english_name
    from hostsim.authoring.translating.word_list import word_list, write_word_list
    from hostsim.authoring.workbook.taking import take_workbook
    from hostsim.authoring.workbook.writing import write_workbook
    from hostsim.files.table import load_table
    from hostsim.files.words import shipped_words
    from hostsim.files.words.locales import code_doubts

    is_workbook = out.suffix.lower() == ".xlsx"
    if out.suffix.lower() in (".xls", ".ods", ".csv"):
        raise BadInput(f"{out}: give -o a name that ends in .toml, or in .xlsx for a workbook.")
    if workbook and is_workbook:
        raise BadInput(f"{out}: --from writes a word file. Give -o a name that ends in .toml.")
    found = word_list(language, load_table(table), None if is_workbook else out, with_shipped)
    warn(out, code_doubts(found.language))
    if workbook:
        taken = take_workbook(workbook, workbook, found)
        save(out, taken.text.encode())
        warn(workbook, taken.faults)
        print(f"Wrote {out}. {taken.summary}.")
        named = (found.table.path.parent / name for name in found.table.words)
        if out.resolve() not in map(Path.resolve, named):
            print(f"To use it, add it to the table's `words`, and {found.language} to `languages`.")
        return
    (write_workbook if is_workbook else write_word_list)(found, out)
    count, left = len(found.listed), sum(entry.lacking for entry in found.listed)
    print(f"Wrote {out}: {count} texts, of which {left or 'none'} would be in English.")
    if found.language in shipped_words() and not with_shipped:
        name = english_name(found.language)
        print(f"Gooselight has all the others in {name}. To reword any of those, add --all.")


@app.command()
def label(
    board: options.Board,
    out: Annotated[Path, typer.Option("-o", "--output", metavar="FILE", help="The PDF to write.")],
    table: options.Table = None,
    paper: Paper = "a4",
) -> None:
    """Print the gallery's labels, a teacher's sheet and a worksheet, in the table's languages."""
    from hostsim.authoring.making import refuse_all_but_a_label
    from hostsim.files.board import load_board
    from hostsim.files.table import load_table
    from hostsim.label import write_label

    if out.suffix.lower() != ".pdf":
        raise BadInput(f"{out}: a label is a PDF. Give -o a name that ends in .pdf.")
    file, settings = load_board(board), load_table(table)
    refuse_all_but_a_label(out)
    write_label(file, settings if table else settings.with_room_for(file), paper, out)
    print(f"Wrote {out}: the labels, and then the pages for a teacher and a class.")
