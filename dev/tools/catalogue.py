"""Photographs every screen of the table: `python -m tools.catalogue OUT.png [LANGUAGE]`."""

import sys
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageDraw

from hostsim.drive.compiler import compile_drive
from hostsim.files.table.model import TableFile
from hostsim.simulator import Simulator

_SCALE, _MARGIN, _ACROSS = 2, 14, 5
_QUIZ = Path(__file__).parents[2] / "examples/quiz.toml"
_GOOSE = {"board": "goose", "players": 2}

# Each tour is a table and a script, in which ";" ends a line and "*" takes a picture.
TOURS: list[tuple[dict[str, object], str]] = [
    ({}, "*; press 1; *; press 1; *; press 6; press 6; *; press throw; *; press 4; *"),
    (_GOOSE, "*; press throw; *; wait 600ms; *; wait ready"),
    (
        _GOOSE,
        "press 4; *; roll 2; *; roll 6+6; *; press menu; *; press 2; *; press throw; *;"
        "press menu; press menu; press 3; *; press menu; press menu; press 1; *; press menu;"
        "press 4; *; press 1; press menu; press 5; *; press 1; *",
    ),
    (
        _GOOSE,
        "roll 6+6; roll 6+5; roll 5+2; *; roll 3+3; roll 6+6; *; roll 5+5; *; roll 6+4; roll 6+6;"
        "*; roll 2+1; *; roll 6+6; *; roll 5+5; *; press throw; *; press throw; *",
    ),
    (
        {"board": "mansion", "players": 3},
        "roll 1+1; *; roll 3+4; *; roll 5+5; roll 3+3; *; roll 6+6; roll 6+6; roll 4+2; roll 6+6;"
        "roll 3+3; *; roll 6+6; roll 5+5; *; roll 4+4; *",
    ),
    ({"board": "ganzenbord", "players": 1}, "press 4; press 5; wait 3s; *; wait ready; *"),
    (
        {"board": str(_QUIZ), "players": 2},
        "roll 3; *; press 1; wait ready; *; press throw; wait ready; *; roll 4; roll 4; *",
    ),
    ({"board": "goose", "players": 12}, "press menu; press 3; press throw; press throw; *"),
    ({"pins": {"dice": "none"}}, "press throw; press throw 3s; *"),
    ({}, "press throw; press throw; press throw; cut; *"),
    (
        _GOOSE,
        "press menu; press 5; press 4; *; press throw; *; press throw; press throw; press throw;"
        "*; press throw; *",
    ),
    (
        {"mode": "exhibit", "board": "mansion"},
        "*; wait 4s; *; press throw; *; press throw; *; wait ready; *; roll 3+3; *; roll 5+6; *;"
        "roll 2+2; *; wait 62s; *; press staff; *; press 1; *; press throw; *",
    ),
]


def screens(language: str) -> Iterator[tuple[list[bytes], list[str]]]:
    """The pixels and the text of each screen on the tours."""
    for keys, script in TOURS:
        table = TableFile.model_validate({"language": language} | keys)
        with Simulator(compile_drive(table), seed=1) as simulator:
            for line in map(str.strip, script.split(";")):
                if line == "*":
                    yield simulator.pixels, simulator.screen
                else:
                    simulator.run(line)


def contact_sheet(pictures: list[list[bytes]]) -> Image.Image:
    width, height = 128 * _SCALE + _MARGIN, 64 * _SCALE + _MARGIN
    rows = -(-len(pictures) // _ACROSS)
    sheet = Image.new("RGB", (_ACROSS * width + _MARGIN, rows * height + _MARGIN), "#4a3f33")
    for index, pages in enumerate(pictures):
        glass = Image.new("RGB", (132, 68), "black")
        ImageDraw.Draw(glass).point(
            [
                (x + 2, y + 2)
                for x in range(128)
                for y in range(64)
                if pages[y // 8][x] >> y % 8 & 1
            ],
            "#e8f4ff",
        )
        corner = index % _ACROSS * width + _MARGIN - 4, index // _ACROSS * height + _MARGIN - 4
        sheet.paste(glass.resize((132 * _SCALE, 68 * _SCALE), Image.Resampling.NEAREST), corner)
    return sheet


if __name__ == "__main__":
    out, language = (*sys.argv[1:], "en")[:2]
    contact_sheet([pixels for pixels, _ in screens(language)]).save(Path(out), optimize=True)
