"""Finds what is still in English on a page in another language."""

from typing import NamedTuple

from hostsim.files.table import Contents
from hostsim.files.words.phrasebook import Phrasebook
from hostsim.web._words import SECTIONS


class English(NamedTuple):
    keys: list[str]  # of the page's own texts
    phrases: list[str]  # to be sought within any text


def english_in(found: Contents, code: str) -> English:
    if code.partition("-")[0] == "en":
        return English([], [])
    lacking = Phrasebook(found.boards[0], code, found.word_files).page_wording()[1]
    return English(sorted(key for key in lacking if key.partition(".")[0] in SECTIONS), [])
