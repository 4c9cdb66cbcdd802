"""The page that plays by itself, with the firmware and its runtime."""

from base64 import b64encode
from pathlib import Path

from hostsim.drive.compiler import Drive
from hostsim.output import OutputFolder
from hostsim.progress import progress
from hostsim.web._embedded import embedded_files
from hostsim.web._page import Files, finished, shown_files
from hostsim.web._runtime import runtime_files
from hostsim.web._scripts import literal, script_setting
from hostsim.web._sheets import Grade, sheet_paths

# Either two fine sheets or six lean ones keep the folder within 3 MB.
_FINE = Grade(2400, quality=70, patched=True)
_LEAN = Grade(1800, quality=40, effort=6, patched=True)
_MOST_FINE = 2
_FRONT_PAGE = "index.html"


def write_site(drive: Drive, out: Path) -> int:
    """Return its size in bytes."""
    folder = OutputFolder(out, "web", "gooselight-files.txt")
    folder.check([_FRONT_PAGE])
    files = playing_files(drive)
    files[_FRONT_PAGE] = files.pop(_FRONT_PAGE)  # last, since it names the rest
    folder.write(files)
    return sum(map(len, files.values()))


def playing_files(drive: Drive) -> Files:
    """A whole site. The runtime comes first, since it is the likeliest to be out of reach."""
    with progress("Getting MicroPython"):
        files = runtime_files()
    sheets = set(sheet_paths(drive.contents).values())
    files |= shown_files(drive, _FINE if len(sheets) <= _MOST_FINE else _LEAN)
    embedded = {path: _carried(path, content) for path, content in embedded_files(drive).items()}
    files["drive.js"] = script_setting("files", literal(embedded))
    files |= {path: text for path, text in drive.files.items() if path.startswith("licenses/")}
    return finished({path: files[path] for path in files if not path.startswith("screen.")}, drive)


def _carried(path: str, content: bytes) -> str | dict[str, str]:
    return {"text": content.decode()} if path.endswith(".py") else b64encode(content).decode()
