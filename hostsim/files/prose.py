"""A long text, whose paragraphs are kept however they were typed."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated

from pydantic import BeforeValidator, Field

from hostsim.files.schema import tidy_text

_BREAK = "\n\n"
_LONGEST = 20_000  # characters
_WIDEST_WRAP = 160  # no editor breaks lines that are longer
_SHORT = 0.7  # of the longest line
_SENTENCE_END = re.compile(r"""[.!?…:][\s~"'”’»)\]]*$""")


def paragraphs_of(prose: str) -> list[str]:
    return prose.split(_BREAK) if prose else []


def _tidy_prose(value: object) -> object:
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        value = _BREAK.join(value)
    if not isinstance(value, str):
        return tidy_text(value)
    lines = [str(tidy_text(line)) for line in value.replace("\u2029", _BREAK).splitlines()]
    blocks = re.split(r"\n{2,}", "\n".join(lines).strip())
    if len(blocks) == 1:
        blocks = "".join(_with_breaks(blocks[0].split("\n"))).split(_BREAK)
    return _BREAK.join(block.replace("\n", " ") for block in blocks)


def _with_breaks(lines: list[str]) -> Iterator[str]:
    """With no empty line to go by, a paragraph ends where a line was not ended for lack of room."""
    width = max(map(len, lines))
    is_wrapped = width <= _WIDEST_WRAP and not all(map(_SENTENCE_END.search, lines[:-1]))
    for line, following in pairwise(lines):
        had_room = len(line) + len(following.split()[0]) < _SHORT * width
        ends = not is_wrapped or (had_room and _SENTENCE_END.search(line))
        yield line + (_BREAK if ends else " ")
    yield lines[-1]


Prose = Annotated[str, BeforeValidator(_tidy_prose), Field(max_length=_LONGEST)]
