"""Shares a card's texts and answers among as many of the display's pages as they need."""

from __future__ import annotations

from gooselight.show.font import SPACE, WIDTH
from gooselight.show.page import BODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterable, Iterator

    from gooselight.show.font import Font
    from gooselight.show.page import Page

_MOST_ROWS = BODY + 2  # of a page that gives up its headline
_MARGIN = 9  # columns, for an answer's number or mark


def lines_of(font: Font, text: str, width: int = WIDTH + 1) -> Iterator[str]:
    """It breaks where `font.wrap` would break the image. Joined, the lines give the text."""
    line, room = "", width
    for word in text.split(" "):
        wide = len(font.image(word))
        if line and wide > room:
            yield line
            line, room = "", width
        if wide > width:
            for letter in word:
                wide = len(font.image(letter))
                if wide > room:
                    yield line
                    line, room = "", width
                line += letter
                room -= wide
            word, wide = "", 0
        line += word + " "
        room -= wide + len(SPACE)
    yield line


def portions(font: Font, sentences: Iterable[str]) -> Iterator[str]:
    """The sentences, with any that is longer than a page cut into pages."""
    for sentence in sentences:
        lines: list[str] = []
        for line in lines_of(font, sentence) if sentence else ():
            if len(lines) == BODY:
                yield "".join(lines).strip(" ")
                lines = []
            lines.append(line)
        if lines:
            yield "".join(lines).strip(" ")


class Leaf:
    """What one page has of a card: some lines of its text, and the lines of some answers."""

    def __init__(self, lines: list[str]) -> None:
        self.lines = lines
        self.answers: list[tuple[int, list[str]]] = []  # each with its number, from 0
        self.rows = len(lines)

    def set_in_type(self, font: Font, page: Page) -> Iterator[None]:
        """Give the `page` its rows. It keeps its headline only if there is room."""
        rows = []
        for line in self.lines:
            rows.append(font.image(line)[:WIDTH])
            yield
        for number, lines in self.answers:
            assert page.choices
            mark = page.choices.mark if number == page.choices.marked else ""
            margin = font.image(str(number + 1) if page.choices.numbered else mark)
            for line in lines:
                rows.append(((margin + bytes(_MARGIN))[:_MARGIN] + font.image(line))[:WIDTH])
                margin = b""
                yield
        if len(rows) > BODY:
            page.head, page.body = rows[:2], rows[2:]
        else:
            page.body = rows


def leaves_of(font: Font, text: str, answers: list[str]) -> Generator[None, None, list[Leaf]]:
    """The answers follow the text on its last page if they all fit there, and else stand apart."""
    lines = yield from _gathered(lines_of(font, text))
    leaves = [Leaf(lines[at : at + BODY]) for at in range(0, len(lines), BODY)]
    set_out = []
    for answer in answers:
        set_out.append((yield from _gathered(lines_of(font, answer, WIDTH + 1 - _MARGIN))))
    if leaves[-1].rows + sum([len(lines) for lines in set_out]) > _MOST_ROWS:
        leaves.append(Leaf([]))
    for number, lines in enumerate(set_out):
        if leaves[-1].rows + len(lines) > _MOST_ROWS:
            leaves.append(Leaf([]))
        leaves[-1].answers.append((number, lines))
        leaves[-1].rows += len(lines)
    return leaves


def _gathered(lines: Iterator[str]) -> Generator[None, None, list[str]]:
    gathered = []
    for line in lines:
        gathered.append(line)
        yield
    return gathered
