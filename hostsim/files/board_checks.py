"""The mistakes in a board that no single key shows."""

from collections import Counter
from collections.abc import Iterable, Iterator

from hostsim.files._effects import EFFECTS, Effect, effects_of
from hostsim.files._picture_names import known_pictures
from hostsim.files.board_file import LENGTHS, BoardFile, HouseRule, SquareEntry
from hostsim.files.schema import nearest


def board_mistakes(board: BoardFile) -> list[str]:
    """Each mistake as `key: what is wrong. The mend.`"""
    return [
        *_board_mistakes(board),
        *_square_mistakes(board),
        *_picture_mistakes(board),
        *_opening_mistakes(board),
        *_house_rule_mistakes(board),
    ]


def _board_mistakes(board: BoardFile) -> Iterator[str]:
    if len(board.dice) == 2 and max(board.dice) > 12:
        yield "dice: two dice may have at most 12 sides each. Use smaller dice, or one die."
    if board.meeting == "share":
        for key in ("mover_pays", "other_pays", "meet_at_start"):
            if getattr(board, key):
                yield f'{key}: nobody meets when meeting is "share". Remove it, or change meeting.'


def _square_mistakes(board: BoardFile) -> Iterator[str]:
    first_entry: dict[int, int] = {}
    for index, entry in enumerate(board.squares, 1):
        key = f"squares[{index}]"
        for at in entry.at:
            end = entry.destination(at)
            on_the_start = at == board.start and all(row.standing for row in effects_of(entry))
            if not (board.start < at <= board.last or (on_the_start and effects_of(entry))):
                yield f"{key}.at: square {at} is off the board. Use 1 to {board.last}."
            elif at in first_entry:
                yield (
                    f"{key}.at: square {at} is listed twice, first in "
                    f"squares[{first_entry[at]}]. Keep one."
                )
            elif end is not None and not 0 <= end <= board.last:
                yield (
                    f"{key}.{'forward' if entry.forward else 'go'}: the jump from {at} to {end} "
                    f"is off the board. Make it end on 0 to {board.last}."
                )
            elif end == at:
                yield f"{key}.go: square {at} leads to itself. Remove go, or name another square."
            elif at == board.last and effects_of(entry):
                yield f"{key}.at: the last square wins, and can do no more. Remove its effects."
            first_entry.setdefault(at, index)
        if entry.hold == "displaced" and (entry.meeting or board.meeting) in ("share", "return"):
            yield f'{key}.hold: nobody is ever displaced. Set meeting = "swap", or hold = "alone".'
        yield from (f"{key}{clash}" for clash in _clashes(entry))


def _clashes(entry: SquareEntry) -> Iterator[str]:
    rows = effects_of(entry)
    given = [row.key for row in rows]
    if len(sole := [row.key for row in rows if row.sole]) > 1:
        yield f": {' and '.join(sole)} exclude each other. Keep one."
    for row in rows:
        if row.passing and any(other.on_stopping for other in rows):
            yield (
                f".{row.key}: nobody stops on this square, so it can do no more. "
                "Remove its other effects."
            )
        for other in row.excludes:
            if other in given:
                yield f": {row.key} and {other} exclude each other. Keep one."
        if row.needs and row.needs.key not in given:
            yield f".{row.key}: {row.needs.mistake}"


def _picture_mistakes(board: BoardFile) -> Iterator[str]:
    for index, entry in enumerate(board.squares, 1):
        if entry.picture and entry.picture not in known_pictures():
            offer = nearest(entry.picture, known_pictures())
            yield f"squares[{index}].picture: there is no picture of {entry.picture}. {offer}"


def _opening_mistakes(board: BoardFile) -> Iterator[str]:
    seen = Counter(tuple(sorted(opening.dice)) for opening in board.openings)
    for index, opening in enumerate(board.openings, 1):
        faces, sides = sorted(opening.dice), sorted(board.dice)
        pairs = zip(faces, sides, strict=False)
        if len(faces) != len(sides) or not all(1 <= face <= most for face, most in pairs):
            yield f"openings[{index}].dice: {opening.dice} cannot be thrown. Give a face a die."
        elif seen[tuple(faces)] > 1:
            yield f"openings[{index}].dice: {opening.dice} is listed twice. Keep one."
        if not 1 <= opening.go <= board.last:
            yield f"openings[{index}].go: {opening.go} is off the board. Use 1 to {board.last}."


def _changed_by(rule: HouseRule) -> set[str]:
    return set(rule.changes()) - {"waits"} | {f"the wait on {change.at}" for change in rule.waits}


def _bars_a_wait(rows: Iterable[Effect]) -> list[Effect]:
    return [row for row in rows if row.passing or "wait" in row.excludes]


def _house_rule_mistakes(board: BoardFile) -> Iterator[str]:
    names = [*LENGTHS, *(rule.name for rule in board.house_rules)]
    for index, rule in enumerate(board.house_rules, 1):
        key = f"house_rules[{index}]"
        if names.count(rule.name) > 1:
            yield f"{key}.name: {rule.name} is taken. Choose another name."
        for earlier in board.house_rules[: index - 1]:
            if both := _changed_by(rule) & _changed_by(earlier):
                yield (
                    f"{key}: {rule.name} and {earlier.name} exclude each other, since both change "
                    f"{min(both)}. House rules must combine: move one to a board file of its own."
                )
        if rule.finish:
            yield f"{key}.finish: only bounce and quick change the finish. List them in lengths."
        for change in rule.waits:
            entry = board.by_square.get(change.at)
            if entry is None or _bars_a_wait(effects_of(entry)) or change.at == board.last:
                barring = " or ".join(row.key for row in _bars_a_wait(EFFECTS))
                yield (
                    f"{key}.waits: nobody can wait on square {change.at}. Name one that is listed "
                    f"under [[squares]] without {barring}."
                )
