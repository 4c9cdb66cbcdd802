"""Turns a drive of source into the drive of bytecode that a Pico starts three times sooner.

The bytecode has a folder of its own, which only the entry files that come with it look in. Dragging
removes no old file and a `.py` beats a `.mpy` beside it, so in `lib/` the old code would run on.
"""

import ast
import subprocess
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from hostsim.drive._short_names import with_short_names
from hostsim.errors import BadInput

try:
    import mpy_cross
except (ImportError, SystemExit):  # some platforms have no wheel, and it exits if it is damaged
    mpy_cross = None

FOLDER = "mpy"
_SOURCE_FOLDER = "lib/"
_ENTRIES = ("code.py", "safemode.py")
_PREAMBLE = f"""\
# This drive runs the bytecode in {FOLDER}/. For files to edit, build or deploy with --source.
import sys

sys.path.insert(0, "{FOLDER}")

""".encode()

# Short of async and native code, the two Pythons' bytecode differs only in this first byte.
MICROPYTHON_MARK = b"M"
CIRCUITPYTHON_MARK = b"C"
_OPTIMISATION = "-O3"  # drops asserts and line numbers, which would take 2 KB of heap
# The parts of Adafruit's libraries that the firmware never uses, and that would take heap.
UNUSED = {
    "lib/adafruit_debouncer.py": {
        *("__repo__", "Button", "interval", "rose", "fell", "last_duration", "current_duration")
    },
    "lib/adafruit_ticks.py": {"__repo__"},
    "lib/neopixel.py": {"__repo__", "__enter__", "__exit__", "__repr__", "deinit", "n", "write"},
}
_FORMAT = bytes([6])  # the one that CircuitPython 10 loads


class NoCompiler(Exception):
    """mpy-cross cannot be used on this computer. The message says why."""


def bytecode_drive(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """`files`, which are those of `compile_drive`, with every module of `lib/` compiled."""
    _require_compiler()
    modules = [path for path in files if path.startswith(_SOURCE_FOLDER) and path.endswith(".py")]
    drive = {path: content for path, content in files.items() if path not in modules}
    for entry in drive.keys() & _ENTRIES:
        drive[entry] = _PREAMBLE + drive[entry]
    # Not in the pool, for CPython 3.11's parser can fail when two threads use it.
    sources = [
        _with_constants(_without_unused(path, _without_typing(path, files[path])))
        for path in modules
    ]
    sources = with_short_names(sources)
    with ThreadPoolExecutor() as pool:
        compiled = pool.map(_compile_module, modules, sources)
        for path, bytecode in zip(modules, compiled, strict=True):
            drive[f"{FOLDER}/{_stem(path)}.mpy"] = bytecode
    return drive


def _stem(path: str) -> str:
    return path.removeprefix(_SOURCE_FOLDER).removesuffix(".py")


def _require_compiler() -> None:
    if mpy_cross is None:
        raise NoCompiler("mpy-cross is not installed")
    try:
        sample = _cross_compile("sample", b"")
    except (OSError, subprocess.CalledProcessError) as error:
        raise NoCompiler("mpy-cross does not run on this computer") from error
    if not sample.startswith(MICROPYTHON_MARK + _FORMAT):
        raise NoCompiler("this version of mpy-cross does not suit CircuitPython 10")


@lru_cache(maxsize=512)
def _compile_module(path: str, source: bytes) -> bytes:
    # Tracebacks name the module and not its file, for the Pico has that string in its heap anyway.
    name = _stem(path).removesuffix("/__init__").replace("/", ".")
    try:
        bytecode = _cross_compile(name, source)
    except subprocess.CalledProcessError as error:
        reason = " ".join(error.output.decode(errors="replace").split())
        reason = reason.removeprefix("Traceback (most recent call last): ")
        raise BadInput(f"mpy-cross refused {path}: {reason}. Nothing was changed.") from error
    return CIRCUITPYTHON_MARK + bytecode.removeprefix(MICROPYTHON_MARK)


def _cross_compile(name: str, source: bytes) -> bytes:
    with TemporaryDirectory() as folder:
        Path(folder, "in.py").write_bytes(source)
        arguments = _OPTIMISATION, "-s", name, "-o", "out.mpy", "in.py"
        process = mpy_cross.run(
            *arguments, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
        said, _ = process.communicate()
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, arguments, said)
        return Path(folder, "out.mpy").read_bytes()


@lru_cache(maxsize=512)
def _without_typing(path: str, source: bytes) -> bytes:
    """Blanks what only a type checker reads, since its names take heap. No line moves."""
    try:
        tree = ast.parse(source)
    except SyntaxError as error:
        raise BadInput(f"{path}, line {error.lineno}: {error.msg}. Nothing was changed.") from error
    typing = [statement for statement in tree.body if _is_for_typing(statement)]
    rest = [statement for statement in tree.body if statement not in typing]
    if any(_is_the_flag(node) for statement in rest for node in ast.walk(statement)):
        return source
    return _blanked(source, typing)


def _blanked(source: bytes, statements: Iterable[ast.stmt]) -> bytes:
    lines = source.splitlines(keepends=True)
    for statement in statements:
        first = min(node.lineno for node in (statement, *getattr(statement, "decorator_list", ())))
        for number in range(first, (statement.end_lineno or first) + 1):
            lines[number - 1] = b"\n"
    return b"".join(lines)


@lru_cache(maxsize=512)
def _without_unused(path: str, source: bytes) -> bytes:
    """Blanks a library's `UNUSED` parts, and its imports for typing, which fail slowly."""
    if path not in UNUSED:
        return source
    statements = ast.parse(source).body
    members = [each for top in statements if isinstance(top, ast.ClassDef) for each in top.body]
    return _blanked(source, [s for s in statements + members if _is_unused(s, UNUSED[path])])


def _is_unused(statement: ast.stmt, names: set[str]) -> bool:
    match statement:
        case ast.ClassDef(name=name) | ast.FunctionDef(name=name) | ast.Assign([ast.Name(name)]):
            return name in names
        case ast.Try(body=body):
            return any(
                isinstance(each, ast.ImportFrom) and each.module == "typing" for each in body
            )
    return False


def _is_for_typing(statement: ast.stmt) -> bool:
    match statement:
        case ast.ImportFrom(module="__future__"):
            return True
        case ast.Assign(targets=[name], value=ast.Constant(False)) | ast.If(test=name, orelse=[]):
            return _is_the_flag(name)
    return False


def _is_the_flag(node: ast.AST) -> bool:
    return isinstance(node, ast.Name) and node.id == "TYPE_CHECKING"


@lru_cache(maxsize=512)
def _with_constants(source: bytes) -> bytes:
    """Marks each private whole number as `const`, which leaves neither a name nor a global."""
    tree = ast.parse(source)
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    lines = source.splitlines(keepends=True)
    for statement in tree.body:
        match statement:
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Constant(int(number))):
                uses = [node for node in names if node.id == name]
                set_once = sum(isinstance(node.ctx, ast.Store) for node in uses) == 1
                set_first = min(node.lineno for node in uses) == statement.lineno
                if name.startswith("_") and set_once and set_first:
                    lines[statement.lineno - 1] = f"{name} = const({number})\n".encode()
    return b"".join(lines)
