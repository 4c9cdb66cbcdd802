"""Word files in six wide alphabets, made by machine from the English, for a table of eight."""

import re
from collections.abc import Iterable
from itertools import cycle
from pathlib import Path
from typing import Any

import tomlkit

from hostsim.drive.font import glyph
from hostsim.files.board.model import BoardFile
from hostsim.files.words.keys import display_keys
from hostsim.files.words.plurals import forms_in

ALPHABETS = {
    "el": ("Ελληνικά", "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ"),
    "uk": ("Українська", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"),
    "hu": ("Magyar", "aábcdeéfghiíjklmnoóöőprstuúüűvz"),
    "pl": ("Polski", "aąbcćdeęfghijklłmnńoóprsśtuwyzźż"),
    "tr": ("Türkçe", "abcçdefgğhıijklmnoöprsştuüvyzâîû"),
    "ru": ("Русский", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"),
}
_SLOT_OR_LETTER = re.compile(r"\{\w+\}|[A-Za-z]")


def _width(letter: str) -> int:
    return len(glyph(letter) or ())


class _Disguise:
    """Each letter becomes the alphabet's next that is no wider, so that a text still fits."""

    def __init__(self, alphabet: str) -> None:
        self._turns = cycle(alphabet)
        self._most = len(alphabet)

    def __call__(self, text: str) -> str:
        return _SLOT_OR_LETTER.sub(lambda found: self._letter(found[0]), text)

    def _letter(self, english: str) -> str:
        for _ in range(self._most if len(english) == 1 else 0):
            letter = next(self._turns)
            letter = letter.upper() if english.isupper() else letter
            if len(letter) == 1 and _width(letter) <= _width(english):
                return letter
        return english if len(english) > 1 else ""


def _words(language: str, name: str, board: BoardFile) -> dict[str, Any]:
    own_name, alphabet = ALPHABETS[language]
    disguised = _Disguise(alphabet)
    words: dict[str, Any] = {"language": language}
    for key in display_keys().values():
        texts = key.english_texts
        value: object = disguised(texts[-1])
        if key.counted:
            value = {form: disguised(texts[-1]) for form in forms_in(language)}
        elif len(texts) > 1:
            value = [disguised(text) for text in texts]
        words.setdefault(key.section, {})[key.name] = value
    words["choices"]["language_name"] = own_name
    words["pages"]["test_press"] = f"«{alphabet}» {alphabet.upper()}"  # so the font has them all
    squares = {
        str(entry.at[0]): {"name": disguised(entry.name), "story": disguised(entry.story)}
        for entry in board.squares
    }
    return words | {"boards": {name: {"title": disguised(board.title), "squares": squares}}}


def write_word_files(
    folder: Path, board: BoardFile, languages: Iterable[str] = ALPHABETS
) -> list[str]:
    """Return their paths. All six, with English and French, make eight languages."""
    paths = {language: folder / f"{language}.toml" for language in languages}
    for language, path in paths.items():
        path.write_text(tomlkit.dumps(_words(language, board.path.stem, board)), encoding="utf-8")
    return [str(path) for path in paths.values()]
