"""Shows a card page by page, and takes the answer to it."""

from __future__ import annotations

from adafruit_ticks import ticks_diff, ticks_ms

from gooselight.hardware.buttons import MENU, THROW
from gooselight.show.card_pages import leaves_of, set_in_type
from gooselight.show.page import Choices, Page
from gooselight.table.keys import SCREENSAVER_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterable, Iterator
    from typing import Protocol

    from gooselight.modes.dice_entry import DiceEntry
    from gooselight.show.card_pages import Leaf
    from gooselight.show.story import Teller
    from gooselight.table.keeper import Keeper
    from gooselight.table.match import Match
    from gooselight.table.table import Table

    class Game(Protocol):
        """What a card needs of the `Play` that has drawn it."""

        table: Table
        keeper: Keeper
        match: Match
        teller: Teller
        entry: DiceEntry
        page: Page
        leaving: bool
        tells_history: bool

        def wait(self, ms: int | None) -> Generator[None, None, int]: ...


_NOTICING_MS = 500  # a press this soon after a page appears was meant for what came before


class CardReader:
    """Each way of reading gives up if MENU is pressed, or if an exhibit is deserted."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.table = game.table
        self.seat = game.match.position.seat
        self.headline = ""
        self.leaves: list[Leaf] = []
        self.choices = Choices((), None, "", True)

    def lay_out(
        self, headline: str, sentences: Iterable[str], answers: list[str]
    ) -> Iterator[None]:
        entries = [(answer, "") for answer in answers]
        self.headline = headline
        self.choices = Choices(entries, None, self.table.words.text("mark"), True)
        self.leaves = yield from leaves_of(self.table.screen.font, sentences, entries)

    def read(self, pages: int, named: bool = False) -> Generator[None, None, bool]:
        """Turn so many pages on THROW, and return True. The last may say whose card it is."""
        for at in range(pages):
            page = yield from self._page(at)
            if named and at == pages - 1:
                page.foot, page.folio = self.table.words.say("foot_card", who=self._who()), ""
            if (yield from self._wait_at(page, [THROW])) == MENU:
                return False
        return True

    def ask_by_number(self) -> Generator[None, None, int | None]:
        """THROW turns the pages, round and round. No number counts until all have been seen."""
        words, count, pages = self.table.words, len(self.choices.entries), len(self.leaves)
        at, all_seen = 0, False
        while True:
            page = yield from self._page(at)
            all_seen = all_seen or at == pages - 1
            keys = [THROW] if pages > 1 else []
            if all_seen and page.choices:
                keys += range(1, count + 1)
                page.foot = words.say("foot_answer", who=self._who(), last=count)
                page.folio = ""
            key = yield from self._wait_at(page, keys)
            if key != THROW:
                return None if key == MENU else key - 1
            at = (at + 1) % pages

    def ask_by_mark(self) -> Generator[None, None, int | None]:
        """As in any menu, holding THROW moves the mark, and a tap takes that answer."""
        choices = self.choices
        choices.numbered, choices.marked = False, 0
        # If the answers take several pages, all are seen before a tap can choose.
        is_one_page = 0 in self.leaves[-1][1]
        if not (yield from self.read(len(self.leaves) - is_one_page)):
            return None
        page = yield from self._marked_page()
        while (yield from self._wait_at(page, [THROW])) == THROW:
            tapped = page
            while (yield from self.table.keys.throw_is_held()):
                choices.marked = (choices.marked + 1) % len(choices.entries)
                page = yield from self._marked_page()
                yield from self.table.display(page)
            if page is tapped:
                return choices.marked
        return None

    def _marked_page(self) -> Generator[None, None, Page]:
        has_it = [self.choices.marked in answers for _, answers in self.leaves]
        page = yield from self._page(has_it.index(True))
        page.foot, page.folio = self.table.words.text("foot_hold"), ""
        return page

    def _page(self, at: int) -> Generator[None, None, Page]:
        (sentences, answers), pages = self.leaves[at], len(self.leaves)
        foot = self.table.words.text("foot_more" if at + 1 < pages else "foot_on")
        page = Page(self.headline if sentences else self._who(), sentences, foot)
        page.folio = f"{at + 1}/{pages}" if pages > 1 else ""
        page.choices = self.choices if answers else None
        yield from set_in_type(self.table.screen.font, page, answers)
        return page

    def _who(self) -> str:
        return self.game.teller.who(self.seat)

    def _wait_at(self, page: Page, keys: list[int]) -> Generator[None, None, int]:
        """Show the page until one of the `keys` or MENU is pressed while it is in plain sight."""
        table, game = self.table, self.game
        while not game.leaving:
            yield from table.display(page)
            shown_at = ticks_ms()
            key = THROW
            while key:
                # Before answers, each press begins the pause again, so hammering gives none.
                passed = 0 if page.choices else ticks_diff(ticks_ms(), shown_at)
                key = yield from table.keys.pause(_NOTICING_MS - passed)
                if key == MENU:
                    return key
            while True:
                key = yield from game.wait(None)
                has_dozed = not 0 <= ticks_diff(ticks_ms(), shown_at) < SCREENSAVER_MS
                if has_dozed or table.status.page is not page:
                    break
                if key == MENU or key in keys:
                    return key
        return MENU
