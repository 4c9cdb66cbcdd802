"""What the display should show: a headline, five rows of text and a foot."""

from __future__ import annotations

from gooselight.show.font import SPACE, WIDTH, Font, centred, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator, Sequence

BODY = 5
DIE = 32  # pixels each way in a picture of a die
_RULE = b"\x10\0" * (WIDTH // 2)
POSES = 3  # upright, and tipped each way


class Screen:
    def __init__(self, font: Font, dice: bytes) -> None:
        self.font = font
        self._dice = dice
        self.rows = [b""] * 8

    def put(self, head: list[bytes], body: list[bytes], foot: bytes) -> None:
        """A body that leaves room is ruled off from the foot."""
        blank = [b""] * (BODY - 1 - len(body))
        self.rows = head + (body + blank + [_RULE])[:BODY] + [centred(foot)]

    def page(self, headline: str, paragraphs: Sequence[str], foot: str) -> Iterator[None]:
        """Show the paragraphs under a headline."""
        body = yield from self.fit([(0, text) for text in paragraphs])
        head = self.font.headline(headline)
        yield
        self.put(head, body, self.font.image(foot))

    def fit(self, sentences: Sequence[tuple[int, str]]) -> Generator[None, None, list[bytes]]:
        """Rows for as many of the (rank, sentence) as fit, in order. Low ranks are kept first.

        Sentences start a row each, as far as there is room.
        """
        images = [b""] * len(sentences)
        rows: list[bytes] = []
        for _, index in sorted([(rank, index) for index, (rank, _) in enumerate(sentences)]):
            images[index] = self.font.image(sentences[index][1])
            yield
            run_on = wrap(SPACE.join([image for image in images if image]))
            if len(run_on) > BODY and rows:
                images[index] = b""
            else:
                rows = run_on
        images = [image for image in images if image]
        for joined in range(1, len(images)):
            yield
            apart = wrap(SPACE.join(images[:joined]))
            for image in images[joined:]:
                apart += wrap(image)
            if len(apart) <= BODY:
                return apart
        return rows

    def dice(self, faces: Sequence[int], pose: int, gap: int) -> None:
        """Draw the dice in the body, `gap` pixels apart."""
        size = DIE * DIE // 8
        starts = [
            ((face - 1) * POSES + (pose and (pose + n) % 2 + 1)) * size
            for n, face in enumerate(faces)
        ]
        for row in range(DIE // 8):
            slices = [self._dice[start + row * DIE : start + (row + 1) * DIE] for start in starts]
            self.rows[2 + row] = centred(bytes(gap).join(slices))[:WIDTH]
