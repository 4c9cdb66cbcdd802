"""A game at home, where MENU opens the players' menu."""

from __future__ import annotations

from gooselight.rules import play
from gooselight.show.account import account
from gooselight.show.font import spread, wrap
from gooselight.show.screen import BODY
from gooselight.show.story import dice_text
from gooselight.table.choose import choose, confirm_the_end, notice, read
from gooselight.table.play import Play
from gooselight.table.settings import settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

_ITEMS = ("undo", "explain", "standings", "new_game", "settings")
_SQUARE_COLUMN = 76  # where the standings' second column ends


class HomePlay(Play):
    def on_menu(self) -> Generator[None, None, None]:
        table, text = self.table, self.table.words.text
        index = yield from choose(table, text("menu"), [(text(item), "") for item in _ITEMS])
        if index == 0:
            yield from self.undo()
        elif index == 1:
            yield from self.explain()
        elif index == 2:
            yield from self.standings(text("standings"))
        elif index == 3:
            self.leaving = yield from confirm_the_end(table)
        elif index == 4:
            language = table.language
            yield from settings(table)
            if table.language != language:
                yield from self.retell()

    def undo(self) -> Generator[None, None, None]:
        match, teller = self.match, self.teller
        if self.first_die:
            self.first_die = 0
        elif match.can_undo():
            undone = match.position
            dice = dice_text(self.keeper.undo(match))
            yield
            markers = teller.markers("put_back", undone, match.position)
            sentences = [
                (1, teller.say("taken_back", who=teller.who(match.position.seat), dice=dice)),
                (0, markers or teller.say("none_to_put_back")),
            ]
            yield
            yield from self.write(teller.say("undone"), sentences)
        else:
            yield from notice(self.table, teller.say("undo"), teller.say("nothing_to_undo"))

    def explain(self) -> Generator[None, None, None]:
        match, teller = self.match, self.teller
        if not match.history:
            yield from notice(self.table, teller.say("last_turn"), teller.say("nothing_to_explain"))
            return
        before, dice = match.history[-1]
        happened = play(match.board, before, dice)[1]
        pages: list[list[bytes]] = [[]]
        for sentence in account(teller, dice, happened):
            yield
            rows = wrap(self.table.screen.font.image(sentence))
            if pages[-1] and len(pages[-1]) + len(rows) > BODY:
                pages.append([])
            pages[-1] += rows
        yield from read(self.table, teller.say("last_turn"), pages)

    def standings(self, headline: str) -> Generator[None, None, None]:
        position, teller, image = self.match.position, self.teller, self.table.screen.font.image
        with_counters = self.match.board.counters > 0

        def row(left: str, square: str, counters: str) -> bytes:
            start = spread(image(left), image(square), _SQUARE_COLUMN)
            return spread(start, image(counters)) if with_counters else start

        heading = row("", teller.say("square_column"), teller.say("counters_column"))
        rows = []
        for seat, square in enumerate(position.squares):
            yield
            count = position.counters[seat]
            counters = teller.counters(count) if count < 0 else str(count)
            rows.append(row(teller.who(seat), str(square), counters))
        if with_counters:
            rows.append(row(teller.say("pool"), "", str(position.pool)))
        pages = [[heading] + rows[n : n + BODY - 1] for n in range(0, len(rows), BODY - 1)]
        yield from read(self.table, headline, pages)
