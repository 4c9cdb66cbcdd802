"""What an entry holds as it is added to a list, so that it does not begin as a mistake."""

from itertools import count, product

from hostsim.files.board.model import BoardFile
from hostsim.studio._schema import Key


def new_entry(key: Key, board: BoardFile) -> object:
    usual = key.item.start
    suiting = {"openings": _opening, "house_rules": _house_rule, "waits": _wait}.get(key.name)
    return usual | suiting(board) if suiting and isinstance(usual, dict) else usual


def _opening(board: BoardFile) -> dict[str, object]:
    start = board.by_square.get(board.start)
    dice = (start and start.dice) or board.dice
    taken = [sorted(opening.dice) for opening in board.openings]
    throws = product(*(range(sides, 0, -1) for sides in dice))
    free = next((list(faces) for faces in throws if sorted(faces) not in taken), dice)
    return {"dice": free, "go": (board.start + board.last + 1) // 2}


def _house_rule(board: BoardFile) -> dict[str, object]:
    names = (f"rule-{number}" for number in count(1))
    return {"name": next(name for name in names if name not in board.offered)}


def _wait(board: BoardFile) -> dict[str, object]:
    changed = {change.at for rule in board.house_rules for change in rule.waits}
    waiting = [at for at, entry in board.by_square.items() if entry.wait and at not in changed]
    return {"at": min(waiting, default=1)}
