"""Makes the emulator several times faster. Optional: run `python -m picolab.speed_up` once.

rp2040py's wheel is compiled for Python's stable ABI, in which each emulated instruction costs
several attribute look-ups. The wheel also holds its C sources, and this compiles them unchanged
for the running Python. The copies are kept in the environment, beside the package.
"""

import os
import shlex
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

from picolab.engine import engine_folder


def _compile(source: Path, folder: Path) -> None:
    command = [*shlex.split(os.environ.get("CC", "cc")), "-O2", "-shared", "-fPIC", "-fwrapv"]
    if sys.platform == "darwin":
        command += ["-undefined", "dynamic_lookup"]
    command += ["-DNDEBUG", "-I", sysconfig.get_path("include"), str(source)]
    command += ["-o", str(folder / f"{source.stem}.so")]
    subprocess.run(command, check=True, capture_output=True)


def main() -> None:
    folder = engine_folder()
    if folder.is_dir():
        return
    print("Compiling the emulator for this Python, once.", flush=True)
    sources = [Path(file.locate()) for file in metadata.files("rp2040py") or ()]
    try:
        folder.parent.mkdir(exist_ok=True)
        # All or none: the modules share the layout of their C types.
        with TemporaryDirectory(dir=folder.parent) as scratch, ThreadPoolExecutor(4) as pool:
            made = Path(scratch, "made")
            made.mkdir()
            list(pool.map(lambda c: _compile(c, made), [s for s in sources if s.suffix == ".c"]))
            made.rename(folder)
    except (OSError, subprocess.CalledProcessError):
        print("That needs a C compiler and Python's headers. The emulator will run, but slowly.")


if __name__ == "__main__":
    main()
