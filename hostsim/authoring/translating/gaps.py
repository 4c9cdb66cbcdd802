"""Lists whatever a visitor would still meet in English."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from hostsim.authoring.translating._catalogue import Entry, board_entries, general_entries
from hostsim.files.board.model import BoardFile
from hostsim.files.words.model import BEYOND_THE_DISPLAY, WordFile

_ON_PAPER = (*BEYOND_THE_DISPLAY, "credit", "object", "prose", "transcription")


def english_left(
    language: str, own_files: Sequence[WordFile], boards: Sequence[BoardFile]
) -> Iterator[str]:
    """Lines for `check`. A user's own board may be in any language, so that is not assumed."""
    if language == "en":
        return
    shipped = [board for board in boards if board.is_shipped]
    own = [board for board in boards if board not in shipped]

    def lacking(some: Iterable[BoardFile]) -> list[Entry]:
        return [e for board in some for e in board_entries(board, language, own_files) if e.lacking]

    english = [entry for entry in general_entries(language, own_files) if entry.lacking]
    english += lacking(shipped)
    on_display = [entry for entry in english if entry.area not in _ON_PAPER]
    elsewhere = [entry for entry in english if entry.area in _ON_PAPER]
    as_written = lacking(own)
    if on_display:
        yield f"These will be in English on the display, in place of {language}:"
        yield from _listed(on_display)
    elif all(entry.area in _ON_PAPER for entry in as_written):
        rest = "" if elsewhere or as_written else ", and so is all else"
        yield f"The display is complete in {language}{rest}."
    if elsewhere:
        yield f"These lack {language}, and are English or left out on paper and on screens:"
        yield from _listed(elsewhere)
    if as_written:
        yield f"These have no words in {language}, and will be as their board file has them:"
        yield from _listed(as_written)
    if english or as_written:
        yield f"`gooselight words {language}` writes them out, to be translated."


def _listed(entries: Iterable[Entry]) -> Iterator[str]:
    for heading, group in groupby(entries, lambda entry: entry.heading):
        keys = [entry.key for entry in group]
        yield from textwrap.wrap(
            ", ".join(keys),
            100,
            initial_indent=f"  [{heading}] ",
            subsequent_indent="    ",
            break_on_hyphens=False,
            break_long_words=False,
        )
