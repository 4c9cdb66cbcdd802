"""Shows a card page by page, and takes the answer to it."""

from __future__ import annotations

from adafruit_ticks import ticks_diff, ticks_ms

from gooselight.hardware.buttons import MENU, THROW
from gooselight.modes.choose import still_held
from gooselight.show.card_pages import leaves_of
from gooselight.show.card_texts import FIRST_ANSWER, card_text
from gooselight.show.page import Choices, Page
from gooselight.table.keys import SCREENSAVER_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from gooselight.modes.play import Play
    from gooselight.show.card_pages import Leaf

_NOTICING_MS = 500  # a press this soon after a page appears was meant for what came before


class CardReader:
    def __init__(self, game: Play) -> None:
        self.game = game
        self.table = game.table
        self.stopped = game.match.position

    def ask(self, card: int) -> Generator[None, None, int | None]:
        """Return the answer, or None if the card is left for now."""
        table, board = self.table, self.game.match.board
        count = len(board.cards[card])
        parts = range(FIRST_ANSWER, FIRST_ANSWER + count) if count > 1 else ()
        answers = [card_text(table.words, board, card, part) for part in parts]
        text = card_text(table.words, board, card)
        leaves = yield from leaves_of(table.screen.font, text, answers)
        choices = Choices([(each, "") for each in answers], None, table.words.text("mark"), True)
        if self.game.match.jester_is_next or not answers:
            was_read = yield from self._read(leaves, choices)
            return board.cards.guess(card) if was_read else None
        if table.buttons.fitted(1):
            return (yield from self._ask_by_number(leaves, choices))
        if len(leaves) > 1:
            answers.append(table.words.text("read_again"))
            leaves = yield from leaves_of(table.screen.font, text, answers)
        choices = Choices([(each, "") for each in answers], 0, choices.mark, False)
        while (yield from self._ask_by_mark(leaves, choices)):
            if choices.marked != count:
                return choices.marked
        return None

    def _read(self, leaves: list[Leaf], choices: Choices) -> Generator[None, None, bool]:
        """Turn the pages on THROW. Return whether they were read to the end."""
        for at, leaf in enumerate(leaves):
            page = yield from self._page(leaf, choices)
            if not (yield from self.turn(page, at, len(leaves))):
                return False
        return True

    def _ask_by_number(
        self, leaves: list[Leaf], choices: Choices
    ) -> Generator[None, None, int | None]:
        """THROW turns the pages, round and round. No number counts until all have been seen."""
        count, at, all_seen = len(choices.entries), 0, False
        while True:
            page = yield from self._page(leaves[at], choices)
            all_seen = all_seen or at == len(leaves) - 1
            keys = [THROW] if len(leaves) > 1 else []
            if all_seen and page.choices:
                keys += range(1, count + 1)
                page.foot = self.table.words.say("foot_answer", who=self._who(), last=count)
            else:
                self._number(page, at, len(leaves))
            key = yield from self._wait_at(page, keys)
            if key != THROW:
                return None if key == MENU else key - 1
            at = (at + 1) % len(leaves)

    def _ask_by_mark(self, leaves: list[Leaf], choices: Choices) -> Generator[None, None, bool]:
        """As in any menu, holding THROW moves the mark. Return whether a tap took that answer."""
        table, choices.marked = self.table, 0
        for at, leaf in enumerate(leaves):
            if leaf.answers:
                break
            if not (yield from self.turn((yield from self._page(leaf, choices)), at, len(leaves))):
                return False
        page = yield from self._marked_page(leaves, choices)
        while (yield from self._wait_at(page, [THROW])) == THROW:
            tapped = page
            while (yield from still_held(table)):
                choices.marked = (choices.marked + 1) % len(choices.entries)
                page = yield from self._marked_page(leaves, choices)
                yield from table.display(page)
            if page is tapped:
                return True
        return False

    def _marked_page(self, leaves: list[Leaf], choices: Choices) -> Generator[None, None, Page]:
        has_it = [choices.marked in dict(leaf.answers) for leaf in leaves]
        page = yield from self._page(leaves[has_it.index(True)], choices)
        page.foot = self.table.words.text("foot_hold")
        return page

    def _page(self, leaf: Leaf, choices: Choices) -> Generator[None, None, Page]:
        table, text = self.table, "".join(leaf.lines).strip(" ")
        square = self.stopped.squares[self.stopped.seat]
        page = Page(table.words.place(square), [text]) if text else Page(self._who())
        if leaf.answers:
            page.choices = choices
        yield from leaf.set_in_type(table.screen.font, page)
        return page

    def _who(self) -> str:
        return self.game.teller.who(self.stopped.seat)

    def _number(self, page: Page, at: int, pages: int) -> None:
        page.foot = self.table.words.text("foot_more" if at + 1 < pages else "foot_on")
        page.folio = f"{at + 1}/{pages}" if pages > 1 else ""

    def turn(self, page: Page, at: int, pages: int) -> Generator[None, None, bool]:
        self._number(page, at, pages)
        return (yield from self._wait_at(page, [THROW])) == THROW

    def _wait_at(self, page: Page, keys: list[int]) -> Generator[None, None, int]:
        """Show the page until one of the `keys` or MENU is pressed while it is in plain sight.

        An exhibit that has been deserted gives MENU too.
        """
        table, game = self.table, self.game
        while not game.leaving:
            yield from table.display(page)
            shown_at = ticks_ms()
            while (yield from table.keys.pause(_NOTICING_MS - ticks_diff(ticks_ms(), shown_at))):
                pass
            while True:
                key = yield from game.wait(None)
                has_dozed = not 0 <= ticks_diff(ticks_ms(), shown_at) < SCREENSAVER_MS
                if has_dozed or table.status.page is not page:
                    break
                if key == MENU or key in keys:
                    return key
        return MENU
