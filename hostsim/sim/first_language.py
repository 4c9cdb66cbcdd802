"""The language in which `play` begins when it has no table file."""

import json
import locale
import warnings
from contextlib import suppress

from gooselight.drive import TABLE
from gooselight.storage.journal import BLANK, SOUND
from gooselight.storage.ledger import Ledger
from gooselight.storage.packing import unpack_settings
from gooselight.table.settings import Settings
from hostsim.drive.compiler import Drive, settings_mark
from hostsim.sim.pico.standins.flash import SIZE


def computers_language() -> str:
    """Without its region, so "nl" in Belgium too. It is English if the computer names none."""
    # Unlike its successors, this call asks Windows too. Python 3.15 withdraws its deprecation.
    with warnings.catch_warnings(action="ignore"), suppress(ValueError):
        code, _ = locale.getdefaultlocale(("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
        return (code or "en").partition("_")[0]
    return "en"


def beginning_in(language: str, drive: Drive, journal: bytes | None) -> bytes | None:
    """`journal`, with `language` chosen if the table has it and nothing is chosen yet.

    A save from when this table spoke only English stays in English, and keeps its settings.
    """
    flash = bytearray(journal or b"\xff" * SIZE)
    ledger, languages = Ledger(flash), drive.contents.languages
    defaults = json.loads(drive.files[f"data/{TABLE}"])["settings"]
    if ledger.state not in (BLANK, SOUND) or unpack_settings(ledger.settings, defaults["mark"]):
        return journal
    settings = Settings(defaults, ledger)
    if older := unpack_settings(ledger.settings, settings_mark(drive.contents.table, ["en"])):
        vars(settings).update(older)
    elif language in languages and not ledger.game:
        settings.language = languages.index(language)
    settings.save()
    return bytes(flash)
