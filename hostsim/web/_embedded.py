"""The files that MicroPython finds in the page: the firmware, its boards and the words."""

import ast
import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

import gooselight
import hostsim
from hostsim.drive.compiler import Drive
from hostsim.view.desktop.editions import edition_data
from hostsim.web.onboard.session import EDITION

_PORTABLE = ("view/*.py", "web/onboard/*.py")
_SESSION = "hostsim.web.onboard.session"
_DATA = re.compile(r"data/(.*\.json|cards.*)")


def embedded_files(drive: Drive) -> dict[str, bytes]:
    """By path from the working folder. Imports are from lib/, as on a Pico."""
    code = drive.files | {"lib/__future__.py": b"annotations = None\n"}
    # The drive of a table with no cards lacks their code, which the session imports all the same.
    # No package above the host's is given an __init__.py, since those are for CPython.
    for package, patterns in (gooselight, ["**/*.py"]), (hostsim, _PORTABLE):
        root = Path(package.__path__[0])
        for path in (path for pattern in patterns for path in root.glob(pattern)):
            code[f"lib/{package.__name__}/{path.relative_to(root).as_posix()}"] = path.read_bytes()
    data = {path: file for path, file in drive.files.items() if _DATA.fullmatch(path)}
    return {path: code[path] for path in sorted(_needed_by(_SESSION, code))} | data


def edition_files(drive: Drive, code: str) -> dict[str, bytes]:
    """Those that MicroPython needs only once it speaks in that language."""
    language, files = drive.contents.languages.index(code), {}
    for board in range(len(drive.contents.boards)):
        data = json.dumps(
            edition_data(drive, board, language), ensure_ascii=False, separators=(",", ":")
        )
        files["data/" + EDITION.format(board=board, language=language)] = data.encode()
    return files


def _needed_by(module: str, code: Mapping[str, bytes]) -> set[str]:
    """The paths of that module, of the packages above it, and of all that those import."""
    needed, waiting = set[str](), [module]
    while waiting:
        name = waiting.pop()
        stem = "lib/" + name.replace(".", "/")
        for path in {f"{stem}.py", f"{stem}/__init__.py"}.intersection(code) - needed:
            needed.add(path)
            waiting += _imports_in(ast.parse(code[path]))
        if "." in name:
            waiting.append(name.rpartition(".")[0])
    return needed


def _imports_in(node: ast.AST) -> Iterator[str]:
    """Those within functions too. What is imported from a package may be a module."""
    if isinstance(node, ast.Import):
        yield from (each.name for each in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield from (f"{node.module}.{each.name}" for each in node.names)
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from _imports_in(child)
