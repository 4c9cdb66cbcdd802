"""Edits that are saved together, and undone together."""

import re
import tomllib
from collections.abc import Callable, Mapping
from typing import Any

from hostsim.authoring.editing import toml_text
from hostsim.authoring.editing.keys import Address, as_list, value_at
from hostsim.authoring.editing.snapshot import Snapshot, parsed
from hostsim.errors import BadInput
from hostsim.files.toml_file import MAX_BYTES, encoding_of


class Change:
    """`blanks` has the text with which each of some files begins, should it be missing."""

    def __init__(self, before: Snapshot, blanks: Mapping[str, str]) -> None:
        self.before = before
        self.touched: list[Address] = []  # what must not have been changed by anyone else
        self._blanks = blanks
        self._texts: dict[str, str] = {}

    def text(self, name: str) -> str:
        """With the edits so far."""
        return self._texts.get(name, self._unedited(name))

    def get(self, address: Address) -> Any:  # noqa: ANN401  a file may hold anything
        return value_at(parsed(self.text(address.file), address.file), address.keys)

    def set(self, address: Address, value: object) -> None:
        """None removes the key."""
        self.touched.append(address)
        if value is not None:
            self._edit(address, lambda text: toml_text.with_value(text, address.keys, value))
        elif self.get(address) is not None:
            self._edit(address, lambda text: toml_text.without(text, address.keys))

    def append(self, address: Address, entry: object) -> Address:
        """To the list at `address`. Returns the address of the new entry."""
        place = address / len(as_list(self.get(address)))
        self._edit(place, lambda text: toml_text.with_value(text, place.keys, entry))
        return place

    def note(self, address: Address, opening: str, rest: str) -> None:
        self._edit(address, lambda text: toml_text.with_note(text, address.keys, opening, rest))

    def write(self, name: str, text: str) -> None:
        """A whole file, which need not be valid."""
        self.touched.append(Address(name))
        self._texts[name] = text

    def files(self) -> dict[str, bytes]:
        """Those that have changed, each in the encoding and with the line ends that it had."""
        files = {}
        for name, text in self._texts.items():
            if text != self._unedited(name):
                encoding, mark, line_end = _manner_of(self.before.files.get(name, b""))
                files[name] = (mark + text.replace("\n", line_end)).encode(encoding)
                if len(files[name]) > MAX_BYTES:
                    raise BadInput(f"{name}: would be larger than 1 MB, the limit. Shorten it.")
        return files

    def _unedited(self, name: str) -> str:
        return self.before.text(name) if name in self.before.files else self._blanks.get(name, "")

    def _edit(self, address: Address, edit: Callable[[str], str]) -> None:
        text = self.text(address.file)
        parsed(text, address.file)
        try:
            tomllib.loads(edited := edit(text))
        except (tomllib.TOMLDecodeError, AssertionError):
            raise BadInput(
                f"{address.file}: has something else where this belongs, so nothing was changed. "
                "Put its mistakes right first."
            ) from None
        self._texts[address.file] = edited


def _manner_of(raw: bytes) -> tuple[str, str, str]:
    """A file that is not in Unicode is saved in UTF-8, which can hold whatever is typed."""
    encoding = (encoding_of(raw) or "").lower().removesuffix("-sig") if raw else ""
    if encoding in ("utf-16", "utf-32"):  # these would write their mark in this computer's order
        encoding += "-le" if raw[0] == 0xFF else "-be"
    encoding = encoding if encoding.startswith("utf") else "utf-8"
    text = raw.decode(encoding, "replace")
    line_end = re.search(r"\r\n|\r|\n", text)
    return encoding, "\ufeff" * text.startswith("\ufeff"), line_end[0] if line_end else "\n"
