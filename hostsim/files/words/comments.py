"""Reads the comments of a word file, by the heading and key that each belongs to."""

import re
from collections.abc import Iterable, Iterator

from hostsim.files.schema import tidy_key
from hostsim.files.toml_file import TEXT_OR_COMMENT

OURS = ":"  # follows the # of each comment that `words` writes afresh every time
ENGLISH = "English: "

Comment = tuple[str, str, bool]


def place_of(heading: str, key: str = "") -> str:
    """One name for a place in a file, however its heading and its key share the path."""
    return tidy_key(re.sub(r"""["'\s]""", "", ".".join(filter(None, (heading, key)))))


def comments_in(text: str) -> Iterator[Comment]:
    """Each (place, comment, whether it shares that line). One on its own line belongs to what
    comes next, or to "" at the end."""

    def on_one_line(found: re.Match[str]) -> str:
        return found[0] if found[0].startswith("#") else re.sub(r"[#=\n]", " ", found[0])

    heading, waiting = "", list[str]()
    for line in TEXT_OR_COMMENT.sub(on_one_line, text).split("\n"):
        code, mark, comment = (part.strip() for part in line.partition("#"))
        if found := re.fullmatch(r"\[([^,\]]+)\]", code):
            heading, key = found[1], ""
        elif "=" in code:
            key = code.partition("=")[0]
        else:
            waiting += [comment] * bool(mark)
            continue
        place = place_of(heading, key)
        yield from ((place, each, False) for each in waiting)
        waiting = []
        if mark:
            yield place, comment, True
    yield from (("", each, False) for each in waiting)


def noted_english(comments: Iterable[Comment]) -> dict[str, str]:
    """By place: the English that `words` last wrote above that text, as a TOML value."""
    opening = f"{OURS} {ENGLISH}"
    return {at: said.removeprefix(opening) for at, said, _ in comments if said.startswith(opening)}
