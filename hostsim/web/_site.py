"""The page that plays by itself, with the firmware and its runtime."""

from hostsim.drive.compiler import Drive
from hostsim.web._embedded import embedded_files
from hostsim.web._page import Files, finished, shown_files
from hostsim.web._runtime import runtime_files
from hostsim.web._scripts import literal, script_setting

SHEET_PIXELS = 2000  # along the longer side


def playing_files(drive: Drive, sheet_pixels: int = SHEET_PIXELS) -> Files:
    """A whole site. The runtime comes first, since it is the likeliest to be out of reach."""
    files = runtime_files() | shown_files(drive, sheet_pixels)
    files["drive.js"] = script_setting("files", literal(embedded_files(drive)))
    files |= {path: text for path, text in drive.files.items() if path.startswith("licenses/")}
    return finished({path: files[path] for path in files if not path.startswith("screen.")}, drive)
