"""The mistakes in a board's dice, and in the keys that name a throw."""

from collections import Counter
from collections.abc import Iterator, Sequence

from hostsim.files.board.model import BoardFile, SquareEntry


def totals(dice: Sequence[int]) -> range:
    return range(len(dice), sum(dice) + 1)


def all_dice(board: BoardFile) -> list[list[int]]:
    others = [entry.dice for entry in board.squares] + [each.then for each in board.openings]
    return [board.dice, *filter(None, others)]


def totals_from(entry: SquareEntry, board: BoardFile) -> list[int]:
    """With its own dice, or with those that an opening earns for a throw from there."""
    earned = [each.then for each in board.openings if each.then and each.go in entry.at]
    return sorted({total for dice in (entry.dice or board.dice, *earned) for total in totals(dice)})


def throw_mistakes(board: BoardFile) -> Iterator[str]:
    yield from _dice_mistakes("dice", board.dice)
    yield from _earning_mistakes(board)
    for index, entry in enumerate(board.squares, 1):
        yield from _dice_mistakes(f"squares[{index}].dice", entry.dice or [])
        yield from _total_mistakes(f"squares[{index}]", entry, board)
    yield from _opening_mistakes(board)


def _dice_mistakes(key: str, dice: Sequence[int]) -> Iterator[str]:
    if len(dice) == 2 and max(dice) > 12:
        yield f"{key}: two dice may have at most 12 sides each. Use smaller dice, or one die."


def _earning_mistakes(board: BoardFile) -> Iterator[str]:
    earning = board.throw_again_on
    if earning == "double" and all(len(dice) == 1 for dice in all_dice(board)):
        yield "throw_again_on: one die is never a double. List totals, as in [6], or use two dice."
    if isinstance(earning, list):
        possible = {total for dice in all_dice(board) for total in totals(dice)}
        for total in sorted(set(earning) - possible):
            yield (
                f"throw_again_on: {total} cannot be thrown. Use {min(possible)} to {max(possible)}."
            )


def _total_mistakes(key: str, entry: SquareEntry, board: BoardFile) -> Iterator[str]:
    possible = totals_from(entry, board)
    for name, listed in (("needs", entry.needs or []), ("leads", list(entry.leads))):
        for total in sorted(set(listed) - set(possible)):
            yield (
                f"{key}.{name}: {total} cannot be thrown from this square. "
                f"Use {possible[0]} to {possible[-1]}, or give the square other dice."
            )
    for total, end in entry.leads.items():
        if not board.start <= end <= board.last:
            yield (
                f"{key}.leads: {total} leads to {end}, which is off the board. "
                f"Use {board.start} to {board.last}."
            )
        if entry.needs and total in possible and total not in entry.needs:
            yield f"{key}.leads: {total} moves nobody, as it is not in needs. Add it to needs."


def _faces_wanted(sides: Sequence[int]) -> str:
    if len(sides) == 1:
        return f"There is one die, so give one face, from 1 to {sides[0]}."
    return f"There are two dice, so give two faces, of at most {sides[0]} and {sides[1]}."


def _opening_mistakes(board: BoardFile) -> Iterator[str]:
    start = board.by_square.get(board.start) or SquareEntry(at=[board.start])
    sides = sorted(start.dice or board.dice)
    seen = Counter(tuple(sorted(opening.dice)) for opening in board.openings)
    for index, opening in enumerate(board.openings, 1):
        key, faces = f"openings[{index}]", sorted(opening.dice)
        pairs = zip(faces, sides, strict=False)
        if len(faces) != len(sides) or not all(1 <= face <= most for face, most in pairs):
            own = f" with the start's own dice, {start.dice}" if start.dice else ""
            yield f"{key}.dice: {opening.dice} cannot be thrown{own}. {_faces_wanted(sides)}"
        elif seen[tuple(faces)] > 1:
            yield f"{key}.dice: {opening.dice} is listed twice. Keep one."
        elif start.needs and sum(faces) not in start.needs:
            yield (
                f"{key}.dice: {opening.dice} moves nobody, as {sum(faces)} is not in the start's "
                "needs. Add it to needs."
            )
        yield from _dice_mistakes(f"{key}.then", opening.then or [])
        if not board.start < opening.go <= board.last:
            where = "the start" if opening.go == board.start == 1 else "off the board"
            yield f"{key}.go: {opening.go} is {where}. Use {board.start + 1} to {board.last}."
