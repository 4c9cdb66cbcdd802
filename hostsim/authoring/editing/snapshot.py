"""A folder's TOML files as they were at one moment."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from hashlib import sha256
from typing import Any

from hostsim.authoring.editing.keys import Address, value_at
from hostsim.errors import BadInput, collect_doubts
from hostsim.files.toml_file import decode_text, parse_toml


class Snapshot:
    def __init__(self, files: Mapping[str, bytes], names: list[str]) -> None:
        self.files = files  # by their paths from the folder
        self.names = names  # of all that is in the folder itself, pictures too

    @cached_property
    def version(self) -> str:
        return sha256(repr([sorted(self.files.items()), self.names]).encode()).hexdigest()[:16]

    def text(self, name: str) -> str:
        """Empty if there is no such file. Raises BadInput if it is not text."""
        return _text(self.files.get(name, b""), name)

    def data(self, name: str) -> dict[str, Any]:
        """It is shared, so do not change it. Raises BadInput if the file is not TOML."""
        return parsed(self.text(name), name)

    def get(self, address: Address) -> Any:  # noqa: ANN401  a file may hold anything
        """None if there is no such value, or the file cannot be read."""
        try:
            return value_at(self.data(address.file), address.keys)
        except BadInput:
            return None

    def free_name(self, stem: str, suffix: str) -> str:
        """One that nothing in the folder has, even on a disk that ignores capitals."""
        taken = {name.casefold() for name in self.names}
        numbered = (f"{stem}-{n}{suffix}" for n in range(2, len(taken) + 3))
        return next(name for name in (stem + suffix, *numbered) if name.casefold() not in taken)


@lru_cache(maxsize=256)
def _text(raw: bytes, name: str) -> str:
    with collect_doubts(lambda doubt: None):  # the check reports them
        return decode_text(raw, name) if raw else ""


parsed = lru_cache(maxsize=256)(parse_toml)
