"""What is printed on a card, and what the answer sheet says of it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hostsim.drawing.lettering import LEADING, Style, balanced, wrap
from hostsim.drawing.palette import RED_INK
from hostsim.files.board.cards import CardEntry, Outcome
from hostsim.sheet._phrases import sentence, series
from hostsim.sheet._square_rules import card_details, clause_of
from hostsim.sheet.plan import Deck, Plan

INDENT = 1.65  # of an answer from its number, as a part of the type's size
_DOES = Style(0.9, italic=True, colour=RED_INK)


class Passage(NamedTuple):
    """Its sizes are parts of the size of a card's own text."""

    text: str
    style: Style
    gap: float = 0  # above it
    centred: bool = False  # or else indented
    number: int = 0  # set in the indent
    ruled: bool = False  # an ornament stands in the gap


class Block(NamedTuple):
    passage: Passage
    lines: list[str]
    style: Style
    gap: float

    @property
    def depth(self) -> float:
        return self.gap + len(self.lines) * self.style.size * LEADING


def set_in(
    passages: Sequence[Passage], size: float, width: float, evenly: bool = False
) -> list[Block]:
    """To break the centred lines `evenly` is slower, and changes no depth."""
    blocks = []
    for passage in passages:
        style = passage.style.sized(passage.style.size * size)
        room = width if passage.centred else width - INDENT * size
        lines = (balanced if evenly and passage.centred else wrap)(passage.text, style, room)
        blocks.append(Block(passage, lines, style, passage.gap * size))
    return blocks


def card_texts(plan: Plan) -> Iterator[str]:
    """All that the board and its word files give the cards to say."""
    for deck in plan.decks.values():
        for card in deck.cards:
            yield from (card.text, card.explain, *(answer.text for answer in card.answers))


def on_the_card(plan: Plan, deck: Deck, card: CardEntry) -> list[Passage]:
    """A question shows nothing by which one answer differs from another but its words."""
    passages = [Passage(card.text, Style(1), centred=True)]
    for number, answer in enumerate(card.answers, 1):
        first = number == 1
        gap = 1.35 if first else 0.4
        passages.append(Passage(answer.text, Style(0.92), gap, number=number, ruled=first))
        if not card.is_question:
            passages.append(Passage(_told(plan, deck, answer), _DOES))
    if not card.answers:
        told = _told(plan, deck, card)
        passages.append(Passage(told, _DOES.sized(1.05), 1.35, centred=True, ruled=True))
    if card.explain and not card.is_question:
        passages.append(Passage(card.explain, Style(0.76, italic=True), 0.7, centred=True))
    return passages


def on_the_answer_sheet(plan: Plan, deck: Deck, card: CardEntry) -> list[Passage]:
    say = plan.words.say
    passages = [Passage(card.text, Style(1))]
    passages += [
        Passage(say("sheet.right_answer", text=answer.text), Style(1, bold=True))
        for answer in card.answers
        if answer.right
    ]
    if card.explain:
        passages.append(Passage(card.explain, Style(0.9)))
    for right, key in (True, "sheet.if_right"), (False, "sheet.if_wrong"):
        alike = defaultdict(list)
        for answer in card.answers:
            if answer.right == right:
                alike[clause_of(plan, answer, deck.squares)].append(answer)
        for does, answers in alike.items():
            which = key if len(alike) == 1 else "sheet.if_answer"
            quoted = [say("sheet.quoted", text=answer.text) for answer in answers]
            said = sentence(plan, say(which, does=does, answers=series(plan, quoted, "or")))
            details = card_details(plan, answers[0], deck.squares)
            passages.append(Passage(" ".join([said, *details]), _DOES))
    return passages


def _told(plan: Plan, deck: Deck, outcome: Outcome) -> str:
    does = sentence(plan, clause_of(plan, outcome, deck.squares))
    return " ".join([does, *card_details(plan, outcome, deck.squares)])
