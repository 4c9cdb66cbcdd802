"""What `check` says of a game's files, with each message at the address of its cause."""

import os
import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from hostsim.authoring.checking import check
from hostsim.authoring.editing.keys import Address, keys_in
from hostsim.errors import BadInput, collect_doubts

_KEY = re.compile(r"([\w-]+(?:\[\d+\]|\.[^.:\[]+)*): ")
_VERB = re.compile(r"(is|has|asks|gives|lists|holds|begins|needs|leaves|takes|cannot) ")
_WHICH_CARD = re.compile(r' \(Card \d+ is ".*"\)$')  # the address says that
_NO_GLYPH = re.compile(r"(?i)the display cannot show .* It has no glyph for (.*)\. Reword it .*")
_TOO_LONG = re.compile(r'^(".*"|This) does not fit on the display')
DISPLAY = "lit table's little screen"


class Finding(NamedTuple):
    address: Address
    message: str
    is_mistake: bool  # or else only a doubt


def findings_of(folder: Path, names: Collection[str], *checks: tuple[str, str]) -> list[Finding]:
    """Each of `checks` is a file and its table, or "". Those after a mistake would repeat it."""
    found = []
    for name, table in checks:
        mistakes = []
        with collect_doubts(lambda doubt: None) as doubts:
            try:
                check(str(folder / name), folder / table if table else None)
            except BadInput as error:
                mistakes = re.split(r"\n(?! )", str(error))
        for message in (*mistakes, *doubts):
            address, text = _placed(message.replace(f"{folder}{os.sep}", ""), name, names)
            found.append(Finding(address, text, message in mistakes))
        if mistakes:
            break
    return list(dict.fromkeys(found))


def _placed(message: str, file: str, names: Collection[str]) -> tuple[Address, str]:
    """A table passes on the messages of the files that it names, behind its own name and key."""
    any_name = "|".join(re.escape(str(Path(name))) for name in names)
    while named := re.match(rf"(?:board: |words: )?({any_name}): (?:warning: )?", message):
        file, message = Path(named[1]).as_posix(), message[named.end() :]
    key = _KEY.match(message)
    return Address(file, keys_in(key[1]) if key else ()), beside_it(
        message[key.end() if key else 0 :]
    )


def beside_it(message: str) -> str:
    """A message for the place of its cause, where it need neither name nor quote that."""
    if lacking := _NO_GLYPH.fullmatch(message := _WHICH_CARD.sub("", message)):
        signs = " ".join(re.findall(r'"([^"\ufe0f\u200d])" \(U', lacking[1])) or "one of its signs"
        return f"The {DISPLAY} has only letters and common signs. Take out {signs}"
    message = _TOO_LONG.sub(f"is too long for the {DISPLAY}", message)
    return f"This {message}" if _VERB.match(message) else message[:1].upper() + message[1:]
