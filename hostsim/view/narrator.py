"""The page on a table's display, in a large screen's words."""

from __future__ import annotations

from gooselight.show.story import MARKERS, Teller
from hostsim.view.card import Card, badge
from hostsim.view.chronicle import Chronicle
from hostsim.view.drawn import drawn_at
from hostsim.view.drawn_card import whole_card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from gooselight.show.page import Page
    from gooselight.table.status import Status
    from hostsim.view.edition import Edition


class Narrator(Chronicle):
    """Call `watch` in each frame, and then read `card`, `history` and `seats`."""

    def __init__(self, names: Mapping[int, str], mirrors: bool = False) -> None:
        """A screen that `mirrors` a real table cannot turn the pages of its display."""
        super().__init__(names)
        self._mirrors = mirrors
        self._page: object = None
        self.card = Card()

    def watch(self, status: Status | None, edition: Edition) -> None:
        if not status or not status.page:
            self.card, self._page = Card(), None
            return
        drawn = drawn_at(status, edition)
        is_new = status.match is not self.throw_log.match
        if status.settled or (drawn and (drawn.is_played_out or is_new)):
            self.throw_log.follow(status.match, status.house_rules, edition)
        if self.retell(edition):
            self._page = None
            self._tables_teller = Teller(edition, edition.board(()), self.teller.jester)
        page = status.page
        shown = page, page.headline, page.foot, page.dice, drawn and drawn.numbers
        if shown == self._page:
            return
        self._page = shown
        if drawn and not drawn.is_played_out:
            self.teller.board = edition.board(status.house_rules)
            foot = self._foot(page) if self._mirrors else None
            self.card = whole_card(drawn, self.teller, edition, foot)
        else:
            self.card = self._card(page)

    def _foot(self, page: Page) -> str:
        return self._reworded((page.foot + "   " + page.folio).strip(" "))

    def _card(self, page: Page) -> Card:
        foot, throws, says = self._foot(page), self.throw_log.throws, self._edition.says
        is_prose = page.sentences and not (page.choices or page.columns)
        last = self._story(self._tables_teller, throws[-1]) if throws and is_prose else None
        if last and says(page.headline, last.headline()):
            return self.turn_card(throws[-1], foot)
        say = self.teller.say
        undone = says(page.headline, say("undone"))
        sentences = [
            text
            for rank, sentence in zip(page.ranks, page.sentences)
            if not (undone and rank == MARKERS) and not says(sentence, say("begin"))
            for text in (
                self._reworded(sentence),
                self.quotation_after(self._edition.decode(sentence)),
            )
        ]
        menu = page.choices
        return Card(
            self._reworded(page.headline),
            tuple([sentence for sentence in sentences if sentence]),
            columns=tuple([tuple(map(self._reworded, row)) for row in page.columns]),
            choices=tuple(
                (self._reworded(label), self._reworded(value))
                for label, value in (menu.entries if menu else ())
            ),
            marked=menu.marked if menu else None,
            numbered=bool(menu and menu.numbered),
            dice=tuple(page.dice.faces) if page.dice else (),
            tumbling=bool(page.dice and page.dice.moment),
            foot=foot,
            awaits_throw=not (menu or page.dice),
        )

    def _reworded(self, on_pico: str) -> str:
        """A text of the display's, with each player called as this screen calls them."""
        text, seats = self._edition.decode(on_pico), range(len(self.seats))
        # In two steps, since a typed name may be another seat's.
        for seat in seats:
            who = self._edition.plain(self._tables_teller.who(seat))
            text = _with_word_replaced(text, who, badge(seat))
        text = text.replace("'", "’")
        for seat in seats:
            text = text.replace(badge(seat), self.teller.who(seat))
        return text


def _with_word_replaced(text: str, word: str, new: str) -> str:
    """ "Red 1" is no part of "Red 12"."""
    parts = text.split(word) if word else [text]
    text = parts[0]
    for part in parts[1:]:
        inside = _is_in_a_word(text[-1:]) or _is_in_a_word(part[:1])
        text += (word if inside else new) + part
    return text


def _is_in_a_word(character: str) -> bool:
    """MicroPython knows only ASCII's letters."""
    return character.isalpha() or character.isdigit() or "À" <= character < "\u2000"
