"""Solves the Dutch Goose with the Storm model checker: python -m tools.storm_goose PLAYERS

It prints each player's chance as JSON. The meetings, the waits and the order of play are stated
here in Storm's own language, so its answer checks ours.
"""

import json
import sys
import tomllib
from collections import Counter
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import stormpy

_BOARD = tomllib.loads((Path(__file__).parents[2] / "boards/ganzenbord.toml").read_text("utf-8"))
_LAST = _BOARD["last"]
_SQUARES = {
    at: entry
    for entry in _BOARD["squares"]
    for at in (entry["at"] if isinstance(entry["at"], list) else [entry["at"]])
}
_OPENINGS = {frozenset(each["dice"]): each["go"] for each in _BOARD["openings"]}


def _has(square: int, key: str) -> bool:
    return key in _SQUARES.get(square, ())


def _end_of(square: int, dice: tuple[int, ...]) -> int:
    if not square and frozenset(dice) in _OPENINGS:
        return int(_OPENINGS[frozenset(dice)])
    stride = sum(dice)
    square += stride
    while square > _LAST or _has(square, "again"):
        if square > _LAST:
            square, stride = 2 * _LAST - square, -sum(dice)
        else:
            square += stride
    return int(_SQUARES[square]["go"]) if _has(square, "go") else square


def _commands(me: int, players: int) -> Iterator[str]:
    def taken(square: int) -> str:
        return "(" + " | ".join(f"at{n}={square}" for n in range(players) if n != me) + ")"

    def update(origin: int, end: int) -> str:
        if end == _LAST:
            return f"(at{me}'={end}) & (turn'={players})"
        place = end if _has(end, "hold") else f"{taken(end)} ? {origin} : {end}"
        resting = f" & (rests{me}'=!{taken(end)})" if _has(end, "wait") else ""
        return f"(at{me}'={place}){resting} & {onward}"

    onward = f"(turn'={(me + 1) % players})"
    yield f"[] turn={me} & rests{me} -> (rests{me}'=false) & {onward};"
    for origin in (square for square in range(_LAST) if not _has(square, "again")):
        here = f"turn={me} & !rests{me} & at{me}={origin}"
        if _has(origin, "hold"):
            yield f"[] {here} & !{taken(origin)} -> {onward};"
            here += f" & {taken(origin)}"
        ends = Counter(_end_of(origin, dice) for dice in product(range(1, 7), repeat=2))
        branches = (f"{ways}/36 : {update(origin, end)}" for end, ways in ends.items())
        yield f"[] {here} -> {' + '.join(branches)};"


def chances(players: int) -> list[float]:
    lines = ["dtmc", "module race", f"turn : [0..{players}];"]
    lines += [f"at{n} : [0..{_LAST}]; rests{n} : bool;" for n in range(players)]
    lines += [command for n in range(players) for command in _commands(n, players)]
    with TemporaryDirectory() as folder:
        (file := Path(folder, "race.pm")).write_text("\n".join([*lines, "endmodule"]))
        program = stormpy.parse_prism_program(str(file))
    wanted = ";".join(f"P=? [F at{n}={_LAST}]" for n in range(players))
    questions = stormpy.parse_properties(wanted, program)
    model = stormpy.build_model(program, questions)
    answers = (stormpy.model_checking(model, each, only_initial_states=True) for each in questions)
    return [answer.get_value(model.initial_states[0]) for answer in answers]


if __name__ == "__main__":
    print(json.dumps({"wins": chances(int(sys.argv[1]))}))
