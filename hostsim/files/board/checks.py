"""The mistakes in a board that no single key shows."""

from collections.abc import Iterable, Iterator

from hostsim.errors import BadInput, nearest
from hostsim.files.board._card_checks import card_mistakes
from hostsim.files.board._throw_checks import throw_mistakes
from hostsim.files.board.cards import Outcome
from hostsim.files.board.effects import EFFECTS, Effect, effects_of
from hostsim.files.board.model import LENGTHS, BoardFile, HouseRule, SquareEntry
from hostsim.files.board.picture_names import known_pictures
from hostsim.files.images import check_picture
from hostsim.files.schema import tidy_choice

CHARGING = {"swap", "return", "restart"}  # the meetings that move someone, and may cost counters
FREEING = {"swap", "restart", "relieve"}  # and those that end a hold


def board_mistakes(board: BoardFile) -> list[str]:
    """Each mistake as `key: what is wrong. The remedy.`"""
    return [
        *throw_mistakes(board),
        *_meeting_mistakes(board),
        *_hold_mistakes(board),
        *_square_mistakes(board),
        *card_mistakes(board),
        *(key + clash for key, outcome, _ in board.card_outcomes() for clash in clashes(outcome)),
        *_picture_mistakes(board),
        *_house_rule_mistakes(board),
    ]


def meetings_of(board: BoardFile) -> set[str]:
    """Every kind of meeting that some square, opening or house rule can put in force."""
    kinds = [entry.meeting for entry in board.squares]
    kinds += [opening.meeting for opening in board.openings]
    kinds += [rule.meeting for rule in board.house_rules]
    return {board.meeting, *(kind for kind in kinds if kind)}


def _meeting_mistakes(board: BoardFile) -> Iterator[str]:
    idle = [] if meetings_of(board) & CHARGING else ["mover_pays", "other_pays"]
    if board.meeting == "share":
        idle.append("meet_at_start")
    for key in idle:
        if getattr(board, key):
            verb = "meets" if board.meeting == "share" else "pays"
            yield (
                f'{key}: nobody {verb} when meeting is "{board.meeting}". '
                "Remove it, or change meeting."
            )
    for index, entry in enumerate(board.squares, 1):
        key = f"squares[{index}]"
        if entry.hold == "alone" and entry.meeting not in (None, "share"):
            yield (
                f'{key}.meeting: a square with hold = "alone" is always shared. '
                'Remove meeting, or use hold = "displaced".'
            )
        if entry.out and entry.offence:
            yield f"{key}.offence: a player who is out meets nobody. Remove offence, or out."


def holds_of(board: BoardFile) -> Iterator[tuple[str, Outcome, list[int]]]:
    """Each outcome that holds a player until displaced, with its key and where it holds them."""
    for key, outcome, squares in board.keyed_outcomes():
        if outcome.hold == "displaced" and squares:
            yield key, outcome, squares if outcome.go is None else [outcome.go]


def _hold_mistakes(board: BoardFile) -> Iterator[str]:
    by_square, freeing = board.by_square, 'Set meeting = "swap", "restart" or "relieve"'

    def frees(at: int) -> bool:
        here = by_square.get(at) or SquareEntry(at=[at])
        return here.hold != "alone" and (here.meeting or board.meeting) in FREEING

    for key, outcome, cells in holds_of(board):
        closed = [at for at in cells if board.start <= at <= board.last and not frees(at)]
        if outcome.go == board.last:
            yield f"{key}.hold: going to the last square wins. Remove hold, or change go."
        elif outcome.go == board.start and not board.meet_at_start:
            yield (
                f"{key}.hold: players share the start, so nobody is ever displaced there. "
                "Use wait, or go to another square."
            )
        elif closed and isinstance(outcome, SquareEntry) and outcome.go is None:
            yield (
                f"{key}.hold: nobody is ever displaced. {freeing}, on the board or this square, "
                'or hold = "alone".'
            )
        elif closed:
            is_shared = closed[0] in by_square and by_square[closed[0]].hold == "alone"
            remedy = f"{freeing}, on the board or that square."
            if is_shared:
                remedy = 'Its own hold = "alone" makes it shared. Remove one of the holds.'
            yield f"{key}.hold: nobody is ever displaced from square {closed[0]}. {remedy}"


def _square_mistakes(board: BoardFile) -> Iterator[str]:
    first_entry: dict[int, int] = {}
    for index, entry in enumerate(board.squares, 1):
        key = f"squares[{index}]"
        for at in entry.at:
            end = entry.destination(at)
            if not board.start <= at <= board.last:
                yield (
                    f"{key}.at: square {at} is off the board{_for_want_of_0(at)}. "
                    f"Use 1 to {board.last}."
                )
            elif at in first_entry:
                yield (
                    f"{key}.at: square {at} is listed twice, first in "
                    f"squares[{first_entry[at]}]. Keep one."
                )
            elif at == board.start:
                yield from (f"{key}{mistake}" for mistake in _start_mistakes(entry, board))
            elif end is not None and not board.start <= end <= board.last:
                yield (
                    f"{key}.{'forward' if entry.forward else 'go'}: the jump from {at} to {end} "
                    f"is off the board{_for_want_of_0(end)}. "
                    f"Make it end on {board.start} to {board.last}."
                )
            elif end == at:
                yield f"{key}.go: square {at} leads to itself. Remove go, or name another square."
            elif at == board.last and effects_of(entry):
                yield f"{key}.at: the last square wins, and can do no more. Remove its effects."
            first_entry.setdefault(at, index)
        for clash in clashes(entry):
            yield key + clash.replace("go = 0", f"go = {board.start}")


def _for_want_of_0(square: int) -> str:
    return ", since start = 1" if square == 0 else ""


def _start_mistakes(entry: SquareEntry, board: BoardFile) -> Iterator[str]:
    rows = effects_of(entry)
    if entry.only_tells:
        return
    if not rows or not all(row.standing for row in rows):
        yield (
            f".at: square {board.start} is the start, which does not act. "
            f"Give it only dice, needs or leads, or use {board.start + 1} to {board.last}."
        )
    elif entry.meeting:
        yield ".meeting: the start has none of its own. Remove it, or use meet_at_start."


def clashes(entry: Outcome) -> Iterator[str]:
    rows = effects_of(entry)
    given = [row.key for row in rows]
    sole = [row.key for row in rows if row.sole]
    if len(sole) > 1 and (sole, entry.hold) != (["hold", "go"], "displaced"):
        yield f": {' and '.join(sole)} exclude each other. Keep one."
    for row in rows:
        if row.passing and any(other.on_stopping for other in rows):
            yield (
                f".{row.key}: nobody stops on this square, so it can do no more. "
                "Remove its other effects."
            )
        for other in row.excludes:
            if other in given:
                remedy = "Keep one."
                if row.key == "draw" and other != "again":
                    remedy = f"The card says what happens: move {other} to a card or an answer."
                yield f": {row.key} and {other} exclude each other. {remedy}"
    if entry.hold == "displaced" and entry.throw_again:
        yield ": throw_again and hold exclude each other. Keep one."
    if "restart" in given and not entry.wait:
        yield ".restart: begins again after a wait, but there is none. Add wait, or use go = 0."


def _picture_mistakes(board: BoardFile) -> Iterator[str]:
    for index, entry in enumerate(board.squares, 1):
        if entry.has_own_picture:
            try:
                check_picture(board.path.parent / entry.picture)
            except BadInput as fault:
                yield f"squares[{index}].picture: {fault}"
        elif entry.picture and entry.picture not in known_pictures():
            files = {tidy_choice(each.stem): each.name for each in board.path.parent.glob("*.*")}
            own = files.get(entry.picture)
            offer = f'Did you mean "{own}"?' if own else nearest(entry.picture, known_pictures())
            yield f"squares[{index}].picture: there is no picture of {entry.picture}. {offer}"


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
            at_an_end = change.at in (board.start, board.last)
            if entry is None or at_an_end or _bars_a_wait(effects_of(entry)):
                barring = " or ".join(row.key for row in _bars_a_wait(EFFECTS))
                yield (
                    f"{key}.waits: nobody can wait on square {change.at}. Name one that is listed "
                    f"under [[squares]] without {barring}."
                )
