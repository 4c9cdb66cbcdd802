"""A Pico's CIRCUITPY drive as a volume, worked from its console."""

from collections.abc import Callable, Iterable

from hostsim.errors import BadInput
from hostsim.flashing.console import Console, Disconnected
from hostsim.flashing.volume import ABSENT, FOLDER, SCRATCH

_CHUNK = 2048
_PATHS_AT_ONCE = 32

# No file stays open between two commands: one left by a broken session could spoil the next.
_HELPERS = f"""\
import binascii, os, storage
def pieces(path, use):
 with open(path, "rb") as file:
  while piece := file.read(1024):
   use(piece)
def look(path):
 try:
  if os.stat(path)[0] & 0x4000:
   return {FOLDER!r}
 except OSError as error:
  if error.errno in (2, 20):
   return {ABSENT!r}
  raise
 mark = [0, 0]
 def add(piece):
  mark[0] += len(piece)
  mark[1] = binascii.crc32(piece, mark[1])
 pieces(path, add)
 return "%d:%08x" % tuple(mark)
def save():
 with open("/{SCRATCH}", "wb") as file:
  for part in parts:
   file.write(part)
 parts.clear()
 os.sync()
parts = []
"""
_UNLOCK = """\
try:
 storage.remount("/", readonly=False)
except RuntimeError:
 print("mounted")
"""


class DriveLocked(BadInput):
    def __init__(self) -> None:
        super().__init__(
            "This computer holds the CIRCUITPY drive, so the Pico may not write to it. "
            "Eject the drive, leave the cable in, and try again. Nothing was changed."
        )


class PicoDrive:
    name = "the Pico's drive"

    def __init__(self, console: Console) -> None:
        self._console = console
        self._run = console.run
        self._run(_HELPERS)
        self.writable = "False" in self._run('print(storage.getmount("/").readonly)')
        # An interrupted deploy leaves the drive so, and perhaps a new boot.py not yet run.
        console.needs_reset = self.writable

    def survey(self, paths: Iterable[str]) -> dict[str, str]:
        names = list(paths)
        found: list[str] = []
        for start in range(0, len(names), _PATHS_AT_ONCE):
            batch = names[start : start + _PATHS_AT_ONCE]
            found += self._run(f"for path in {batch!r}:\n print(look('/' + path))").split()
        if len(found) != len(names):
            raise Disconnected(self._console.port)
        return dict(zip(names, found, strict=True))

    def read(self, path: str) -> bytes:
        return self._console.fetch(f"pieces({'/' + path!r}, send)")

    def room(self) -> tuple[int, int]:
        block, free = map(int, self._run("s = os.statvfs('/')\nprint(s[1], s[3])").split())
        return free * block, block

    def unlock(self) -> None:
        if "mounted" in self._run(_UNLOCK):
            raise DriveLocked
        # Only a reset runs boot.py, and gives the drive back to the computer.
        self._console.needs_reset = True

    def write_scratch(self, content: bytes, advance: Callable[[int], None]) -> None:
        """The file is gathered in RAM, to keep short the time in which a cut can hurt the drive."""
        for start in range(0, len(content), _CHUNK):
            chunk = content[start : start + _CHUNK]
            self._run(f"parts.append({chunk!r})")
            advance(len(chunk))
        self._run("save()")

    def rename(self, old: str, new: str) -> None:
        self._change(f"os.rename({'/' + old!r}, {'/' + new!r})")

    def remove(self, path: str) -> None:
        self._change(f"os.remove({'/' + path!r})")

    def make_folder(self, path: str) -> None:
        self._change(f"os.mkdir({'/' + path!r})")

    def remove_folder_if_empty(self, path: str) -> None:
        self._change(f"if not os.listdir({'/' + path!r}):\n os.rmdir({'/' + path!r})")

    def _change(self, code: str) -> None:
        self._run(f"{code}\nos.sync()")
