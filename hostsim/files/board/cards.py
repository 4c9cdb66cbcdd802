"""The keys of `[[cards]]`, and those that a card's outcome shares with a square."""

import re
from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from hostsim.files.board.effects import effects_of
from hostsim.files.schema import Flag, Number, Section, Text, tidy_choice, tidy_keys

MAX_CARDS = 200
MOST_ANSWERS = 4
_QUOTED = 40  # characters of a card's text, by which a message names it
_FRENCH_SPACE = re.compile(r"(?<=«) |(?<=\S) (?=[»?!:;]+(?!\w))")
# The sheet's type spells some of these out, and 1⅕ would then read as eleven fifths.
_BEFORE_A_RARE_FRACTION = re.compile(r"(?<=[0-9])(?=[\u2150-\u215e])")


def _unbroken(text: str) -> str:
    """No line ends after « or begins with » ? ! : or ;. The space is a word file's ~."""
    return _BEFORE_A_RARE_FRACTION.sub("\u202f", _FRENCH_SPACE.sub("\u202f", text))


def _not_a_distance(value: object) -> object:
    distance = re.fullmatch(r"-?([0-9]{1,3})", str(value).strip())
    if distance and distance[0] not in ("0", "1"):
        raise ValueError(
            f"is {distance[0]}. To go back that far, write forward = -{distance[1]}. "
            "To go back to where the throw began, write true"
        )
    return value


def _hold(value: object) -> object:
    if (tidy := tidy_choice(value)) in ("displaced", "alone", None):
        return tidy
    shown = str(value).lower() if isinstance(value, bool) else f"{value!r:.60}"
    raise ValueError(
        f'is {shown}. Write "displaced" to keep a player until another arrives and frees them, '
        'or "alone" to keep a player while nobody else is on the square. '
        "To miss some turns, use wait"
    )


def _answers(value: object) -> object:
    """Settles what form they have, so that a mistake gets one message and not one an answer."""
    listed = value if isinstance(value, list) else [value]
    if plain := [each for each in listed if not isinstance(each, dict)]:
        raise ValueError(
            f"has {plain[0]!r:.60} without its braces. Write each answer as "
            '{ text = "..." }, and the right one as { text = "...", right = true, forward = 2 }'
        )
    if len(listed) > MOST_ANSWERS:
        raise ValueError(f"has {len(listed)} answers. Keep at most {MOST_ANSWERS}")
    return listed


Stake = Annotated[Number, Field(ge=0, le=99)]
Wait = Annotated[Number, Field(ge=0, le=9)]
Name = Annotated[Text, Field(max_length=60)]
Unbroken = AfterValidator(_unbroken)
CardText = Annotated[Text, Field(max_length=600), Unbroken]

_MARK_IT = "List the answers under answers, and give the right one right = true."
_NOT_AN_OUTCOME = {
    "again": "Only a square counts the throw again. For a new throw, write throw_again = true."
}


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
    hold: Annotated[Literal["displaced", "alone"] | None, BeforeValidator(_hold)] = None
    throw_again: Flag = False

    def destination(self, at: int) -> int | None:
        """The square to which `go` or `forward` sends a player from `at`."""
        return at + self.forward if self.forward else self.go

    def given(self) -> dict[str, Any]:
        """The keys that do something."""
        return {row.key: getattr(self, row.key) for row in effects_of(self)}


class Answer(Outcome):
    guesses: ClassVar = {
        **dict.fromkeys(("correct", "is_correct", "true", "good"), "Did you mean right?"),
        **dict.fromkeys(("answer", "option", "choice", "label", "name"), "Did you mean text?"),
        **dict.fromkeys(("explain", "deck"), "It is for the whole card: put it above the answers."),
        "wrong": "Remove it: an answer is wrong unless it has right = true.",
        **_NOT_AN_OUTCOME,
    }

    text: Annotated[CardText, Field(min_length=1)]
    right: Flag = False


class CardEntry(Outcome):
    """A question, a choice, or with no answers a stroke of fortune."""

    guesses: ClassVar = {
        **dict.fromkeys(("question", "prompt", "title", "name", "story"), "Did you mean text?"),
        **dict.fromkeys(("answer", "right", "correct", "right_answer", "correct_answer"), _MARK_IT),
        **dict.fromkeys(("options", "choices"), "Did you mean answers?"),
        **dict.fromkeys(("draw", "pile", "category"), "Did you mean deck?"),
        **_NOT_AN_OUTCOME,
    }

    deck: Annotated[Name, Field(min_length=1)]
    text: Annotated[CardText, Field(min_length=1)]
    answers: Annotated[list[Answer], BeforeValidator(_answers)] = []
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


def with_cards_quoted(messages: Iterable[str], cards: object) -> list[str]:
    """A message about `cards[4]` says how that card begins. `cards` are as the file has them."""
    listed = cards if isinstance(cards, list) else []
    quotes = {str(number): _beginning(card) for number, card in enumerate(listed, 1)}

    def quoted(message: str) -> str:
        found = re.match(r"cards\[(\d+)\]", message, re.IGNORECASE)
        quote = found and quotes.get(found[1])
        return f'{message} (Card {found[1]} is "{quote}")' if found and quote else message

    return list(map(quoted, messages))


def _beginning(card: object) -> str:
    keys = tidy_keys(card) if isinstance(card, dict) else {}
    text = keys.get("text") or keys.get("question")
    shown = " ".join(text.split()) if isinstance(text, str) else ""
    shown = "".join(filter(str.isprintable, shown))
    return shown if len(shown) <= _QUOTED else shown[:_QUOTED].rsplit(" ", 1)[0] + "..."
