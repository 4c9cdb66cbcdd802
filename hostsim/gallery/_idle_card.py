"""What an idle exhibit's screen says. Its own display has room for only a line at a time."""

from gooselight.show.page import Page
from hostsim.drive.compiler import Drive
from hostsim.files.board.model import BoardFile
from hostsim.view.card import Card
from hostsim.view.edition import Edition, Editions


class IdleCard:
    """It shows the last square whose story the table has told, and at first the title and goal."""

    def __init__(self, board: BoardFile) -> None:
        self._squares = range(board.start, board.last)  # "Finish" invites nobody
        self._told: int | None = None

    def card(self, page: Page, edition: Edition, title: str) -> Card:
        said = [edition.decode(sentence) for sentence in page.sentences[-2:]]
        for square in self._squares:
            if said == [edition.plain(edition.place(square)), edition.plain(edition.story(square))]:
                self._told = square
                break
        told, foot = self._told, edition.text("foot_play")
        if told is None:
            return Card(title, foot=foot, square=self._squares.stop)
        return Card(edition.place(told), aside=edition.story(told), foot=foot, square=told)


def invitations(drive: Drive, editions: Editions, board: int) -> list[dict[str, str]]:
    """One in each of the table's languages, in the order in which MENU brings them."""
    count = len(drive.contents.languages)
    can_change = count > 1 and "menu" in drive.contents.table.pins.buttons

    def invitation(language: int) -> dict[str, str]:
        edition = editions.get(board, language)
        following = edition.text("languages", (language + 1) % count)
        return {
            "language": edition.language,
            "name": edition.text("languages", language),
            "title": edition.text("titles", board),
            "press": edition.text("foot_play").removeprefix("▶").strip(),
            "hint": edition.say("foot_language", name=following) if can_change else "",
        }

    return [invitation(language) for language in range(count)]
