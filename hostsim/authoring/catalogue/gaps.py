"""Lists whatever a visitor would still meet in English."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, groupby

from hostsim.authoring.catalogue.entries import Entry, board_entries, general_entries
from hostsim.files.board.model import BoardFile
from hostsim.files.table.model import TableFile
from hostsim.files.words.model import BEYOND_THE_DISPLAY, WordFile
from hostsim.view.desktop.shown import shown_keys

_ON_PAPER = (*BEYOND_THE_DISPLAY, "credit", "object", "prose", "transcription")
# Without these a game with cards shows no English, but only "Yes", "No" and bare signs.
_FOR_CARDS = (
    *("right_headline", "wrong_headline", "read_again", "foot_card", "foot_answer"),
    *("on_card", "on_answer", "on_choice", "told_answer", "told_choice"),
    *("told_right", "told_wrong", "right_answer"),
)


def english_left(
    language: str, own_files: Sequence[WordFile], table: TableFile, boards: Sequence[BoardFile]
) -> Iterator[str]:
    """Lines for `check`. A user's own board may be in any language, so that is not assumed."""
    if language == "en":
        return
    shipped = [board for board in boards if board.is_shipped]
    own = [board for board in boards if board not in shipped]

    def lacking(some: Iterable[BoardFile]) -> list[Entry]:
        return [e for board in some for e in board_entries(board, language, own_files) if e.lacking]

    shown = shown_keys(table, boards)
    general = [e for e in general_entries(language, own_files, shown) if e.name in shown]
    english = [entry for entry in general if entry.lacking]
    makeshift = [e for e in general if e.name in _FOR_CARDS and not (e.given or e.lacking)]
    english += lacking(shipped)
    on_display = [entry for entry in english if entry.area not in _ON_PAPER]
    elsewhere = [entry for entry in english if entry.area in _ON_PAPER]
    as_written = lacking(own)
    if on_display:
        yield f"These will be in English on the display, in place of {language}:"
        yield from _listed(on_display)
    elif not makeshift and all(entry.area in _ON_PAPER for entry in as_written):
        rest = "" if elsewhere or as_written else ", and so is all else"
        yield f"The display is complete in {language}{rest}."
    if makeshift:
        yield f"Cards need these in {language}. Until then, the display uses the nearest it has:"
        yield from _listed(makeshift)
    if elsewhere:
        yield f"These lack {language}, and are English or left out on paper and on screens:"
        yield from _listed(elsewhere)
    if as_written:
        yield f"These have no words in {language}, and will be as their board file has them:"
        yield from _listed(as_written)
    if english or makeshift or as_written:
        yield f"`gooselight words {language}` writes them out, to be translated."


def _with_cards_in_runs(keys: list[str]) -> Iterator[str]:
    """A card that lacks its very text is named whole, and a run of such cards by its ends."""
    whole = {int(found[1]) for key in keys if (found := re.fullmatch(r"cards\.(\d+)\.text", key))}
    for key in keys:
        found = re.fullmatch(r"cards\.(\d+)\.(\w+)", key)
        if not found or (first := int(found[1])) not in whole:
            yield key
        elif found[2] == "text" and first - 1 not in whole:
            last = next(number for number in count(first) if number + 1 not in whole)
            yield f"cards.{first}" + f" to {last}" * (last > first)


def _listed(entries: Iterable[Entry]) -> Iterator[str]:
    for heading, group in groupby(entries, lambda entry: entry.heading):
        keys = _with_cards_in_runs([entry.key for entry in group])
        yield from textwrap.wrap(
            ", ".join(keys),
            100,
            initial_indent=f"  [{heading}] ",
            subsequent_indent="    ",
            break_on_hyphens=False,
            break_long_words=False,
        )
