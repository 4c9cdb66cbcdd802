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
DISPLAY = "lit table's little screen"
# What a message tells a reader to type, as it is done where there is nothing to type.
_IN_A_FORM = {
    r'^".*" does not fit on the display': f"is too long for the {DISPLAY}",
    r"give one answer right = true": "tick the right answer",
    r"remove every right = true": "untick them all",
    r"Add \[\[cards\]\] with deck = .*": "Write some under “Quiz questions and cards”.",
    r"Give a square draw = .*, or": "Add some squares to it, or",
    r"^\w+( and \w+)+ exclude each other.*": "These rules cannot go together. Remove one.",
    r"Remove its effects": "Remove its rules",
    r"Answers are shown in the file's order, so move some of them": "Mix them up",
}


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
    if key := _KEY.match(message):
        return Address(file, keys_in(key[1])), beside_it(message[key.end() :])
    return Address(file), beside_it(message)


def beside_it(message: str) -> str:
    """A message for the place of its cause, where it need neither name nor quote that."""
    if lacking := _NO_GLYPH.fullmatch(message := _WHICH_CARD.sub("", message)):
        signs = " ".join(re.findall(r'"([^"\ufe0f\u200d])" \(U', lacking[1])) or "one of its signs"
        return f"The {DISPLAY} has only letters and common signs. Take out {signs}"
    for pattern, words in _IN_A_FORM.items():
        message = re.sub(pattern, words, message)
    return f"This {message}" if _VERB.match(message) else message[:1].upper() + message[1:]
