"""An exhibit's board and word files, in a state to be worded whatever mistakes they have."""

from functools import lru_cache
from typing import Any, TypeVar

from hostsim.authoring.editing.exhibit import Exhibit, leniently
from hostsim.authoring.editing.keys import Address, as_list, value_at
from hostsim.files.board.cards import MOST_ANSWERS, Answer, CardEntry, deck_key
from hostsim.files.board.history import Detail
from hostsim.files.board.model import BoardFile, SquareEntry
from hostsim.files.schema import Section, tidy_choice, tidy_key
from hostsim.files.words import AREAS, BEYOND_THE_DISPLAY, WordFile, word_mistakes

_S = TypeVar("_S", bound=Section)
_UNWRITTEN = "…"


def board_key(exhibit: Exhibit) -> tuple[str, str]:
    """Under which a word file speaks of its board."""
    return "boards", str(tidy_choice(exhibit.board_path.stem))


@lru_cache(maxsize=2)
def worded_board(exhibit: Exhibit) -> BoardFile:
    """A faulty card, answer or detail keeps its place, by which its translation is found."""
    board, data = exhibit.board, exhibit.snapshot.get(exhibit.board_at)
    cards = [_card(each) for each in as_list(value_at(data, ("cards",)))]
    decks = {deck_key(card.deck) for card in cards}

    def playable(entry: SquareEntry) -> SquareEntry:
        lost = {"draw": ""} if entry.draw and deck_key(entry.draw) not in decks else {}
        at = [each for each in entry.at if board.start <= each <= board.last]
        return entry.model_copy(update={"at": at, **lost})

    squares = [each for each in map(playable, filter(None, exhibit.entries)) if each.at]
    details = [_kept(Detail, each, "name") for each in as_list(value_at(data, ("details",)))]
    return board.model_copy(update={"cards": cards, "squares": squares, "details": details})


def _card(data: object) -> CardEntry:
    answers = as_list(value_at(data, ("answers",)))[:MOST_ANSWERS]
    card = _kept(CardEntry, data, "text", "deck")
    if len(card.answers) == len(answers):
        return card
    return card.model_copy(update={"answers": [_kept(Answer, each, "text") for each in answers]})


def _kept(model: type[_S], data: object, *needed: str) -> _S:
    kept = leniently(model, data, dict.fromkeys(needed, _UNWRITTEN))
    assert kept
    return kept


@lru_cache(maxsize=2)
def word_files(exhibit: Exhibit) -> dict[str, WordFile]:
    """By name, in the table's order. Each is without the texts that it has wrong."""
    files = {name: word_file(exhibit, name) for name in exhibit.word_names}
    return {name: file for name, file in files.items() if file}


def word_file(exhibit: Exhibit, name: str) -> WordFile | None:
    file = leniently(WordFile, exhibit.snapshot.get(Address(name)))
    if not file:
        return None
    file._path = exhibit.folder.path / name
    if not any(word_mistakes(file)):
        return file

    def sound(section: str) -> dict[str, Any]:
        return {
            key: value
            for key, value in getattr(file, section).items()
            if not any(word_mistakes(file_of(file.language, section, tidy_key(key), value)))
        }

    return file.model_copy(update={each: sound(each) for each in (*AREAS, *BEYOND_THE_DISPLAY)})


def file_of(language: str, section: str, key: str, value: object) -> WordFile:
    """A word file with one text, by which to judge that alone."""
    return WordFile(language=language).model_copy(update={section: {key: value}})
