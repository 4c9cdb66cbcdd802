"""Finds code in hostsim/ and firmware/ that nothing uses: python -m tools.dead_code

A use in a test does not count. vulture goes by names alone, so it misses dead code whose name is
used for something else. It also passes over variables that begin with an underscore.
"""

import re
import sys
from fnmatch import fnmatchcase
from pathlib import Path

from vulture import Vulture

from gooselight_aliases.table import MEMBERS, MODULES, NAMES

_CHECKED = ("hostsim", "firmware")
_OTHER_USERS = ("dev", "gooselight_aliases")
_REGISTERING_DECORATORS = ["@app.*", "@routes.*", "@pytest.fixture", "@*_validator"]

# What is used where vulture cannot see it, as patterns of "module.name".
_USED_UNSEEN = (
    "gooselight.loans.RESIDENT",  # a test holds the firmware to it
    "hostsim.sim.pico.standins.*",  # they have what CircuitPython has, for any caller
    "hostsim.sim.script.on_*",  # by the name of a script's command
    "hostsim.web.onboard.session.call",  # page/table.js calls these two
    "hostsim.web.onboard.session.must_land_exactly",
    # Sections of a word file, which are read by key.
    "hostsim.files.words.model.headlines",
    "hostsim.files.words.model.teacher",
    "hostsim.files.words.model.lesson",
    "hostsim.files.words.model.unnamed",
    # Settings, which a library reads.
    "*.model_config",
    *(
        f"hostsim.authoring.workbook.writing.{name}"
        for name in (
            *("sheet_state", "creator", "freeze_panes", "ref", "print_title_rows"),
            *("pageSetUpPr", "fitToHeight", "alignment", "number_format"),
        )
    ),
    "hostsim.drawing.plate.useA85",
    "hostsim.drawing.*.attrib",
    "hostsim.front.window.frame.minimum_size",
    "hostsim.front.window.kiosk.grab_keyboard",
    "hostsim.serving.*_exit",
    "hostsim.web._fonts.drop_tables",
    "hostsim.web._fonts.flavor",
)


def released(root: Path) -> set[str]:
    """As patterns. A member may be inherited from any module, so it goes by its name alone."""
    samples = "".join(file.read_text("utf-8") for file in root.glob("tests/samples/names-*.txt"))
    patterns = set()
    for kind, path in re.findall(r"^ +(\w+) ([\w.]+)", samples, re.MULTILINE):
        if kind in ("class", "function", "constant"):
            patterns.add(NAMES.get(path) or _today(path))
        elif kind != "flag":
            moved = MEMBERS[path][1] if path in MEMBERS else path
            patterns.add("*." + moved.rpartition(".")[2])
    return patterns


def _today(path: str) -> str:
    old = max((module for module in MODULES if path.startswith(f"{module}.")), key=len, default="")
    return MODULES.get(old, "") + path.removeprefix(old)


def _in_templates(root: Path) -> set[str]:
    """As patterns: the attributes that the studio's pages ask for."""
    pages = "".join(file.read_text("utf-8") for file in root.glob("hostsim/studio/**/*.html"))
    names = set(re.findall(r"\.(\w+)", pages))
    return {f"hostsim.{package}.*.{name}" for package in ("studio", "authoring") for name in names}


def dead_code(root: Path) -> list[str]:
    vulture = Vulture(ignore_decorators=_REGISTERING_DECORATORS)
    vulture.scavenge([root / folder for folder in (*_CHECKED, *_OTHER_USERS)])
    used = {*_USED_UNSEEN, *released(root), *_in_templates(root)}
    found = []
    for item in vulture.get_unused_code():
        file = item.filename.relative_to(root)
        module = ".".join(file.with_suffix("").parts).removesuffix(".__init__")
        name = f"{module.removeprefix('firmware.lib.')}.{item.name}"
        if file.parts[0] in _CHECKED and not any(fnmatchcase(name, each) for each in used):
            found.append(f"{file.as_posix()}:{item.first_lineno}: {item.message}")
    return found


if __name__ == "__main__":
    dead = dead_code(Path(__file__).resolve().parents[2])
    remedy = "Remove it. If something does use it, add it to _USED_UNSEEN in tools/dead_code.py."
    print("\n".join([*dead, remedy]) if dead else "No dead code was found.")
    sys.exit(bool(dead))
