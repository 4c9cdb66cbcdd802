"""The keys of `[[cards]]`, and those that a card's outcome shares with a square."""

import re
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from hostsim.files.board.effects import effects_of
from hostsim.files.schema import Choice, Flag, Number, OneOrMore, Section, Text, tidy_choice

MAX_CARDS = 200
MOST_ANSWERS = 4


def _not_a_distance(value: object) -> object:
    distance = re.fullmatch(r"-?([0-9]{1,3})", str(value).strip())
    if distance and distance[0] not in ("0", "1"):
        raise ValueError(
            f"is {distance[0]}. To go back that far, write forward = -{distance[1]}. "
            "To go back to where the throw began, write true"
        )
    return value


Stake = Annotated[Number, Field(ge=0, le=99)]
Wait = Annotated[Number, Field(ge=0, le=9)]
Name = Annotated[Text, Field(max_length=60)]
CardText = Annotated[Text, Field(max_length=600)]


class Outcome(Section):
    """What a square, a card or an answer does to the player."""

    pay: Stake = 0
    pay_each: Stake = 0
    receive: Stake = 0
    receive_each: Stake = 0
    go: Number | None = None
    forward: Number = 0
    back: Annotated[Flag, BeforeValidator(_not_a_distance)] = False
    out: Flag = False
    wait: Wait = 0
    hold: Annotated[Literal["displaced", "alone"] | None, Choice] = None
    throw_again: Flag = False

    def given(self) -> dict[str, Any]:
        """The keys that do something."""
        return {row.key: getattr(self, row.key) for row in effects_of(self)}


class Answer(Outcome):
    text: Annotated[CardText, Field(min_length=1)]
    right: Flag = False


class CardEntry(Outcome):
    """A question, a choice, or with no answers a stroke of fortune."""

    deck: Annotated[Name, Field(min_length=1)]
    text: Annotated[CardText, Field(min_length=1)]
    answers: Annotated[list[Answer], OneOrMore, Field(max_length=MOST_ANSWERS)] = []
    explain: CardText = ""

    @property
    def outcomes(self) -> list[Outcome]:
        return [*self.answers] or [self]

    @property
    def is_question(self) -> bool:
        return any(answer.right for answer in self.answers)

    def effects(self) -> list[dict[str, Any]]:
        """What the rules core needs to know of it."""
        effects = [each.given() | ({"right": True} if each.right else {}) for each in self.answers]
        return effects or [self.given()]


def deck_key(name: str) -> str:
    """The same however a deck's name is typed."""
    return str(tidy_choice(name))
