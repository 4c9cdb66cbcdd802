"""Writes web pages for tests and tools, each once, because that is slow.

If `GOOSELIGHT_SITES` names a folder, they are kept there from one run to the next. Empty it after
any change to what `gooselight web` writes.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

_ROOT = Path(__file__).resolve().parents[2]


def written_site(scratch: Path, *arguments: str | Path) -> Path:
    """The folder of `gooselight web` with those arguments, run at the top of the checkout.

    A `Path` among them is known by its contents, so it may be a temporary file.
    """
    known_by = [each.read_bytes() if isinstance(each, Path) else each for each in arguments]
    name = hashlib.sha256(repr(known_by).encode()).hexdigest()[:12]
    folder = Path(os.environ.get("GOOSELIGHT_SITES") or scratch).resolve() / name
    if not (folder / "index.html").exists():
        command = [sys.executable, "-m", "hostsim", "web", *map(str, arguments), "-o", str(folder)]
        subprocess.run(command, cwd=_ROOT, check=True)
    return folder
