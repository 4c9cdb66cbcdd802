"""A throw in words and in light. The code for both is on loan, and play reaches it from here."""

from __future__ import annotations

from gooselight import loans

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator, Sequence

    from gooselight.rules import Event, Position
    from gooselight.show.lights import Scene
    from gooselight.show.sounds import Tune
    from gooselight.show.story import Teller


def tell(
    teller: Teller,
    before: Position,
    after: Position,
    dice: Sequence[int],
    happened: list[Event],
    with_history: bool,
) -> Generator[None, None, tuple[str, list[tuple[int, str]]]]:
    """Return the headline, and each sentence with its rank."""
    yield from loans.THROWS.load()
    if before.drawn and not after.drawing:
        yield from loans.CARD_STORY.load()
        from gooselight.show.card_story import CardStory as Story
    else:
        from gooselight.show.result import Story  # type: ignore[assignment]

    story = Story(teller, before, after, happened)
    sentences = []
    for rank, sentence in story.sentences(dice, with_history):
        if sentence:
            sentences.append((rank, sentence))
        yield
    headline = story.headline()
    if before.drawn:
        loans.CARD_STORY.unload()
    loans.collect()  # setting them in type may take all of the free heap
    yield
    return headline, sentences


def beats(
    squares: list[int], happened: list[Event], last: int, still: bool
) -> Iterator[tuple[Scene, Tune, int]]:
    from gooselight.show.beats import beats

    return beats(squares, happened, last, still)
