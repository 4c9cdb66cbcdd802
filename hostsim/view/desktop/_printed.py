"""Which texts a board's sheet, rules and cards say, found by wording them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from hostsim.files.board.model import LENGTHS, BoardFile
from hostsim.files.table.model import TableFile
from hostsim.files.words.phrasebook import Phrasebook
from hostsim.sheet.cards import on_the_answer_sheet, on_the_card
from hostsim.sheet.plan import Plan
from hostsim.sheet.wording import full_rules, legend, named_squares, rules_on, sign


class _Noting(Phrasebook):
    def __init__(self, board: BoardFile) -> None:
        super().__init__(board)
        self.said: set[str] = set()

    def say(self, key: str, **slots: object) -> str:
        self.said.add(key)
        return super().say(key, **slots)


def worded_keys(board: BoardFile, track: str) -> set[str]:
    """With any of its house rules, since `print --rules` and the players may choose them."""
    words = _Noting(board)
    for bare in _plans(board, track):
        plan = replace(bare, given_words=words)
        full_rules(plan)
        named_squares(plan)
        for square in {board.start, board.last, *plan.entries, *plan.gaols}:
            rules_on(plan, square)
            if not board.scan:
                sign(plan, square)
        if not board.scan:
            legend(plan)
        for deck in () if plan.house_rules[1:] else plan.decks.values():
            for card in {str(card.effects()): card for card in deck.cards}.values():
                on_the_card(plan, deck, card)
                if card.is_question:
                    on_the_answer_sheet(plan, deck, card)
    return words.said


def _plans(board: BoardFile, track: str) -> Iterator[Plan]:
    """The words do not depend on the pictures, or on where the squares lie."""
    sheet = board.sheet if board.scan else board.sheet.model_copy(update={"track": track})
    squares = [e.model_copy(update={"picture": ""}) if e.picture else e for e in board.squares]
    spiral = sheet.model_copy(update={"image": "", "track": "spiral"})
    bare = board.model_copy(update={"sheet": spiral, "squares": squares})
    table = TableFile().with_room_for(bare)
    # No sentence is about more than two rules, such as a kind of meeting and its stakes.
    for rules in (each for count in range(3) for each in combinations(board.offered, count)):
        if set(rules) != set(LENGTHS):
            plan = Plan.of(bare, table, rules)
            yield replace(plan, board=board.model_copy(update={"sheet": sheet}))
