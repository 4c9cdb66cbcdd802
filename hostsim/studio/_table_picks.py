"""The keys of a table that are picked and not typed: what there is to pick, and what is picked.

Where a key is left out, what is picked is what the table then does.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import permutations
from typing import NamedTuple

from babel import Locale, UnknownLocaleError

from hostsim.authoring.editing.exhibit import Exhibit, files_of_kind
from hostsim.authoring.editing.keys import Address, as_list
from hostsim.authoring.translating.languages import spoken
from hostsim.files.board import SHIPPED
from hostsim.files.board.model import BoardFile
from hostsim.files.schema import tidy_choice, tidy_key
from hostsim.files.table.model import PICO_PINS
from hostsim.files.table.picos import PICOS
from hostsim.files.words import WordFile, shipped_words
from hostsim.studio._fields import Choices

_PINS = {f"GP{number}": f"GP{number}" for number in PICO_PINS}
_ORDERS = ["".join(order) + white for white in ("", "W") for order in permutations("GRB")]
_FIXED_CHOICES: dict[tuple[str, ...], dict[str, str]] = {
    ("pico",): {key: model.name for key, model in PICOS.items()},
    ("leds", "order"): {order: order for order in _ORDERS},
    ("display", "address"): {str(n): f"0x{n:02X}" for n in (0x3C, 0x3D, *range(0x08, 0x78))},
    **{("pins", part): {"none": "Not fitted"} | _PINS for part in ("menu", "staff", "piezo")},
}


class Pick(NamedTuple):
    choices: Choices
    texts: list[str]
    fixed: tuple[str, ...] = ()  # ticks that cannot be taken off


def table_pick(exhibit: Exhibit, address: Address) -> Pick | None:
    keys = tuple(tidy_key(str(key)) for key in address.keys)
    if len(keys) == 1 and keys[0] in _OF_THE_GAME:
        return _OF_THE_GAME[keys[0]](exhibit, exhibit.snapshot.get(address))
    if choices := _FIXED_CHOICES.get(keys, _PINS if len(keys) == 2 and keys[0] == "pins" else {}):
        return Pick(list(choices.items()), _of_hardware(exhibit, address, keys))
    return None


def _of_hardware(exhibit: Exhibit, address: Address, keys: tuple[str, ...]) -> list[str]:
    """In the model's own spelling. A value that the model refuses is shown as it stands."""
    section = getattr(exhibit.table, keys[0]) if keys[1:] else exhibit.table
    name, typed = keys[-1], exhibit.snapshot.get(address)
    is_refused = typed is not None and name not in section.model_fields_set
    value = typed if is_refused else getattr(section, name)
    if name == "dice":
        pins = list(map(str, as_list(value)))
        return pins + [""] * (6 - len(pins))
    if value is None:
        return ["" if name == "reset" else "none"]
    return ["" if name == "pico" and typed is None else str(value)]


def _rules(exhibit: Exhibit, typed: object) -> Pick:
    board = exhibit.board
    choices = {name: rule.title or name for name, rule in board.offered.items()}
    return _ticks(choices, exhibit.table.rules_for(board) if typed is None else _tidy(typed))


def _language(exhibit: Exhibit, typed: object) -> Pick:
    return Pick(list(_spoken(exhibit).items()), _tidy(typed)[:1] or [exhibit.table.language])


def _languages(exhibit: Exhibit, typed: object) -> Pick:
    """The one to start in is always there, so it has no box."""
    table = exhibit.table
    others = {code: name for code, name in _spoken(exhibit).items() if code != table.language}
    ticked = spoken(exhibit) if typed is None else _tidy(typed)
    return _ticks(others, [code for code in ticked if code != table.language])


def _board(exhibit: Exhibit, typed: object) -> Pick:
    """Without this game, the table would no longer be this game's. The first is played first."""
    own = exhibit.board_at.file
    ticked = list(map(str, as_list(typed))) or [own]
    fixed = tuple(name for name in ticked if exhibit.folder.name_of(name.strip()) == own)
    files = [name for name in files_of_kind(exhibit.snapshot, BoardFile) if name != own]
    names = {name: f"{name.capitalize()}, as it comes with Gooselight" for name in SHIPPED}
    names |= {name: str(exhibit.snapshot.get(Address(name) / "title") or name) for name in files}
    names |= dict.fromkeys(fixed, f"{exhibit.board.title} (this game)")
    return Pick(
        [(name, names.get(name, name)) for name in dict.fromkeys([*ticked, *names])], ticked, fixed
    )


def _words(exhibit: Exhibit, typed: object) -> Pick:
    ticked = list(map(str, as_list(typed)))
    names = dict.fromkeys([*ticked, *files_of_kind(exhibit.snapshot, WordFile)])
    return Pick([(name, name) for name in names], ticked)


_OF_THE_GAME: dict[str, Callable[[Exhibit, object], Pick]] = {
    "rules": _rules,
    "language": _language,
    "languages": _languages,
    "board": _board,
    "words": _words,
}


def _ticks(choices: dict[str, str], ticked: list[str]) -> Pick:
    """Those that are ticked and not on offer come last, so that they can be taken off."""
    choices = choices | {name: name for name in ticked if name not in choices}
    return Pick(list(choices.items()), [name for name in choices if name in ticked])


def _tidy(typed: object) -> list[str]:
    return [str(tidy_choice(each)) for each in as_list(typed)]


def _spoken(exhibit: Exhibit) -> dict[str, str]:
    own = (exhibit.snapshot.get(Address(name) / "language") for name in exhibit.word_names)
    codes = [*shipped_words(), *(code for each in own for code in _tidy(each))]
    return {code: _name_of(code) for code in codes}


@cache
def _name_of(code: str) -> str:
    with suppress(ValueError, UnknownLocaleError):
        return Locale.parse(code, sep="-").get_display_name("en") or code
    return code
