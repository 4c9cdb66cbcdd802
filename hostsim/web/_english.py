"""Finds what is still in English on a page in another language."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from hostsim.files.board.history import WORDED
from hostsim.files.board.model import BoardFile
from hostsim.files.prose import paragraphs_of
from hostsim.files.table import Contents
from hostsim.files.words import files_in, tied
from hostsim.files.words.keys import stands_in_english
from hostsim.files.words.locales import known_locale
from hostsim.files.words.phrasebook import Phrasebook
from hostsim.view.desktop.shown import shown_keys, standard_keys
from hostsim.web._words import SECTIONS

_OF_THE_RULES = ("sheet", "signs", "rules")
_WORD = re.compile(r"[^\W\d_]+")
_SLOT = re.compile(r"\{\w+\}")
_BREAK = re.compile(rf"{_SLOT.pattern}|(?<=[.!?…])\s")


class English(NamedTuple):
    keys: list[str]  # of the page's own texts
    phrases: list[str]  # to be sought within any text, the longest first


def english_in(found: Contents, code: str) -> English:
    """A phrase that the language has too, as French has "Question", is not taken for English."""
    if _is_english(code):
        return English([], [])
    wording, lacking = _wording(found, code)
    english = list(_strings([wording[key] for key in lacking]))
    own = list(_strings([text for key, text in wording.items() if key not in lacking]))
    for board in found.boards:
        left = _untranslated(found, board, code) if _written_in(found, board) == "en" else set()
        english += left
        own += _board_texts(Phrasebook(board, code, found.word_files)) - left - set(english)
    native = _bare(" | ".join(_SLOT.sub("|", text) for text in own))
    phrases = {phrase for phrase in _phrases(english) if _bare(phrase) not in native}
    return English(
        sorted(key for key in lacking if key.partition(".")[0] in SECTIONS),
        sorted(phrases, key=lambda phrase: (-len(phrase), phrase)),
    )


def language_doubts(found: Contents) -> Iterator[str]:
    """For each language, how many texts a visitor would meet in another."""
    has_cards = any(board.cards for board in found.boards)
    unshown = standard_keys().keys() - shown_keys(found.table, found.boards)
    for code in found.languages:
        counts = []
        if not _is_english(code):
            lacking = {
                key
                for key in _wording(found, code)[1]
                if key.removeprefix("display.") not in unshown
                if has_cards or not stands_in_english(key)
            }
            counts.append((len(lacking), "the page", "en"))
        for board in found.boards:
            if (written := _written_in(found, board)) != _base(code):
                counts.append((len(_untranslated(found, board, code)), board.title, written))
        said = [
            f"{count:,} text{'s' * (count > 1)} of {whose} in {_name(language)}"
            for count, whose, language in counts
            if count
        ]
        if said:
            leave_out = ", or list `languages` without it" * (code != found.table.language)
            yield (
                f"languages: a visitor who reads {_name(code)} will meet {', and '.join(said)}. "
                f"Translate with `gooselight words {code}`{leave_out}."
            )


def _base(code: str) -> str:
    return code.partition("-")[0]


def _is_english(code: str) -> bool:
    return _base(code) == "en"


def _name(code: str) -> str:
    locale = known_locale(code)
    return (locale and locale.english_name) or code


def _wording(found: Contents, code: str) -> tuple[dict[str, object], set[str]]:
    """The texts of no one board, and the keys of those on the page that are not translated."""
    wording, lacking = Phrasebook(found.boards[0], code, found.word_files).page_wording()
    shown = (*SECTIONS, *_OF_THE_RULES)
    wording = {key: text for key, text in wording.items() if key.partition(".")[0] in shown}
    return wording, lacking & set(wording)


def _board_texts(book: Phrasebook) -> set[str]:
    """Less the names that the display gives to unnamed squares, and facts such as a maker."""
    board = book.board
    texts = [book.title, book.credit, book.note, *book.transcription.values()]
    texts += [phrase.text for phrase in book.display.runs["squares"] if phrase.area != "unnamed"]
    texts += [book.about(entry.at[0]) for entry in board.squares]
    texts += [getattr(book.original, key) for key in WORDED]
    for detail in book.details("traced"):
        texts += detail.name, detail.about
    for rule in (book.house_rule(each.name) for each in board.house_rules):
        texts += rule.title, rule.about
    return {_spaced(text) for text in texts if _WORD.search(text)}


def _untranslated(found: Contents, board: BoardFile, code: str) -> set[str]:
    files = files_in(code, found.word_files)
    given = _strings([about[1].model_dump() for file in files if (about := file.about(board))])
    shown = _board_texts(Phrasebook(board, code, found.word_files))
    return shown - {_spaced(tied(text)) for text in given}


def _written_in(found: Contents, board: BoardFile) -> str:
    """A board file does not say. It is taken to be in whichever of the table's languages has
    the most of its words, and in the first of them if nothing tells."""
    if board.is_shipped:
        return "en"
    words = _WORD.findall(" ".join(_board_texts(Phrasebook(board))).lower())

    def known(code: str) -> int:
        wording, lacking = _wording(found, code)
        own = _strings([text for key, text in wording.items() if key not in lacking])
        vocabulary = set(_WORD.findall(_SLOT.sub(" ", " ".join(own)).lower()))
        return sum(word in vocabulary for word in words)

    return _base(max([*found.languages, "en"], key=known))


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from _strings(each)


def _spaced(text: str) -> str:
    return " ".join(" ".join(paragraphs_of(text)).split())


def _phrases(texts: Iterable[str]) -> Iterator[str]:
    """Each sentence or stretch between slots, from its first letter to its last letter or digit."""
    for text in texts:
        for part in _BREAK.split(_spaced(re.sub(r"(?<=\})~|~(?=\{)", " ", text))):
            if found := re.search(r"[^\W\d_].*[^\W_]", part):
                yield found[0]


def _bare(text: str) -> str:
    """With a space on each side of every word, so that only whole words are found in it."""
    return f" {' '.join(re.findall(rf'{_WORD.pattern}|[|]', text))} "
