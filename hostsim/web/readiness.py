"""Whether this computer can make a web page."""

import shutil

from hostsim.web._runtime import MICROPYTHON


def lacks_npm() -> bool:
    """It is needed only until MicroPython has been fetched."""
    return not MICROPYTHON.cache_path.is_file() and not shutil.which("npm")
