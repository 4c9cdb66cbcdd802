"""A steady card for an idle exhibit, whose own display has room for only a line at a time."""

from gooselight.show.page import Page
from hostsim._watching.card import Card
from hostsim._watching.edition import Edition
from hostsim.files.board_file import BoardFile


class Demonstration:
    """It shows the last square whose story the table has told, and at first the goal."""

    def __init__(self, board: BoardFile) -> None:
        self._squares = range(board.start, board.last + 1)
        self._told: int | None = None

    def card(self, page: Page, edition: Edition) -> Card:
        said = [edition.decode(sentence) for sentence in page.sentences[-2:]]
        for square in self._squares:
            if said == [edition.plain(edition.place(square)), edition.plain(edition.story(square))]:
                self._told = square
                break
        square = self._squares[-1] if self._told is None else self._told
        return Card(
            edition.text("titles") if self._told is None else edition.place(square),
            aside=edition.story(square),
            foot=edition.text("foot_play"),
            square=square,
        )
