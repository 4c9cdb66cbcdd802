"""Whether a board's games end: the rules core is asked where every throw leads."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from gooselight.rules import Board, play
from gooselight.rules.position import HELD
from hostsim.dice import distinct_throws


def _spread(starts: Iterable[int], leads: Mapping[int, set[int]]) -> set[int]:
    found = set(starts)
    frontier = list(found)
    while frontier:
        fresh = leads.get(frontier.pop(), set()) - found
        found |= fresh
        frontier += fresh
    return found


def why_endless(board: Board) -> tuple[str, str] | None:
    """The key at fault, then what is wrong and its mend; or None if every player can finish."""
    cell = -1  # stands for every square that holds a player until another comes
    onwards: dict[int, set[int]] = defaultdict(set)
    backwards: dict[int, set[int]] = defaultdict(set)
    for square in range(board.last):
        position = board.start(1)
        position.squares[0] = square
        for faces, _ in distinct_throws(board, square == 0):
            after, _ = play(board, position, faces)
            end = cell if after.waits[0] == HELD else after.squares[0]
            onwards[square].add(end)
            backwards[end].add(square)
    reached = _spread([0], onwards) - {cell}
    if board.last not in reached:
        return "squares", (
            f"square {board.last}, the end, cannot be reached: nobody gets past {max(reached)}. "
            "Change the squares that stand in the way, or the dice."
        )
    # A cell ends nothing, since players can go on freeing each other from it.
    if trapped := sorted(reached - _spread([board.last], backwards)):
        key, mend = (
            ("finish", 'Use one die or another finish, or give that square a "go".')
            if board.finish == "stay" and trapped == [board.last - 1]
            else ("squares", "Change the squares that its throws lead to.")
        )
        return key, f"a player on square {trapped[-1]} could be left throwing for ever. {mend}"
    return None
