"""What lies beneath a user's word files in a language that was shipped after they could be written.

Such files may be a translation of their own, which must go on saying what it said.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from hostsim.files.words.keys import display_keys, given_texts, placed_texts, wording_keys
from hostsim.files.words.model import AREAS, BEYOND_THE_DISPLAY, BoardWords, WordFile

_MOST_REWORDED = 1 / 4  # of the display's texts, or of the others
_BUTTONS = {"panel.throw": "THROW", "panel.menu": "MENU"}
_CAPITALS = re.compile(r"\b[A-ZÀ-Þ]{2,}\b")


def beneath(shipped: WordFile, own: Sequence[WordFile]) -> list[WordFile]:
    """Nothing for a translation of their own, or else `shipped` with their names for things."""
    if _is_a_translation(own, shipped):
        return []
    called = {shipped.wording().get(key): _button_name(key, own) for key in _BUTTONS}
    names = {old: new for old, new in called.items() if old and new}
    sections = {
        each: _renamed(getattr(shipped, each), names) for each in AREAS + BEYOND_THE_DISPLAY
    }
    boards = {name: _headed(words, name, own) for name, words in shipped.boards.items()}
    return [shipped.model_copy(update=sections | {"boards": boards})]


def _is_a_translation(own: Sequence[WordFile], shipped: WordFile) -> bool:
    """A text that is only copied from the shipped file does not count."""
    display, wording = given_texts([shipped], shipped.language), shipped.wording()
    given = given_texts(own, shipped.language)
    shown = sum(text != display.get(key) for key, text in given.items())
    beyond = sum(text != wording.get(key) for key, text in _wording(own).items())
    return max(shown / len(display_keys()), beyond / len(wording_keys())) > _MOST_REWORDED


def _wording(files: Iterable[WordFile]) -> dict[str, Any]:
    return {key: text for file in files for key, text in file.wording().items()}


def _button_name(key: str, own: Sequence[WordFile]) -> str:
    """The name on their panel, or else the word in capitals where the English names the button."""
    used = Counter(
        word
        for file in own
        for name, _, text, _ in placed_texts(file, file.language)
        if any(_BUTTONS[key] in english for english in display_keys()[name].english_texts)
        for word in _CAPITALS.findall(text)
    )
    return str(_wording(own).get(key) or max(used, key=used.__getitem__, default=""))


def _renamed(value: Any, names: dict[str, str]) -> Any:  # noqa: ANN401 - as TOML gives it
    if isinstance(value, dict):
        return {key: _renamed(each, names) for key, each in value.items()}
    if isinstance(value, list):
        return [_renamed(each, names) for each in value]
    return _CAPITALS.sub(lambda word: names.get(word[0], word[0]), value)


def _headed(words: BoardWords, name: str, own: Sequence[WordFile]) -> BoardWords:
    """A sheet is headed by their title, if they give one."""
    is_retitled = any(file.boards[name].title for file in own if name in file.boards)
    return words.model_copy(update={"heading": ""}) if is_retitled else words
