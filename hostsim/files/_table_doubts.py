"""What is doubtful in a table file that loads."""

from collections.abc import Iterator

from hostsim.errors import BadInput
from hostsim.files.boards import load_board
from hostsim.files.table_file import TableFile

SMALLEST_PITCH = 18  # mm; below it, the smallest marker hides its square's edges
_SIGN_POINTS = 0.238  # the size of a square's sign, for each millimetre of pitch


def table_doubts(table: TableFile) -> Iterator[str]:
    yield from _small_squares(table)
    yield from _parting_tracks(table)


def _small_squares(table: TableFile) -> Iterator[str]:
    pitch = table.grid.pitch
    if pitch < SMALLEST_PITCH:
        yield (
            f"grid.pitch: squares of {pitch:.3g} mm get signs of {pitch * _SIGN_POINTS:.1f} pt, "
            f"too small to read, and markers of 16 mm, which hide them. Make it {SMALLEST_PITCH} "
            "or more. For strip of 60 LEDs a metre, use pitch = 33.33 and leds.per_square = 2."
        )


def _parting_tracks(table: TableFile) -> Iterator[str]:
    """A string is laid once, so every board must follow it for as far as that board goes."""
    if table.leds.wiring != "track" or len(table.board_names) < 2:
        return
    try:
        boards = [load_board(name, table.path.parent) for name in table.board_names]
        tracks = [table.layout(board).areas for board in boards]
    except BadInput:  # refused by whichever command needs these boards
        return
    longest = max(tracks, key=len)
    follows = [track == longest[: len(track)] for track in tracks]
    if not all(follows):
        one, other = boards[tracks.index(longest)], boards[follows.index(False)]
        yield (
            f"leds.wiring: {one.title} and {other.title} run different ways, and one string can "
            'follow only one of them. Keep in `board` only those that run alike, or use "grid".'
        )
