"""Tells a turn that drew a card, once the card has been read."""

from __future__ import annotations

from gooselight.show.card_texts import Reading
from gooselight.show.result import Story

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gooselight.rules import Event, Position
    from gooselight.show.story import Teller


class CardStory(Story):
    def __init__(
        self, teller: Teller, before: Position, after: Position, happened: list[Event]
    ) -> None:
        self.reading = reading = Reading(teller, happened)
        rest = [event for event in happened if event not in (reading.draw, reading.answer)]
        super().__init__(teller, before, after, rest)

    def headline(self) -> str:
        return super().headline() if self.after.over else self.reading.headline()

    def square(self) -> str:
        reading = self.reading
        does = self._listed([self._clause(event) for event in self.of_square])
        key = "on_answer" if reading.was_asked else "on_choice" if reading.answer else "on_card"
        return does and self.say(key, n=reading.draw.start, does=does)
