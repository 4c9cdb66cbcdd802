"""Sets the readings of a session against the design's budgets."""

from collections.abc import Iterator

from gooselight.storage.ledger import Ledger
from picolab.bench.figure import Figure
from picolab.bench.gaps import traffic
from picolab.bench.session import Session

LONGEST_GAP = "Longest gap between polls"
_MILLIAMPS_A_LEVEL = 20 / 255
_KB = 1000
_LARGE_BYTES = 2048
# The collector takes any stale word on the stack for a pointer, so a little comes and goes.
_FLAT_BYTES = 512


def _has_cards(session: Session) -> bool:
    return any(board.cards for board in session.table.drive.contents.boards)


def start(session: Session) -> Figure:
    if _has_cards(session):
        return Figure("Start with cards, which has no budget", session.start_ms / 1000, "s")
    return Figure("Start of code.py to playable", session.start_ms / 1000, "s", at_most=1)


def bites(session: Session) -> Figure:
    return Figure("Bites of the watchdog", session.table.chip.watchdog_resets, "bites", at_most=0)


def reporter_errors(session: Session) -> Figure:
    error = Ledger(bytearray(session.table.nvm)).reporter_error
    notes = (error,) if error else ()
    return Figure("Errors of the reporter", len(notes), "errors", at_most=0, notes=notes)


def largest_allocation(session: Session) -> Figure:
    largest = sorted(session.allocations, reverse=True)[:3] or [(0, "none was large")]
    notes = _notes(largest, "bytes")
    return Figure("Largest allocation in play", largest[0][0], "bytes", _LARGE_BYTES, notes=notes)


def longest_gap(session: Session, listed: int) -> Figure:
    gaps, notes = session.longest_gaps(listed), []
    for gap in gaps:
        act = session.act_at(gap.began)
        when = f"{gap.began - act.began:.0f} ms into {act.what}"
        notes.append(f"{gap.ms:.1f} ms, {when}, with {traffic(session.table, gap)}")
    return Figure(LONGEST_GAP, gaps[0].ms, "ms", at_most=20, notes=tuple(notes))


def excused_stalls(session: Session) -> Iterator[Figure]:
    longest: dict[str, float] = {}
    for act, gap in session.excused_gaps().items():
        longest[act.excuse] = max(gap.ms, longest.get(act.excuse, 0))
    return (Figure(f"Stall on {excuse}", ms, "ms") for excuse, ms in sorted(longest.items()))


def in_play(session: Session) -> Iterator[Figure]:
    """A figure for each kind of reading that the tours took."""
    if answers := sorted(session.answers, reverse=True):
        notes = _notes(answers[:3], "ms")
        yield Figure("Press to light, at worst", answers[0][0], "ms", at_most=50, notes=notes)
    if rates := sorted(session.frame_rates):
        notes = _notes(rates, "a second")
        yield Figure("Frames while a light moves", rates[0][0], "a second", None, 60, notes)
    if lates := sorted(session.latest_frames, reverse=True):
        notes = _notes(lates, "ms")
        yield Figure("Longest from one such frame to the next", lates[0][0], "ms", 25, notes=notes)
    if session.turns:
        yield Figure("An ordinary turn's animation", max(session.turns)[0] / 1000, "s", at_most=3)
    if heaps := sorted(((used / _KB, what) for used, what in session.heaps), reverse=True):
        notes = _notes(heaps, "KB")
        what, most = ("Heap with cards", 105) if _has_cards(session) else ("Heap", 100)
        yield Figure(f"{what} after a collection", heaps[0][0], "KB", at_most=most, notes=notes)
    if games := session.heaps_between_games[1:]:  # the first game imports and interns things
        what = f"Heap growth over {len(games) - 1} more games"
        yield Figure(what, games[-1] - games[0], "bytes", at_most=_FLAT_BYTES)
    if rounds := session.heaps_between_rounds:
        what = f"Heap growth over {len(rounds) - 1} more rounds of the languages"
        yield Figure(what, rounds[-1] - rounds[0], "bytes", at_most=_FLAT_BYTES)
    levels = max(sum(frame.data) for frame in session.table.strip.frames)
    yield Figure("Peak LED current, over the dark draw", levels * _MILLIAMPS_A_LEVEL, "mA", 350)


def _notes(readings: list[tuple[float, str]], unit: str) -> tuple[str, ...]:
    return tuple(f"{value:.1f} {unit}, {what}" for value, what in readings)
