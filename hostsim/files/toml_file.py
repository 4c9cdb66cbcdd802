"""Reads a TOML file as people really save it."""

import codecs
import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Any

from hostsim.errors import BadInput

MAX_BYTES = 1_000_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)


def read_text(path: Path) -> str:
    """The file's text, whichever of Notepad's encodings and line ends it has."""
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"{path}: cannot be read: {error.strerror}.") from None
    return decode_text(raw, path)


def decode_text(raw: bytes, path: Path | str) -> str:
    if len(raw) > MAX_BYTES:
        raise BadInput(f"{path}: is larger than 1 MB, the limit. Is it the right file?")
    try:
        text = _decode(raw)
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise BadInput(f"{path}: is not a text file. Save it as plain text, in UTF-8.")
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    return unicodedata.normalize("NFC", re.sub(r"\r+\n|\r", "\n", text))


def _decode(raw: bytes) -> str:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return raw.decode(encoding)
    if b"\0" in raw[:2]:  # UTF-16 with no mark: TOML always opens with an ASCII character
        return raw.decode("utf-16-be" if raw[0] == 0 else "utf-16-le")
    try:
        return raw.decode("utf-8")
    except UnicodeDecodeError:
        return raw.decode("cp1252")


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise BadInput(f"{path}: is not valid TOML: {error}.{_hint(text, str(error))}") from None
    except (RecursionError, ValueError):
        raise BadInput(f"{path}: holds a number or a nest of lists too large to read.") from None


def _hint(text: str, message: str) -> str:
    """The line at fault, and its likely mend."""
    found = re.search(r"at line (\d+)", message)
    lines = text.split("\n")
    line = lines[int(found[1]) - 1] if found else text.rstrip().split("\n")[-1]
    if line.startswith("```"):
        mend = "That mark belongs to the page that this was copied from: delete the line."
    elif re.search(r"[=\[,]\s*[“”‘’«„]", line):
        mend = 'Use straight quotes (") round text, not curly ones.'
    elif re.search(r"[^\S \t]|[\u200b\ufeff]", line):
        mend = "It holds an invisible or no-break space: type the line again."
    elif "overwrite" in message or "twice" in message:
        mend = "This is given twice: remove one, or add the missing [[squares]] line above it."
    elif re.search(r"=\s*(true|false)\b", line, re.IGNORECASE):
        mend = "Write true and false in small letters."
    elif re.search(r"=\s*0\d", line):
        mend = "Write the number without a leading zero."
    elif "\\" in line:
        mend = "Write / or \\\\ in place of a single backslash."
    else:
        mend = 'Write key = value, with text in "quotes" and lists in [brackets].'
    return f"\n  {line.strip()[:100]}\n  {mend}"
