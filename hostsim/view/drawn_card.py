"""A drawn card, or its verdict, all on one `Card`, however many pages the display needs."""

from __future__ import annotations

from gooselight.rules import play
from gooselight.show.card_texts import Reading
from hostsim.view.card import ASKED, GIVEN, PASSED_OVER, READ, RIGHT, WRONG, Card, stopped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gooselight.show.story import Teller
    from hostsim.view.drawn import Drawn
    from hostsim.view.edition import Edition

_LENGTHY = 330  # characters


def whole_card(drawn: Drawn, teller: Teller, edition: Edition, tables_foot: str | None) -> Card:
    """A screen that only mirrors a table gives its foot, since there the pages must be turned."""
    after, happened = play(teller.board, drawn.before, drawn.dice, drawn.numbers)
    who, foot = teller.who(drawn.before.seat), teller.say("foot_over")
    if drawn.asks_a_person and edition.has_dice_buttons:
        foot = teller.say("foot_answer", who=who, last=len(drawn.answers))
    elif drawn.asks_a_person:
        foot = teller.say("foot_hold")
    foot = (foot if tables_foot is None else tables_foot) if drawn.waits else ""
    if drawn.is_answered:
        return _verdict(drawn, Reading(teller, happened), edition, foot)
    square, menu = after.squares[drawn.before.seat], drawn.page.choices
    marked = menu.marked if menu and drawn.asks_a_person else None
    return Card(
        edition.deck_on(square),
        (drawn.text,),
        choices=tuple([(answer, "") for answer in drawn.answers]),
        marked=None if marked == len(drawn.answers) else marked,
        numbered=edition.has_dice_buttons,
        foot=foot,
        awaits_throw=not drawn.asks_a_person,
        square=square,
        drawn=ASKED if drawn.asks_a_person else READ,
        byline=who,
        lengthy=len(drawn.text + "".join(drawn.answers)) > _LENGTHY,
    )


def _verdict(drawn: Drawn, reading: Reading, edition: Edition, foot: str) -> Card:
    teller, square, given = reading.teller, reading.draw.start, drawn.numbers[1]
    marks = [RIGHT if is_right else PASSED_OVER for is_right in reading.rights]
    if not reading.was_right:
        marks[given] = WRONG if reading.was_asked else GIVEN
    in_words = {RIGHT: teller.say("told_right"), WRONG: teller.say("told_wrong")}
    deck, who = edition.deck_on(square), teller.who(drawn.before.seat)
    headline = reading.headline() if reading.was_asked else deck
    corrections = [] if reading.was_right else list(reading.corrections())
    return Card(
        headline,
        (drawn.text,),
        aside=drawn.explain,
        choices=tuple([(text, in_words.get(mark, "")) for text, mark in zip(drawn.answers, marks)]),
        numbered=edition.has_dice_buttons,
        foot=foot,
        awaits_throw=drawn.waits,
        square=square,
        drawn=marks[given] if reading.was_asked else READ,
        byline=deck + " · " + who if reading.was_asked else who,
        marks=tuple(marks[: len(drawn.answers)]),
        speech=tuple([headline, reading.reply()] + corrections + [drawn.explain, foot]),
        lengthy=len(drawn.text + "".join(drawn.answers) + drawn.explain) > _LENGTHY,
    )


def for_the_history(reading: Reading) -> list[str]:
    """The card and how it was answered, without its explanation."""
    return [stopped(sentence) for sentence in list(reading.in_full())[:-1] if sentence]
