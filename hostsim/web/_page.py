"""Gathers the files that show a table, whether it plays in the page or is mirrored there."""

import html
import json
import re
from pathlib import Path
from typing import NamedTuple

from hostsim.drive.compiler import Drive
from hostsim.files.words.phrasebook import Phrasebook
from hostsim.progress import progress
from hostsim.web._data import Json, language_data, page_data
from hostsim.web._fonts import font_files
from hostsim.web._scripts import literal, script_settings, versioned
from hostsim.web._sheets import Grade, draw_sheets, thumbnails

Files = dict[str, bytes]  # by path, with forward slashes

_PAGE = Path(__file__).with_name("page")


class Shown(NamedTuple):
    files: Files  # all but data.js
    data: Json
    languages: dict[str, bytes]  # a script for each, which adds to the data


def shown(drive: Drive, grade: Grade) -> Shown:
    found = drive.contents
    sheets, layers = drawn = draw_sheets(found, grade)
    small = thumbnails(found, drawn) if found.boards[1:] else {}
    addresses = {path: versioned(path, picture) for path, picture in sheets.items()}
    addressed = {
        edition: {rules: [addresses[path] for path in paths] for rules, paths in by_rules.items()}
        for edition, by_rules in layers.items()
    }
    data = page_data(found) | {"thumbnails": [versioned(*each) for each in small.items()]}
    languages = {code: language_data(found, code, addressed) for code in found.languages}
    with progress("Cutting down the typefaces"):
        fonts = font_files([json.dumps([data, languages], ensure_ascii=False), *drive.font.texts])
    licence = {"licenses/gooselight.txt": drive.files["licenses/gooselight.txt"]}
    scripts = {code: _language_script(code, each) for code, each in languages.items()}
    return Shown(_own_files() | sheets | small | fonts | licence, data, scripts)


def _language_script(code: str, language: Json) -> bytes:
    parts = {f"data.{part}": language[part] for part in ("words", "english")}
    parts |= {f"data.boards[{n}].editions": each for n, each in enumerate(language["editions"])}
    return script_settings({f"{at}[{literal(code)}]": literal(part) for at, part in parts.items()})


def _own_files() -> Files:
    paths = (path for path in _PAGE.rglob("*") if path.is_file() and path.name[0] != ".")
    return {path.relative_to(_PAGE).as_posix(): path.read_bytes() for path in paths}


def finished(files: Files, drive: Drive) -> Files:
    """Each HTML file gets the first board's title, its language, and versioned addresses."""
    found = drive.contents
    words = Phrasebook(found.boards[0], found.languages[0], found.word_files)

    def address(link: re.Match[str]) -> str:
        return versioned(link[0], files[link[0]]) if link[0] in files else link[0]

    def filled(page: str) -> str:
        page = re.sub(r'(?:(?<= src=")|(?<= href="))[^"]+', address, page)
        page = re.sub(r'(<html[^>]* lang=")[^"]*', rf"\g<1>{words.language}", page, count=1)
        title = f"<title>{html.escape(words.title)}</title>"
        return re.sub(r"<title>[^<]*</title>", lambda _: title, page, count=1)

    return {
        path: filled(content.decode()).encode() if path.endswith(".html") else content
        for path, content in sorted(files.items())
    }
