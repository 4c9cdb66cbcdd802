"""A page of text. Modes hand one over, and the OLED or any other screen shows it in its own way."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

BODY = 5  # rows between the headline and the foot, on the smallest screen


class Choices:
    """A menu's (label, value) entries. `numbered` ones can be picked with the dice buttons."""

    def __init__(
        self, entries: Sequence[tuple[str, str]], marked: int | None, mark: str, numbered: bool
    ) -> None:
        self.entries = entries
        self.marked = marked
        self.mark = mark
        self.numbered = numbered


class Dice:
    """Dice that lie still, or that are at some `moment` of their tumble, from 1 to TUMBLES."""

    TUMBLES = 4

    def __init__(self, faces: Sequence[int], moment: int = 0) -> None:
        self.faces = faces
        self.moment = moment


class Page:
    """Under the headline come any columns, sentences, choices and dice, and then the foot.

    A screen that is short of room keeps the sentences of the lowest `ranks`. A page that is
    `adrift` has only a headline or sentences, and never shows twice in one place.
    """

    def __init__(
        self,
        headline: str = "",
        sentences: Sequence[str] = (),
        foot: str = "",
        *,
        ranks: Sequence[int] = (),
        columns: Sequence[Sequence[str]] = (),
        choices: Choices | None = None,
        dice: Dice | None = None,
        adrift: bool = False,
    ) -> None:
        self.headline = headline
        self.sentences = sentences
        self.foot = foot
        self.ranks = ranks or [0] * len(sentences)
        self.columns = columns  # rows of two or three cells
        self.choices = choices
        self.dice = dice
        self.adrift = adrift
        self.folio = ""  # such as "2/3", beside the foot
        # The OLED's rows for the headline and the body, once set. The foot may go on changing.
        self.head: list[bytes] = []
        self.body: list[bytes] = []

    def retitle(self, headline: str) -> None:
        self.headline = headline
        self.head = []
