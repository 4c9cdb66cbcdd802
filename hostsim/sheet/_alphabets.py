"""Refuses a word file in a script that the sheet's type lacks."""

from collections.abc import Iterator, Mapping
from typing import Any

from hostsim.files.board.model import BoardFile
from hostsim.files.schema import first_few, refuse
from hostsim.files.words import WordFile
from hostsim.files.words.scripts import foreign_script

# The label warns of these, and screens can show them.
_NOT_ON_THE_SHEET: dict[str, Any] = dict.fromkeys(("object", "transcription", "details"), True)
_NOT_ON_THE_SHEET["squares"] = {"__all__": {"about"}}


def refuse_other_scripts(file: WordFile, board: BoardFile) -> None:
    """Of all that `file` says, but for what it says of other boards."""
    said = file.model_dump(exclude={"boards"})
    if about := file.about(board):
        said["boards"] = {board.path.stem: about[1].model_dump(exclude=_NOT_ON_THE_SHEET)}
    found = (f"{key}: {why}" for key, text in _texts(said) if (why := foreign_script(text)))
    if mistakes := first_few(found):
        refuse(file.path, mistakes)


def _texts(value: object, key: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, Mapping):
        for name, inner in value.items():
            yield from _texts(inner, f"{key}.{name}" if key else name)
    elif isinstance(value, list):
        for inner in value:
            yield from _texts(inner, key)
