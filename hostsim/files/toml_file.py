"""Reads a TOML file as people really save it."""

import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Any

import chardet

from hostsim.errors import BadInput, abridged, warn
from hostsim.files.paths import on_disk, why_unopened
from hostsim.output import note_input

MAX_BYTES = 1_000_000
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_DOCUMENTS = {
    b"{\\rtf": "rich text (RTF). Save it as plain text. In TextEdit: Format, Make Plain Text.",
    b"%pdf-": "a PDF, not a text file. Is it the right file?",
    b"<!doctype html": "a web page. Download the raw file, or paste its text into a new one.",
}
_MOST_DOTS = 16  # in one key. tomllib needs memory by the square of their number
TEXT_OR_COMMENT = re.compile(
    r'"""(?:\\.?|[^\\])*?(?:"{3,5}|\Z)'
    r"|'{3}.*?(?:'{3,5}|\Z)"
    r'|"(?:\\.|[^"\\\n])*"?'
    r"|'[^'\n]*'?"
    r"|#[^\n]*",
    re.DOTALL,
)
_LISTS = r"squares|details|openings|house_rules|cards|cards\.answers"
_CURLY = 'Use straight quotes (") round text, not curly ones.'
# For a line that is not valid TOML, the first that it matches.
_SLIPS = {
    r"^```": "That mark belongs to the page that this was copied from: delete the line.",
    r"[=\[,]\s*[“”‘’«„]": _CURLY,
    r"""[=\[,]\s*["'][^"']*[“”‘’»]\s*($|[,\]}#])|"[^"]*[“”]\s*$""": _CURLY,
    r"[^\S \t]|[\u200b\ufeff]": "It holds an invisible or no-break space: type the line again.",
    r"""^[^"'#]*[\u2010-\u2015\u2212]""": "That is a word processor's dash. Type a plain -.",
    r"""^[^"'#\[]*=\s*-?\d+,\s*\d""": "A number has no comma. Write 33.33, 1500 or [6, 6].",
    r"=\s*(?!true|false)(?i:true|false)\b": "Write true and false in small letters.",
    r"=\s*0\d": "Write the number without a leading zero.",
    r"(?i)=\s*(yes|no)\s*($|[,}#])": "Write true or false.",
    r"""\}\s*\{|\{.*("|\d|true|false)\s+\w+\s*=""": "A comma is missing between two of these.",
    r",\s*\}": "Remove the comma before the }.",
    r"\{\s*\w+\s*=[^}]*$": "Keep all that is between { and } on one line, and close it.",
    r"\\": "Write / or \\\\ in place of a single backslash.",
    r'=\s*"[^"]*"[^"#]*"': 'There are quotes inside the text. Write each of them as \\".',
    r'=\s*"[^"]*$': 'The text has no closing " on this line. Keep it on one line, and close it.',
    r"=\s*\d+\.?\d*\s*[a-z]+\s*($|#)": "Write the number alone, with no unit.",
    r"\[\s*\d+\s*-\s*\d": "A list has no ranges. Write each number: [4, 5, 6].",
    r"": 'Write key = value, with text in "quotes" and lists in [brackets].',
}


def read_text(path: Path) -> str:
    """The file's text, whichever of Notepad's encodings and line ends it has."""
    note_input(path := on_disk(path))
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise BadInput(why_unopened(path, error, "file", (path.suffix.lower(), ".txt"))) from None
    return decode_text(raw, path)


def decode_text(raw: bytes, path: Path | str) -> str:
    for start, what in _DOCUMENTS.items():
        if raw.lstrip()[: len(start)].lower() == start:
            raise BadInput(f"{path}: is {what}")
    if len(raw) > MAX_BYTES:
        raise BadInput(f"{path}: is larger than 1 MB, the limit. Is it the right file?")
    encoding = encoding_of(raw)
    try:
        text = raw.decode(encoding) if encoding else "\0"
    except UnicodeError:
        raise BadInput(f"{path}: is in an unknown encoding. Save it as text, in UTF-8.") from None
    if "\0" in text:
        raise BadInput(f"{path}: is not a text file. Save it as plain text, in UTF-8.")
    text = re.sub(r"\r+\n|\r", "\n", text.lstrip("\ufeff").removesuffix("\x1a"))
    if encoding == "Windows-1252":
        warn(path, [_code_page_doubt(text.split("\n"))])
    return unicodedata.normalize("NFC", text)


def encoding_of(raw: bytes) -> str | None:
    sample = raw.replace(b"\x1a", b" ")  # DOS's end mark makes a short file look binary
    return chardet.detect(sample, max_bytes=MAX_BYTES, include_encodings=_ENCODINGS)["encoding"]


def _code_page_doubt(lines: list[str]) -> str:
    """Nothing in a file says which old code page it is in, so show a line: a comment if need be."""
    line = min(lines, key=lambda line: (line.isascii(), line.lstrip().startswith("#")))
    return (
        f"line {lines.index(line) + 1}: is not in UTF-8, and was read as Windows-1252: "
        f"{line.strip()[:100]}. Save the file in UTF-8."
    )


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(read_text(path), path)


def parse_toml(text: str, path: Path | str) -> dict[str, Any]:
    bare = TEXT_OR_COMMENT.sub("", text)
    if any(part.count(".") > _MOST_DOTS for part in re.split(r"[=,\n]", bare)):
        raise BadInput(f"{path}: holds a key of more than {_MOST_DOTS} dots. Is it the right file?")
    try:
        data = tomllib.loads(text)
        repr(data)  # a message may quote any value, and Python will not print a huge number
    except tomllib.TOMLDecodeError as error:
        said = abridged(str(error))
        raise BadInput(f"{path}: is not valid TOML: {said}.{_hint(text, str(error))}") from None
    except (RecursionError, ValueError):
        raise BadInput(f"{path}: holds a number or a nest of lists too large to read.") from None
    return data


def _hint(text: str, message: str) -> str:
    """The line at fault, and its likely remedy."""
    found = re.search(r"at line (\d+)", message)
    lines = text.split("\n")
    number = int(found[1]) if found else text.rstrip().count("\n") + 1
    line = lines[number - 1]
    remedy = next(remedy for slip, remedy in _SLIPS.items() if re.search(slip, line))
    if "Unclosed array" in message and re.match(r"""\s*([{"']|\[\[|\w+\s*=[^\[]*$)""", line):
        remedy = "A list is broken above this line. Put a comma after each item, and ] at its end."
    if "overwrite" in message or "twice" in message:
        listed = re.match(rf"\s*\[\s*({_LISTS})\s*\]", line)
        above = re.findall(rf"(?m)^\s*\[\[\s*({_LISTS})\s*\]\]", "\n".join(lines[:number]))
        each = "[[squares]] above each square"
        if listed or (above and above[-1] != "squares"):
            each = f"[[{listed[1] if listed else above[-1]}]] above each"
        remedy = f"This is given twice: remove one, or put {each}."
    return f"\n  {line.strip()[:100]}\n  {remedy}"
