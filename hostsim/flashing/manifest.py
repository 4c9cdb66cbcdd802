"""The list, kept on a drive, of the files that Gooselight wrote there."""

import json
import re
import zlib
from collections.abc import Mapping

MANIFEST = "gooselight-files.json"  # not hidden, so that it is dragged along with the rest
MOST_BYTES = 64_000
_FORMAT = 1
# No "..", drive letter or backslash, nor the trailing dot and "~1" by which FAT has aliases.
_NAME = r"[A-Za-z0-9_]([A-Za-z0-9_.-]{0,62}[A-Za-z0-9_])?"
_PATH = re.compile(rf"{_NAME}(/{_NAME}){{0,7}}")

# By path, the fingerprints that mark a file as Gooselight's: two while it is being replaced.
Manifest = Mapping[str, list[str]]


def fingerprint(content: bytes) -> str:
    """Size and CRC-32, which a Pico can work out without sending the file."""
    return f"{len(content)}:{zlib.crc32(content):08x}"


def size_of(mark: str) -> int:
    return int(mark.partition(":")[0])


def encode(manifest: Manifest) -> bytes:
    return json.dumps({"format": _FORMAT, "files": manifest}, sort_keys=True).encode() + b"\n"


def decode(content: bytes) -> Manifest | None:
    """The sound entries, or None if this is no manifest. Anyone may have written it."""
    try:
        data = json.loads(content)
    except (ValueError, RecursionError):
        return None
    match data:
        case {"format": number, "files": dict(files)} if number == _FORMAT:
            return {
                path: marks
                for path, marks in files.items()
                if _PATH.fullmatch(path) and isinstance(marks, list)
            }
    return None
