"""What `check` says of a game's files, with each message at the address of its cause."""

import os
import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from hostsim.authoring.checking import check
from hostsim.authoring.editing.form_wording import beside_it
from hostsim.authoring.editing.keys import Address, keys_in
from hostsim.errors import BadInput, collect_doubts

_KEY = re.compile(r"([\w-]+(?:\[\d+\]|\.[^.:\[]+)*): ")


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
