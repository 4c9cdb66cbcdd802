"""What is doubtful in a board that loads: keys that can never act, and likely slips."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import Any

from gooselight.rules import play
from gooselight.rules.position import Position
from hostsim.files.board._card_checks import card_doubts
from hostsim.files.board._throw_checks import all_dice, totals, totals_from
from hostsim.files.board.cards import deck_key
from hostsim.files.board.checks import CHARGING, FREEING, holds_of, meetings_of
from hostsim.files.board.dice import throws_of
from hostsim.files.board.effects import effects_of
from hostsim.files.board.endings import _Routes
from hostsim.files.board.model import BoardFile, SquareEntry
from hostsim.files.schema import first_few, tidy_keys


def board_doubts(board: BoardFile, written: dict[str, Any]) -> Iterator[str]:
    """`written` is the file as it was read, before its values were tidied."""
    yield from _slips(written)
    yield from _idle_counters(board)
    yield from _idle_throws(board)
    yield from _idle_squares(board)
    yield from _idle_sequels(board)
    yield from first_few(card_doubts(board))
    yield from _house_rule_doubts(board)
    yield from uncited_doubts(board, board.transcription)


def uncited_doubts(board: BoardFile, transcription: Iterable[int]) -> Iterator[str]:
    cited = {*board.printed.model_dump().values(), *(entry.rule for entry in board.squares)}
    for number in sorted(set(transcription) - cited):
        yield (
            f"transcription.{number}: the board never cites rule {number}, so only the teacher's "
            f"sheet quotes it. Give its square rule = {number}, or name it under [printed]."
        )


def unreached_doubts(board: BoardFile) -> Iterator[str]:
    """Keys for a player who is on a square that no route leads to. This walks the whole board."""
    standing = any(row.standing for entry in board.squares for row in effects_of(entry))
    if not (standing or board.cards):
        return
    ends, drawing = {board.start}, set[int]()
    for names in ([], *([name] for name in board.offered)):
        routes = _Routes(board.rules(names))
        ends |= {step.square for at in routes.places for step in routes.steps.get(at, ())}
        drawing.update(_drawing_squares(routes, board) if board.cards else ())
    for index, entry in enumerate(board.squares, 1):
        if entry.draw and (idle := [at for at in entry.at if at not in drawing]):
            yield (
                f"squares[{index}].draw: no throw is ever counted onto square {idle[0]}, so no "
                "card is drawn there. Give it to another square."
            )
        unreached = [at for at in entry.at if at not in ends]
        for row in effects_of(entry):
            if row.standing and unreached and not _why_idle(row.key, entry, board):
                yield (
                    f"squares[{index}].{row.key}: no throw ever ends on square {unreached[0]}. "
                    "Remove it, or give it to another square."
                )


def _drawing_squares(routes: _Routes, board: BoardFile) -> Iterator[int]:
    game = routes.board
    throws = [(at, game.dice_from(at)) for at in routes.reached - {board.last}]
    throws += [(each.go, each.then) for each in board.openings if each.then]
    for at, dice in throws:
        for faces, _ in throws_of(game, dice, with_openings=at == board.start):
            after, _ = play(game, Position([at, at], [0, 0]), faces)
            if after.drawing:
                yield after.squares[0]


def _is_the_number(value: object, number: int) -> bool:
    return str(value).strip() in (f"{number}", f"{number}.0")


def _tables(written: dict[str, Any], key: str = "") -> Iterator[tuple[str, dict[str, Any]]]:
    table = tidy_keys(written)
    yield key, table
    for name in ("squares", "openings", "cards", "answers"):
        listed = table.get(name, [])
        for index, entry in enumerate(listed if isinstance(listed, list) else [listed], 1):
            yield from _tables(entry, f"{key}{name}[{index}].")


def _slips(written: dict[str, Any]) -> Iterator[str]:
    for key, table in _tables(written):
        dice = "then" if key.startswith("openings") else "dice"
        if _is_the_number(table.get(dice), 2):
            yield (
                f"{key}{dice}: 2 means one die of two sides. For two dice write [6, 6]; "
                "to keep this one, write [2]."
            )
        if _is_the_number(table.get("back"), 1):
            yield (
                f"{key}back: 1 is read as true, which goes back to where the throw began. "
                "To go back one square write forward = -1; else write back = true."
            )


def _idle_counters(board: BoardFile) -> Iterator[str]:
    if board.given_counters and not board.moves_counters:
        yield "counters: no counter can ever move. Remove it, or add a stake or a payment."
    payers: list[Any] = [board, *board.house_rules]
    paid_in = any(each.mover_pays or each.other_pays for each in payers)
    acting = {key: outcome for key, outcome, squares in board.keyed_outcomes() if squares}
    if not (paid_in or board.stake or any(outcome.pay for outcome in acting.values())):
        for key, outcome in acting.items():
            if outcome.receive:
                yield (
                    f"{key}.receive: the pool is always empty. "
                    "Add a stake or a pay, or use receive_each."
                )


def _idle_throws(board: BoardFile) -> Iterator[str]:
    earning = board.throw_again_on
    if isinstance(earning, list) and all(set(totals(d)) <= set(earning) for d in all_dice(board)):
        yield "throw_again_on: every throw earns another, so a seat keeps the dice. List fewer."
    always_open = [sorted(opening.dice) for opening in board.openings if not opening.first]
    for index, entry in enumerate(board.squares, 1):
        dice = entry.dice or board.dice
        if entry.needs and set(totals_from(entry, board)) <= set(entry.needs):
            yield f"squares[{index}].needs: lists every total, so it stops nobody. List fewer."
        if entry.at == [board.start]:
            throws = product(*(range(1, sides + 1) for sides in dice))
            left = {sum(faces) for faces in throws if sorted(faces) not in always_open}
            for total in sorted(entry.leads.keys() - left):
                yield (
                    f"squares[{index}].leads: every throw of {total} is an opening, which comes "
                    "first. Keep one, or give the opening first = true."
                )


def _idle_squares(board: BoardFile) -> Iterator[str]:
    sent_to = {board.start, *(opening.go for opening in board.openings)}
    sent_to |= {end for entry in board.squares for end in entry.leads.values()}
    for _, outcome, squares in board.keyed_outcomes():
        sent_to |= {end for at in squares if (end := outcome.destination(at))}
    for index, entry in enumerate(board.squares, 1):
        unvisited = [at for at in entry.at if at not in sent_to]
        for row in effects_of(entry):
            if row.standing and unvisited and (why := _why_idle(row.key, entry, board)):
                yield (
                    f"squares[{index}].{row.key}: never acts on square {unvisited[0]}, since "
                    f"{why}. Remove it, or give it to the square where the player ends."
                )
        if entry.offence and not meetings_of(board) & CHARGING:
            yield (
                f"squares[{index}].offence: no meeting on this board moves anyone. "
                "Remove it, or change meeting."
            )


def _idle_sequels(board: BoardFile) -> Iterator[str]:
    for index, opening in enumerate(board.openings, 1):
        key, there = f"openings[{index}]", board.by_square.get(opening.go)
        if opening.go == board.last:
            for name in ("then", "meeting"):
                if getattr(opening, name):
                    yield f"{key}.{name}: never acts, since this opening wins. Remove it."
        elif (
            opening.then and there and there.needs and not {*there.needs} & {*totals(opening.then)}
        ):
            yield (
                f"{key}.then: moves nobody, since no total of {opening.then} is in the needs of "
                f"square {opening.go}. Change one of them."
            )


def _why_idle(key: str, entry: SquareEntry, board: BoardFile) -> str | None:
    """Why the standing `key` does nothing for a player who is counted onto the square."""
    for row in effects_of(entry):
        if row.sole and row.key != "hold":
            return f"{row.key} leaves nobody in play there"
    deck = board.decks.get(deck_key(entry.draw), ()) if entry.draw else ()
    drawn = [outcome for place in deck for outcome in board.cards[place].outcomes]
    if drawn and all(e.out or e.back or e.forward or e.go not in (None, *entry.at) for e in drawn):
        return "no card leaves anyone in play there"
    meetings = [board.meeting, *(rule.meeting for rule in board.house_rules)]
    relieved = entry.meeting == "relieve" or (not entry.meeting and "relieve" in meetings)
    rewaited = any(change.at in entry.at for rule in board.house_rules for change in rule.waits)
    moved_off = entry.hold == "displaced" or (entry.restart and not rewaited)
    if key != "meeting" and moved_off and not relieved:
        return "whoever is kept there is moved away before throwing"
    return None


def _house_rule_doubts(board: BoardFile) -> Iterator[str]:
    settled = {at for entry in board.squares if entry.meeting for at in entry.at}
    cells = [at for _, _, held in holds_of(board) for at in held if at not in settled]
    own = {entry.meeting for entry in board.squares} | {each.meeting for each in board.openings}
    for index, rule in enumerate(board.house_rules, 1):
        key = f"house_rules[{index}]"
        if cells and rule.meeting and rule.meeting not in FREEING:
            yield (
                f"{key}.meeting: with {rule.name}, nobody held on square {cells[0]} is ever "
                'freed. Give that square meeting = "swap", or change the house rule.'
            )
        if rule.meeting == "share" and board.meet_at_start:
            yield (
                f"{key}.meeting: with {rule.name}, meet_at_start still returns whoever meets "
                "another on the start. Remove meet_at_start, or change the house rule."
            )
        in_force = {rule.meeting, *own} if rule.meeting else meetings_of(board)
        for payment in ("mover_pays", "other_pays"):
            if getattr(rule, payment) and not in_force & CHARGING:
                yield (
                    f"{key}.{payment}: with {rule.name}, no meeting costs anything. "
                    "Remove it, or change meeting."
                )
