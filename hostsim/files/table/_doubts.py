"""What is doubtful in a table file that loads."""

from collections.abc import Iterator, Sequence

from hostsim.errors import BadInput
from hostsim.files.board import load_board
from hostsim.files.board.model import BoardFile
from hostsim.files.schema import as_a_list
from hostsim.files.table.model import TableFile

SMALLEST_PITCH = 18  # mm; below it, the smallest marker hides its square's edges
_SIGN_POINTS = 0.238  # the size of a square's sign, for each millimetre of pitch


def table_doubts(table: TableFile) -> Iterator[str]:
    for name in filter(as_a_list, table.names):
        yield f'names: "{name}" is the name of one player. {as_a_list(name)}'
    pitch = table.grid.pitch
    if pitch < SMALLEST_PITCH and table.track != "oval":  # whose squares have their own pitch
        yield (
            f"grid.pitch: squares of {pitch:.3g} mm get signs of {pitch * _SIGN_POINTS:.1f} pt, "
            f"too small to read, and markers of 16 mm, which hide them. Make it {SMALLEST_PITCH} "
            "or more. For strip of 60 LEDs a metre, use pitch = 33.33 and leds.per_square = 2."
        )
    yield from _parting_tracks(table)


def _parting_tracks(table: TableFile) -> Iterator[str]:
    """A string is laid once, so every board must follow it for as far as that board goes."""
    if table.leds.wiring != "track" or len(table.board_names) < 2:
        return
    try:
        boards = [load_board(name, table.path.parent) for name in table.board_names]
        tracks = [table.layout(board).areas for board in boards]
    except BadInput:  # refused by whichever command needs these boards
        return
    if any(map(table.has_mask, boards)):  # `string_doubts` has more to say
        return
    longest = max(tracks, key=len)
    follows = [track == longest[: len(track)] for track in tracks]
    if not all(follows):
        one, other = boards[tracks.index(longest)], boards[follows.index(False)]
        yield (
            f"leds.wiring: {one.title} and {other.title} run different ways, and one string can "
            'follow only one of them. Keep in `board` only those that run alike, or use "grid".'
        )


def string_doubts(table: TableFile, boards: Sequence[BoardFile]) -> Iterator[str]:
    """A board with a mask has a string along its own track, whatever the table file says."""
    masked = next(filter(table.has_mask, boards), None)
    if not masked or table.is_only_on_screen:
        return
    why = table.why_masked(masked)
    for other in boards:
        if not table.shares_mask(masked, other):
            yield (
                f"board: {why}, and the string of LEDs under it cannot light {other.title}. Both "
                "play in the window; to build them, give each its own table file."
            )
            return
    given = table.leds.model_fields_set
    if "wiring" in given and table.leds.wiring == "grid":
        yield (
            f'leds.wiring: is "grid", but {why}, so its LEDs are a string along the track. Write '
            '"track", or remove it.'
        )
    has_own_size = all(board.sheet.width for board in boards)
    idle = ["track"] if table.track and all(board.scan for board in boards) else []
    idle += ["grid"] if has_own_size and "grid" in table.model_fields_set else []
    idle += [f"leds.{key}" for key in ("entry", "serpentine") if key in given]
    if idle:
        verb, them = ("do", "them") if idle[1:] else ("does", "it")
        sheet = "a traced print" if masked.scan else "an oval"
        size = ", whose size is its board's sheet.width" if has_own_size else ""
        yield f"{', '.join(idle)}: {verb} nothing under {sheet}{size}. Remove {them}."
