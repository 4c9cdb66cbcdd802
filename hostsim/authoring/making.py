"""What the commands and the studio both do, to make a sheet, a label and a Pico's files."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from hostsim.drawing.pages import is_own_pdf
from hostsim.drive.bytecode import NoCompiler, bytecode_drive
from hostsim.output import refuse_to_lose

if TYPE_CHECKING:  # `deploy` need not wait for the sheet's pictures to be imported
    from hostsim.sheet.paper import CardPages


def refuse_all_but_a_sheet(out: Path) -> None:
    refuse_to_lose(out, "a sheet", lambda old: is_own_pdf(old, bookmarked=True))


def refuse_all_but_a_label(out: Path) -> None:
    refuse_to_lose(out, "a label", is_own_pdf)


def cutting_advice(packs: Sequence["CardPages"]) -> Iterator[str]:
    for language, cards, answers in packs:
        which = f" in {language}" if len(packs) > 1 else ""
        apart = f" Keep the answers apart: {_pages(answers)}." if answers else ""
        yield f"Cut out the cards{which}: {_pages(cards)}.{apart}"


def _pages(numbers: range) -> str:
    return f"pages {numbers[0]} to {numbers[-1]}" if len(numbers) > 1 else f"page {numbers[0]}"


def as_bytecode(files: dict[str, bytes]) -> dict[str, bytes]:
    """Or as they are, with a word of why, on a computer that has no compiler."""
    try:
        return bytecode_drive(files)
    except NoCompiler as reason:
        print(f"Writing source, as {reason}. The table will take a few seconds to start.")
        return files
