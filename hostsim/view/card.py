"""What a screen sets in large type, and how a seat's roundel stands in its texts."""

from __future__ import annotations

from gooselight.drive import MOST_PLAYERS

FIRST_ROUNDEL = 0xE000  # of the characters that Unicode leaves for private use

# How a drawn card stands: it is for a person to answer, or only to read, or it has its verdict.
ASKED, READ, RIGHT, WRONG = "asked", "read", "right", "wrong"
# Once a card is answered, each answer is RIGHT, or WRONG if it was given, or else one of these.
GIVEN, PASSED_OVER = "given", "passed-over"


def badge(seat: int) -> str:
    return chr(FIRST_ROUNDEL + seat)


def first_badges_only(text: str) -> str:
    for seat in range(MOST_PLAYERS):
        before, found, after = text.partition(badge(seat) + "\u00a0")
        text = before + found + after.replace(badge(seat) + "\u00a0", "")
    return text


def stopped(text: str) -> str:
    """With a full stop, unless it has an ending of its own."""
    return text if text.rstrip("”’»\"')\u00a0\u202f ")[-1:] in ".!?…" else text + "."


class Card:
    """It is never changed, and two that say the same are equal."""

    def __init__(
        self,
        headline: str = "",
        sentences: tuple[str, ...] = (),
        *,
        aside: str = "",
        columns: tuple[tuple[str, ...], ...] = (),
        choices: tuple[tuple[str, str], ...] = (),
        marked: int | None = None,
        numbered: bool = False,
        dice: tuple[int, ...] = (),
        tumbling: bool = False,
        foot: str = "",
        awaits_throw: bool = False,
        square: int | None = None,
        drawn: str = "",
        byline: str = "",
        marks: tuple[str, ...] = (),
        speech: tuple[str, ...] = (),
        lengthy: bool = False,
    ) -> None:
        self.headline = headline
        self.sentences = sentences
        self.aside = aside  # a square's story, or a drawn card's explanation
        self.columns = columns
        self.choices = choices
        self.marked = marked
        self.numbered = numbered
        self.dice = dice
        self.tumbling = tumbling
        self.foot = foot
        self.awaits_throw = awaits_throw  # so a click on the foot presses it
        self.square = square  # the one that a turn is about
        # The rest are only of a card that a turn has drawn.
        self.drawn = drawn
        self.byline = byline  # who drew it
        self.marks = marks  # for each answer
        self.speech = speech  # if a voice is not to read it all again
        self.lengthy = lengthy  # so it wants all the room that there is

    def answers(self) -> list[tuple[int, str, str]]:
        """A drawn card's (number, text, mark). A lengthy verdict has only those that matter."""
        marks = self.marks or [GIVEN if n == self.marked else "" for n in range(len(self.choices))]
        return [
            (number, self.choices[number][0], mark)
            for number, mark in enumerate(marks)
            if not (self.lengthy and mark == PASSED_OVER)
        ]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Card) and self.__dict__ == other.__dict__

    def __hash__(self) -> int:
        return hash((self.headline, self.sentences, self.foot))
