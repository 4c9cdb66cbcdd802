"""The card that a turn has drawn, for as long as the display pages through it or its verdict."""

from __future__ import annotations

from gooselight.show.card_texts import EXPLAIN, FIRST_ANSWER, TEXT, card_text
from gooselight.show.page import Page
from gooselight.show.story import Teller

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gooselight.table.match import Match
    from gooselight.table.status import Status
    from hostsim.view.edition import Edition


class Drawn:
    def __init__(
        self, match: Match, page: Page | None, drawn: Sequence[int], edition: Edition
    ) -> None:
        """There is no `page` if the table has no display."""
        self.before, self.dice = match.history[-1]
        self.numbers = tuple(drawn)  # the card's, and then the answer's
        self.page = page or Page()
        self._edition, self._board = edition, edition.board(())
        outcomes = self._board.cards[drawn[0]]
        count = len(outcomes) if len(outcomes) > 1 else 0
        self.text, self.explain = self._part(TEXT), self._part(EXPLAIN)
        self.answers = [self._part(FIRST_ANSWER + number) for number in range(count)]
        self.is_answered = len(drawn) > 1
        is_the_jesters = self.before.seat == match.jester
        self.asks_a_person = bool(count and not self.is_answered and not is_the_jesters)
        self._who = Teller(edition, self._board, match.jester).who(self.before.seat)
        is_a_question = any("right" in each for each in outcomes)
        has_verdict = is_a_question or self.explain or (count and is_the_jesters)
        self.is_played_out = bool(page and not page.foot)  # the lights are showing what comes of it
        self.waits = not self.is_played_out and bool(has_verdict or not self.is_answered)

    def _part(self, part: int) -> str:
        return card_text(self._edition, self._board, self.numbers[0], part)

    @property
    def takes_an_answer(self) -> bool:
        """Whether the display has come to a page on which one can be given."""
        edition, last = self._edition, len(self.answers)
        feet = edition.text("foot_hold"), edition.say("foot_answer", who=self._who, last=last)
        return self.asks_a_person and any(edition.says(self.page.foot, foot) for foot in feet)

    def is_on_the_page(self, square: int) -> bool:
        """And not a menu, say, or a notice."""
        edition, page = self._edition, self.page
        if not page.sentences:
            return bool(page.choices) and edition.says(page.headline, self._who)
        return edition.says(page.headline, edition.place(square))


def drawn_at(status: Status | None, edition: Edition) -> Drawn | None:
    """None unless the display shows a card, its verdict or, until the lights rest, its outcome."""
    match, page = (status.match, status.page) if status else (None, None)
    numbers = match.history[-1][0].drawn if match and match.history else None
    if not (status and match and page and numbers):
        return None
    if len(numbers) > 1 and status.settled:
        return None
    drawn = Drawn(match, page, numbers, edition)
    if drawn.is_answered:
        is_another = edition.says(page.headline, edition.text("still_there")) or (
            page.choices and edition.says(page.headline, edition.text("menu"))
        )
        return None if is_another else drawn
    return drawn if drawn.is_on_the_page(match.position.squares[drawn.before.seat]) else None
