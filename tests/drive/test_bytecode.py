"""The drive of bytecode, and that no way of updating a drive leaves its old code running."""

import ast
import json
import re
import shutil
import sys
from types import SimpleNamespace
from unittest.mock import Mock, patch

import pytest

from hostsim.drive import bytecode
from hostsim.drive._short_names import with_short_names
from hostsim.drive.bytecode import bytecode_drive
from hostsim.drive.compiler import compile_drive
from hostsim.errors import BadInput
from hostsim.files.table.model import TableFile
from hostsim.files.words import shipped_words
from hostsim.flashing import build
from hostsim.flashing.fat import fat_volume
from hostsim.flashing.manifest import MANIFEST, encode, fingerprint
from hostsim.flashing.single_file import KEEP_OFF
from tests.support.fake_pico import Desk
from tests.support.paths import SAMPLES

ENTRIES = "code.py", "safemode.py"
PICO_W_DRIVE = 508 * 1024
ROOM_FOR_THE_USER = 32 * 1024
# The names and sizes of the files that version 1.0.0 writes.
SIZES = json.loads((SAMPLES / "released_drive.json").read_text())
RELEASED = {path: b"# released".ljust(size) for path, size in SIZES.items()}

pytestmark = pytest.mark.skipif(bytecode.mpy_cross is None, reason="mpy-cross is missing")


@pytest.fixture(scope="module")
def source():
    return compile_drive(TableFile()).files


@pytest.fixture(scope="module")
def compiled(source):
    return bytecode_drive(source)


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def search_path(entry):
    """CircuitPython's `sys.path` when an entry file reaches its first import of the firmware."""
    fake = Mock(path=["", "/", "/lib"])
    before = []
    for statement in ast.parse(entry).body:
        if "gooselight" in ast.unparse(statement):
            break
        before.append(statement)
    names = {"__import__": lambda name, *_: fake if name == "sys" else Mock()}
    exec(ast.unparse(ast.Module(before, [])), {"__builtins__": names})
    return [f"{folder}/".lstrip("/") for folder in fake.path]


def imported(drive, folders, module):
    """The file that CircuitPython loads: a folder beats a .py, which beats a .mpy."""
    name, _, inner = module.partition("/")
    for folder in folders:
        if any(path.startswith(f"{folder}{name}/") for path in drive):
            return imported(drive, [f"{folder}{name}/"], inner or "__init__")
        for path in f"{folder}{name}.py", f"{folder}{name}.mpy":
            if path in drive:
                return path
    return None


def assert_runs(drive, wanted):
    modules = [path for path in wanted if "/" in path and path.endswith((".py", ".mpy"))]
    assert len(modules) > 20
    for entry in ENTRIES:
        folders = search_path(drive[entry])
        for path in modules:
            module = path.partition("/")[2].rpartition(".")[0]
            assert imported(drive, folders, module) == path
            assert drive[path] == wanted[path]


def test_every_module_is_compiled_and_all_else_is_kept(source, compiled):
    modules = {path for path in source if path.startswith("lib/")}
    made = {f"mpy/{path[4:-3]}.mpy" for path in modules}
    assert compiled.keys() == source.keys() - modules | made
    assert {"mpy/neopixel.mpy", "mpy/adafruit_debouncer.mpy"} <= made
    assert {compiled[path][:2] for path in made} == {b"C\x06"}
    for path in source.keys() - modules:
        assert compiled[path].endswith(source[path])
        assert compiled[path] == source[path] or path in ENTRIES


def test_no_other_entry_file_imports_the_firmware(source):
    entries = {path for path in source if "/" not in path and b"gooselight" in source[path]}
    assert {path for path in entries if path.endswith(".py")} == set(ENTRIES)


@pytest.mark.parametrize("way", ["deploy", "build", "drag"])
def test_an_updated_drive_of_the_release_runs_no_old_code(
    way, command, compiled, tmp_path, monkeypatch
):
    folder = tmp_path / "CIRCUITPY"
    build(RELEASED, folder, Mock())
    if way == "deploy":
        pico = Desk(monkeypatch).plug_in(contents(folder))
        result, drive = command("deploy"), pico.drive.files
    elif way == "build":
        result, drive = command("build", folder), contents(folder)
    else:
        result = command("build", "out")
        drive = contents(shutil.copytree(tmp_path / "out", folder, dirs_exist_ok=True))
    assert result.status == 0 and "your own" not in result.out
    assert_runs(drive, compiled)
    left = drive.keys() - compiled.keys() - {MANIFEST}
    assert "lib/gooselight/table/main.py" in left if way == "drag" else not left


def test_the_form_that_was_dragged_last_is_the_one_that_runs(source, compiled):
    assert_runs(RELEASED | source, source)
    assert_runs(RELEASED | compiled | source, source)
    assert_runs(RELEASED | source | compiled, compiled)


@pytest.mark.slow
def test_a_build_in_the_other_form_removes_the_first(command, source, compiled, tmp_path):
    for flags, files in ((), compiled), (("--source",), source), ((), compiled):
        assert command("build", "out", *flags).status == 0
        drive = contents(tmp_path / "out")
        assert drive.pop(MANIFEST) and drive == files


@pytest.mark.slow
@pytest.mark.parametrize("keys", [{}, {"mode": "exhibit", "board": ["mansion"]}], ids=str)
def test_a_table_of_every_shipped_language_fits_a_pico_w(keys):
    source = compile_drive(TableFile(languages=list(shipped_words()), **keys)).files
    for files, spare in (bytecode_drive(source), ROOM_FOR_THE_USER), (source, 0):
        listed = encode({path: [fingerprint(content)] for path, content in files.items()})
        drive = files | KEEP_OFF | {MANIFEST: listed, "boot_out.txt": b"UID"}
        assert len(fat_volume(drive, PICO_W_DRIVE)) + spare < PICO_W_DRIVE


def test_the_release_and_both_forms_fit_a_pico_w_together(source, compiled):
    """Dragging removes nothing. `fat_volume` lays them out as CircuitPython does, or refuses."""
    drive = RELEASED | source | compiled
    listed = encode({path: [fingerprint(content)] for path, content in source.items()})
    used = fat_volume(drive | KEEP_OFF | {MANIFEST: listed, "boot_out.txt": b"UID"}, PICO_W_DRIVE)
    assert len(used) + ROOM_FOR_THE_USER < PICO_W_DRIVE


def compiled_module(text):
    return bytecode_drive({"lib/game.py": text.encode()})["mpy/game.mpy"]


def test_what_only_a_type_checker_reads_is_left_out():
    typed = (
        "from __future__ import annotations\nTYPE_CHECKING = False\nif TYPE_CHECKING:\n"
        "    from typing import (\n        Any,\n    )\n"
    )
    code = "def throw(die: Any):\n    return die\n"
    assert compiled_module(typed + code) == compiled_module(code)


@pytest.mark.parametrize("use", ["if TYPE_CHECKING:\n a = 1\nelse:\n a = 2", "a = TYPE_CHECKING"])
def test_a_module_that_acts_on_the_flag_keeps_it(use):
    assert compiled_module(f"TYPE_CHECKING = False\n{use}") != compiled_module(f"\n{use}")


@pytest.mark.parametrize("mistake", ["def (", "match a:\n case 1: pass"])
def test_a_mistake_in_edited_firmware_is_named(mistake):
    with pytest.raises(BadInput, match=r"lib/game\.py.*line 2.*Nothing was changed"):
        compiled_module(f"from __future__ import annotations\n{mistake}")


def stand_in_for_the_program(monkeypatch, code):
    def run(*_, **options):
        return bytecode.subprocess.Popen([sys.executable, "-c", code], **options)

    monkeypatch.setattr(bytecode.mpy_cross, "run", run)


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda patch: patch.setattr(bytecode, "mpy_cross", None), "is not installed"),
        (lambda patch: patch.setattr(bytecode.mpy_cross, "mpy_cross", "./gone"), "does not run"),
        (lambda patch: stand_in_for_the_program(patch, "exit(127)"), "does not run"),
        (
            lambda patch: stand_in_for_the_program(patch, "open('out.mpy', 'w').write('M\\7')"),
            "does not suit",
        ),
    ],
    ids=["absent", "cannot be started", "fails", "another format"],
)
def test_with_no_compiler_source_is_written_with_a_note(
    command, source, tmp_path, monkeypatch, spoil, reason
):
    spoil(monkeypatch)
    result = command("build", "out")
    assert result.status == 0 and result.out.startswith("Writing source") and reason in result.out
    drive = contents(tmp_path / "out")
    assert drive.pop(MANIFEST) and drive == source


def test_a_private_number_leaves_no_name_unless_it_can_change_or_is_used_before_it_is_set():
    source = (
        b"def f():\n return _LATE\n_LATE = 1\n_TWICE = 2\n_TWICE = 3\n_GONE = 4\nKEPT = _GONE\n"
    )
    user = b"from numbers import _GONE, _LATE, _TWICE"  # so that none of them is shortened
    bytecode = bytecode_drive({"lib/numbers.py": source, "lib/user.py": user})["mpy/numbers.mpy"]
    assert [name in bytecode for name in (b"_LATE", b"_TWICE", b"KEPT")] == [True] * 3
    assert b"_GONE" not in bytecode


@pytest.mark.parametrize("library", bytecode.UNUSED)
def test_a_library_loses_its_unused_parts_and_has_no_use_for_them_itself(source, library):
    def names(text):
        nodes = ast.walk(ast.parse(text))
        return {getattr(node, key, None) for node in nodes for key in ("name", "id", "attr")}

    # `interval` and `n` stay as the names of arguments.
    unused = bytecode.UNUSED[library]
    assert unused <= names(source[library])
    assert unused & names(bytecode._without_unused(library, source[library])) <= {"interval", "n"}


def test_private_names_are_shortened_unless_another_module_might_use_them():
    base = b"""
_LIMIT, _lent = 3, 4
class Base:
    def __init__(self):
        self._count, self._named, self._seen = _LIMIT, 1, 2
    def _step(self):
        return f"{self._count} {getattr(self, '_named')}"
    def run(self):
        return self._step()
"""
    derived = b"""
from base import Base, _lent
class Derived(Base):
    def _step(self):
        self._own = _lent
        return super()._step(), self._own
def _made():
    return Derived().run(), Base()._seen
result = _made()
"""
    short = with_short_names([base, derived])
    assert not re.search(b"_LIMIT|_count|_made", b"".join(short))
    first, second = {}, {}
    exec(short[0], first)
    with patch.dict(sys.modules, base=SimpleNamespace(**first)):
        exec(short[1], second)
    assert second["result"] == (("3 1", 4), 2)
