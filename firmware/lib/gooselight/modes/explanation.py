"""The last turn in full, with the rule behind each step."""

from __future__ import annotations

from gooselight import loans
from gooselight.rules import play
from gooselight.show.account import account
from gooselight.show.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from gooselight.modes.play import Play

_SENTENCES_A_COLLECTION = 6


def explanation(game: Play) -> Generator[None, None, list[Page]]:
    """There must have been a throw."""
    before, dice = game.match.history[-1]
    _, happened = play(game.match.board, before, dice)
    sentences = account(game.teller, dice, happened, True)
    screen, sentences = game.table.screen, _collecting_garbage(sentences)
    if before.drawn:  # a card's texts may be longer than a page
        from gooselight.show import card_pages, card_texts  # noqa: F401 - so that both load now

        leaves = yield from card_pages.leaves_of(screen.font, sentences)
        return [Page(sentences=part) for part, _ in leaves]
    parts = yield from screen.split(sentences)
    return [Page(sentences=part) for part in parts]


def _collecting_garbage(sentences: Iterator[str]) -> Iterator[str]:
    """A long turn would fill the heap, and a collection that comes by itself is twice as slow."""
    for number, sentence in enumerate(sentences, 1):
        if number % _SENTENCES_A_COLLECTION == 0:
            loans.collect()
        yield sentence
