"""What the window and the terminal tell the curator."""

import os
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path

from hostsim._tracing.work import Work
from hostsim.errors import BadInput
from hostsim.files.boards import SHIPPED, load_board


@dataclass(frozen=True)
class Guidance:
    lead: str
    headline: str
    name: str
    count: str
    progress: float | None
    advice: str
    doubt: str
    saved: str
    failing: bool
    width: str


def guidance(work: Work, inserting: bool) -> Guidance:
    marked, wanted = len(work.track.centres), work.draft.wanted
    count = f"{marked} marked"
    if wanted and marked != wanted:
        count += f", {abs(wanted - marked)} {'to go' if marked < wanted else 'too many'}"
    source = f" ({work.width_source})" if work.width_source else ""
    return Guidance(
        *_task(work, inserting),
        count=count,
        progress=min(1, marked / wanted) if wanted else None,
        advice=work.news or _advice(work, inserting),
        doubt=_trouble(work) or work.crowding_in_words(),
        saved=_saved(work),
        failing=bool(work.trouble),
        width=f"Printed {work.draft.width:g} mm wide{source}",
    )


def _task(work: Work, inserting: bool) -> tuple[str, str, str]:
    marked, board = len(work.track.centres), work.draft.board
    if inserting:
        return "Click the middle of", "The missed square", "Those after it are renumbered"
    if marked > (work.draft.wanted or marked):
        return "Delete what is", "Not a square", f"This board ends at {board.last}"
    if work.is_full:
        return "Every square is marked", "Complete", board.title
    number = work.number(marked)
    if number == 0:
        return "First click", "The start", "Where the pieces wait, before square 1"
    entry = board.by_square.get(number)
    return "Click the middle of", f"Square {number}", entry.name if entry else ""


def _advice(work: Work, inserting: bool) -> str:
    if inserting:
        return "It joins the track where it fits best. Press Insert again to leave it."
    if work.is_full:
        return "See that the numbers match the print’s, and drag any that is astray. Then Done."
    advice = "Drag a mark to move it. Roll the wheel to zoom, and drag the print to slide it."
    if not work.draft.wanted and len(work.track.centres) > 2:
        advice += " After the last square, press Done."
    return advice


def _trouble(work: Work) -> str:
    return work.trouble.split("\n")[0].replace(str(work.draft.path), work.draft.path.name)


def _saved(work: Work) -> str:
    name, marked = work.draft.path.name, len(work.track.centres)
    if work.trouble:
        return "Not saved"
    if not work.is_saved:
        return "Saving…"
    return f"{_squares(marked)} saved in {name}" if marked else f"Each click is saved in {name}"


def _squares(count: int) -> str:
    return "1 square" if count == 1 else f"{count} squares"


def _command(*words: str | Path) -> str:
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return "  " + join(["gooselight", *map(str, words)])


def farewell(work: Work, like: str | None) -> str:
    """What the file now holds, and the next thing to do with it."""
    draft, marked = work.draft, len(work.track.centres)
    if not marked:
        return f"No square is marked, so {draft.path} has no track."
    lines = [f"{draft.path} has {_squares(marked)}, on a print {draft.width:g} mm wide."]
    if work.width_source:
        lines.append(f"That width is {work.width_source}. To change it, edit width in the file.")
    if crowding := work.crowding_in_words():
        lines.append(crowding)
    again = _command("trace", draft.picture, "-o", draft.path)
    if marked != (wanted := draft.wanted or max(3, marked)):
        return "\n".join(
            [
                *lines,
                f"It needs {wanted}, with the start, and other commands refuse it until then.",
                f"To go on:\n{again}",
            ]
        )
    try:
        load_board(draft.path)
    except BadInput as error:
        return "\n".join([*lines, f"Before it can be played, mend this:\n{error}"])
    if not draft.wanted:
        lines.append(f"It is a plain race to square {draft.board.last}, until you add its rules.")
    lines.append(f"To play it:\n{_command('play', draft.path)}")
    if like and like.strip().lower() in SHIPPED:
        lines.append(
            "Its names and stories are in English, since the shipped French is for shipped "
            "boards.\nTo translate them, name the board in a table file, and run:\n"
            + _command("words", "fr", "--table", "table.toml", "-o", "fr.toml")
        )
    return "\n".join(lines)
