"""The page that plays by itself, with the firmware and its runtime."""

from base64 import b64encode
from pathlib import Path

from hostsim.drive.compiler import Drive
from hostsim.errors import warn
from hostsim.output import OutputFolder
from hostsim.progress import progress
from hostsim.web._embedded import edition_files, embedded_files
from hostsim.web._english import language_doubts
from hostsim.web._fonts import has_more_alphabets
from hostsim.web._page import Files, finished, shown
from hostsim.web._runtime import runtime_files
from hostsim.web._scripts import literal, script_setting, versioned
from hostsim.web._sheets import Grade, sheet_paths

# In two languages, two scans, one drawn board or three lean ones keep the folder within 3 MB.
_SCANS = Grade(2400, quality=70)
_FINE = Grade(2200, quality=45, patched=True)
_LEAN = Grade(1700, quality=30, effort=6, patched=True)
_MOST_FINE = 2
_FRONT_PAGE = "index.html"


def write_site(drive: Drive, out: Path, kiosk: bool = False) -> int:
    """Return its size in bytes."""
    folder = OutputFolder(out, "web", "gooselight-files.txt")
    folder.check([_FRONT_PAGE])
    warn(drive.contents.table.path, language_doubts(drive.contents))
    files = playing_files(drive, kiosk)
    files[_FRONT_PAGE] = files.pop(_FRONT_PAGE)  # last, since it names the rest
    folder.write(files)
    return sum(map(len, files.values()))


def playing_files(drive: Drive, kiosk: bool = False) -> Files:
    """A whole site. The runtime comes first, since it is the likeliest to be out of reach."""
    with progress("Getting MicroPython"):
        files = runtime_files()
    page, data, languages = shown(drive, _grade(drive))
    files |= page
    scripts = {}
    for code, script in languages.items():
        path = f"words/{code}.js"
        files[path] = script + _script_adding(edition_files(drive, code))
        scripts[code] = versioned(path, files[path])
    files["data.js"] = script_setting("data", literal(data | {"kiosk": kiosk, "scripts": scripts}))
    files["drive.js"] = _script_adding(embedded_files(drive))
    files |= {path: text for path, text in drive.files.items() if path.startswith("licenses/")}
    if kiosk:
        files[_FRONT_PAGE] = files.pop("kiosk.html")
    unused = ("screen.",) if kiosk else ("screen.", "kiosk")
    return finished({path: files[path] for path in files if not path.startswith(unused)}, drive)


def _grade(drive: Drive) -> Grade:
    found = drive.contents
    # Nobody asked for the languages of a page with no table file, so they cost it no detail.
    sheets = found.boards if found.table.is_only_on_screen else set(sheet_paths(found).values())
    if len(sheets) > _MOST_FINE:
        return _LEAN
    if all(board.scan for board in found.boards):
        return _SCANS
    # Another alphabet takes 90 KB of a first visit's 1.2 MB, which a fine sheet does not leave.
    return _LEAN if found.boards[1:] or has_more_alphabets(drive.font.texts) else _FINE


def _script_adding(embedded: Files) -> bytes:
    carried = {path: _carried(path, content) for path, content in embedded.items()}
    return script_setting("files", f"Object.assign(Gooselight.files ?? {{}}, {literal(carried)})")


def _carried(path: str, content: bytes) -> str | dict[str, str]:
    """Base64 compresses badly, and so is only for what is not text."""
    is_text = path.endswith((".py", ".json"))
    return {"text": content.decode()} if is_text else b64encode(content).decode()
