"""Shares a card's texts and answers among as many of the display's pages as they need."""

from __future__ import annotations

from gooselight import loans
from gooselight.show.font import SPACE, WIDTH
from gooselight.show.page import BODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterable, Iterator, Sequence

    from gooselight.show.font import Font
    from gooselight.show.page import Page

    # What one page has: its sentences, and the numbers of its answers, from 0.
    Leaf = tuple[list[str], list[int]]

_MARGIN = 11  # columns, for an answer's number or mark


def _words_of(text: str) -> Iterator[str]:
    """One at a time, since a list of them might find no room in the heap."""
    start = 0
    while (end := text.find(" ", start)) >= 0:
        yield text[start:end]
        start = end + 1
    yield text[start:]


def lines_of(font: Font, text: str, margin: int = 0) -> Iterator[str]:
    """It breaks where `font.wrap` would break the image. Joined, the lines give the text."""
    line, width = "", WIDTH + 1 - margin
    room = width
    for word in _words_of(text):
        wide = font.width(word)
        if line and wide > room:
            yield line
            line, room = "", width
        if wide > width:
            for letter in word:
                wide = font.width(letter)
                if wide > room:
                    yield line
                    line, room = "", width
                line += letter
                room -= wide
            word, wide = "", 0
        line += word + " "
        room -= wide + len(SPACE)
    yield line


def leaves_of(
    font: Font, sentences: Iterable[str], answers: Sequence[tuple[str, str]] = ()
) -> Generator[None, None, list[Leaf]]:
    """A sentence is cut only if it is longer than a page.

    The answers follow on the last page if they all fit there, and else have pages of their own.
    A page of answers has two more rows, for it may give up its headline.
    """
    leaves: list[Leaf] = []
    room = 0
    for sentence in filter(None, sentences):
        lines = yield from _gathered(lines_of(font, sentence))
        for at in range(0, len(lines), BODY):
            portion = lines[at : at + BODY]
            if len(portion) > room:
                leaves.append(([], []))
                room = BODY
            leaves[-1][0].append("".join(portion).strip(" "))
            room -= len(portion)
        if len(lines) > BODY:  # they have made a lot of garbage
            yield
            loans.collect()
    heights = []
    for answer, _ in answers:
        heights.append(len((yield from _gathered(lines_of(font, answer, _MARGIN)))))
    room = room + 2 if sum(heights) <= room + 2 else 0
    for number, height in enumerate(heights):
        if height > room:
            leaves.append(([], []))
            room = BODY + 2
        leaves[-1][1].append(number)
        room -= height
    return leaves


def set_in_type(font: Font, page: Page, answers: list[int]) -> Iterator[None]:
    """Give the `page` the rows of its sentences, and of those of its choices."""
    rows = []
    for sentence in page.sentences:
        for line in lines_of(font, sentence):
            yield
            rows.append(font.image(line)[:WIDTH])
    choices = page.choices
    for number in answers:
        assert choices
        mark = choices.mark if number == choices.marked else ""
        margin = font.image(f"{number + 1})" if choices.numbered else mark)
        for line in lines_of(font, choices.entries[number][0], _MARGIN):
            yield
            rows.append(((margin + bytes(_MARGIN))[:_MARGIN] + font.image(line))[:WIDTH])
            margin = b""
    if len(rows) > BODY:
        page.head, rows = rows[:2], rows[2:]
    page.body = rows


def _gathered(lines: Iterator[str]) -> Generator[None, None, list[str]]:
    yield
    gathered = []
    for line in lines:
        gathered.append(line)
        yield
    return gathered
