"""The page that plays by itself, with the firmware and its runtime."""

from base64 import b64encode

from hostsim.drive.compiler import Drive
from hostsim.web._embedded import embedded_files
from hostsim.web._page import Files, finished, shown_files
from hostsim.web._runtime import runtime_files
from hostsim.web._scripts import literal, script_setting

SHEET_PIXELS = 1800  # along the longer side


def playing_files(drive: Drive, sheet_pixels: int = SHEET_PIXELS) -> Files:
    """A whole site. The runtime comes first, since it is the likeliest to be out of reach."""
    files = runtime_files() | shown_files(drive, sheet_pixels)
    embedded = {path: _carried(path, content) for path, content in embedded_files(drive).items()}
    files["drive.js"] = script_setting("files", literal(embedded))
    files |= {path: text for path, text in drive.files.items() if path.startswith("licenses/")}
    return finished({path: files[path] for path in files if not path.startswith("screen.")}, drive)


def _carried(path: str, content: bytes) -> str | dict[str, str]:
    return {"text": content.decode()} if path.endswith(".py") else b64encode(content).decode()
