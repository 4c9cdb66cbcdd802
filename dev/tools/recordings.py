"""Films the display and the lights of seeded games in every mode: `python -m tools.recordings`.

A test holds the firmware to these recordings. Record again only after a change that is meant to
show, and read the difference.
"""

from binascii import crc32
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from hostsim.drive.compiler import compile_drive
from hostsim.files.table.model import TableFile
from hostsim.simulator import Simulator

FOLDER = Path(__file__).parents[2] / "tests/samples/recordings"

_TICK_MS = 20
_SHORTEST_MS = 100  # anything briefer is a display that is still being drawn
_SAMPLES_MS = range(150, 4000, 350)
# A press may be noticed a little sooner or later, and the loop's naps then fall differently.
_SLACK_MS = 80
_SLACK_LEVELS = 2

_QUIZ = Path(__file__).parents[2] / "examples/quiz.toml"
_GOOSE = {"board": "goose", "players": 2}
_THROW = "press throw; wait ready;"
_SELF_TEST = "wait 700ms;" + "press throw;" * 5 + "press 3; press menu; press throw; press throw;"

# Each tour is a table, and a script in which ";" ends a line.
TOURS: dict[str, tuple[dict[str, object], str]] = {
    "setup": (
        {},
        "press menu; press menu; press 3; press menu; press 2; press 1; press 6; press 6;"
        "press throw; press 4; press 1; press throw; press menu; press throw; press 3;"
        f"{_THROW * 3} press menu; press 3; press throw; press throw; press throw; press throw;"
        "cut; press 1; cut; press 2; press 1; cut; press 2; press 2",
    ),
    "goose": (
        _GOOSE,
        "press 4; press throw; roll 2; roll 6+6; press menu; press 2; press throw; press menu;"
        "press menu; press 1; press 3; press menu; press 1; roll 6+5; roll 4+3; roll 6+6;"
        "roll 6+6; roll 6+5; roll 5+5; roll 6+4; roll 6+6; press menu; press 4; press 2;"
        "press 1; press menu; press 1; press throw; press menu; press 2; press throw;"
        "roll 5+4; roll 3+3; roll 2+1; roll 5+4; press throw; press throw; press 1",
    ),
    "mansion": (
        {"board": "mansion", "players": 3, "language": "fr", "reduced_motion": True},
        "roll 1+1; roll 3+4; roll 5+5; roll 3+3; roll 6+6; roll 6+6; roll 4+2; roll 6+6;"
        f"roll 3+3; roll 6+6; roll 5+5; press menu; press 2; press throw; press menu; {_THROW * 8}",
    ),
    "jester": (
        {"board": "ganzenbord", "players": 1},
        "roll 6+6; press 4; press 3; wait 3500ms; press 2; wait 4s; press 5; wait ready;"
        f"press menu; press 1; press 6; press 1; press throw; press 3; roll 2; {_THROW * 4}",
    ),
    "settings": (
        _GOOSE | {"languages": ["fr"]},
        "roll 4+2; press menu; press 5; press 1; press 2; press 2; press 3; press 5; press 4;"
        f"{_SELF_TEST} press menu; {_THROW} press staff; press 1; press throw; press throw;"
        "press 5; press 2; press 4; press 2; wait 1s",
    ),
    "throw-alone": (
        {"pins": {"dice": "none", "menu": "none"}},
        "press throw 900ms; press throw; press throw 3800ms; press throw; press throw 1600ms;"
        f"press throw; {_THROW * 2}",
    ),
    "exhibit": (
        {"mode": "exhibit", "board": "mansion"},
        "wait 45s; press menu; wait 1s; press throw; press 3; press menu; wait ready; roll 3+3;"
        f"press menu; press 5; wait 11s; {_THROW * 3} wait 63s; press throw; cut; wait 85s;"
        f"press staff; press 3; {_SELF_TEST} press menu; wait 1s",
    ),
    "quiz": (
        {"board": str(_QUIZ), "players": 1},
        f"roll 3; press 1; wait ready; {_THROW * 4} press 2; wait ready; cut; wait ready;"
        f"{_THROW * 3} wait 2s",
    ),
    "exhibit-win": (
        {"mode": "exhibit"},
        f"press throw; wait ready; {_THROW * 9} wait 2s",
    ),
}


@dataclass
class Shot:
    """One state of the display, and the strip's bytes at some times after it came up."""

    pixels: int
    lasted: int
    lines: list[str]
    lights: dict[int, dict[int, int]] = field(default_factory=dict)
    began: float = 0


class Film(Simulator):
    def __init__(self, name: str) -> None:
        keys, script = TOURS[name]
        self._shots: list[Shot] = []
        self._frames: list[tuple[float, bytes]] = [(0, b"")]
        super().__init__(compile_drive(TableFile.model_validate(keys)), seed=1)
        self.run(script.replace(";", "\n"))
        self.switch_off()
        self.shots = [shot for shot in self._shots if shot.lasted >= _SHORTEST_MS]

    def wait(self, ms: float) -> None:
        self.circuit.on_frame = lambda data: self._frames.append((self.now, data))
        for _ in range(round(ms / _TICK_MS)):
            super().wait(_TICK_MS)
            pixels = crc32(b"".join(self.pixels))
            if not self._shots or self._shots[-1].pixels != pixels:
                self._shots.append(Shot(pixels, 0, [], began=self.now))
            shot = self._shots[-1]
            shot.lasted += _TICK_MS
            if shot.lasted == _SHORTEST_MS:
                shot.lines = self.screen

    def frames_around(self, moment: float, slack: int) -> list[bytes]:
        first, last = (
            bisect_right(self._frames, moment + way * slack, key=lambda frame: frame[0])
            for way in (-1, 1)
        )
        return [data for _, data in self._frames[first - 1 : last]]

    def as_text(self) -> str:
        lines = []
        for shot in self.shots:
            lines += [f"# {shot.pixels:08x} for {shot.lasted} ms"]
            lines += [f"| {line}" for line in shot.lines]
            for after in (ms for ms in _SAMPLES_MS if ms < shot.lasted):
                (frame,) = self.frames_around(shot.began + after, 0)
                levels = (f" {at}:{level}" for at, level in enumerate(frame) if level)
                lines += [f"@ {after}{''.join(levels)}"]
        return "\n".join(lines) + "\n"


def read_recording(name: str) -> list[Shot]:
    shots = []
    for line in (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines():
        mark, *parts = line.split()
        if mark == "#":
            shots.append(Shot(int(parts[0], 16), int(parts[2]), []))
        elif mark == "|":
            shots[-1].lines.append(line[2:])
        else:
            pairs = (part.split(":") for part in parts[1:])
            shots[-1].lights[int(parts[0])] = {int(at): int(level) for at, level in pairs}
    return shots


def differences(film: Film, recorded: list[Shot]) -> Iterator[str]:
    """Pixels must be the same. Times, and so the levels of a moving light, have a little slack."""
    for number, (shot, due) in enumerate(zip(film.shots, recorded, strict=False), 1):
        where = f"screen {number}, {due.lines}"
        if shot.pixels != due.pixels:
            yield f"{where}: the display has {shot.lines}"
            return
        if abs(shot.lasted - due.lasted) > _SLACK_MS + due.lasted // 50:
            yield f"{where}: lasted {shot.lasted} ms, not {due.lasted}"
        for after, lit in due.lights.items():
            frames = film.frames_around(shot.began + after, _SLACK_MS)
            for at in range(max(map(len, frames))):
                levels = [frame[at] if frame else 0 for frame in frames]
                level = lit.get(at, 0)
                if not min(levels) - _SLACK_LEVELS <= level <= max(levels) + _SLACK_LEVELS:
                    yield f"{where}: after {after} ms, byte {at} is {levels}, not {level}"
    if len(film.shots) != len(recorded):
        yield f"there are {len(film.shots)} screens, not {len(recorded)}"


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for tour in TOURS:
        (FOLDER / f"{tour}.txt").write_text(Film(tour).as_text(), encoding="utf-8")
