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
    if before.drawn:
        from gooselight.show.card_pages import portions

        sentences = portions(game.table.screen.font, sentences)
    parts = yield from game.table.screen.split(_collecting_garbage(sentences))
    return [Page(sentences=part) for part in parts]


def _collecting_garbage(sentences: Iterator[str]) -> Iterator[str]:
    """A long turn would fill the heap, and a collection that comes by itself is twice as slow."""
    for number, sentence in enumerate(sentences, 1):
        if number % _SENTENCES_A_COLLECTION == 0:
            loans.collect()
        yield sentence
