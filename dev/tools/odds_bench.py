"""Times `gooselight odds`, beside the Storm model checker: make bench-odds"""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from typing import NamedTuple

from hostsim.files.board import SHIPPED
from tools.bench_page import publish

_FOR_FOUR = ("ganzenbord", "goose", "mansion")
# The Dutch Goose for four, by a separate program that knew only that game.
_DUTCH_FOUR = [0.26694597, 0.25470743, 0.24408329, 0.23426331]


class Run(NamedTuple):
    seconds: float  # of the processors
    megabytes: float
    printed: str

    @property
    def wins(self) -> list[float]:
        return list(json.loads(self.printed.splitlines()[-1])["wins"])


class Row(NamedTuple):
    what: str
    figure: float
    budget: float
    form: str

    def cells(self) -> list[str]:
        figure = self.form.format(self.figure)
        shown = figure if self.figure <= self.budget else f"**{figure}: missed**"
        return [self.what, self.form.format(self.budget), shown]


def run(*arguments: str) -> Run:
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE, text=True) as child:
        assert child.stdout
        printed = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"{' '.join(arguments)} failed.")
    unit = 1 if sys.platform == "darwin" else 1024
    return Run(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * unit / 1e6, printed)


def odds(board: str, players: int, *more: str) -> Run:
    print(f"Solving {board} for {players}", file=sys.stderr)
    return run("-m", "hostsim", "odds", board, "--players", str(players), *more)


def _gap(wins: list[float], others: list[float]) -> float:
    return max(abs(one - other) for one, other in zip(wins, others, strict=True))


def measure() -> Iterator[Row]:
    starting = run("-c", "import hostsim.cli, hostsim.odds.finding, hostsim.files.table").seconds
    for board in SHIPPED:
        seconds = odds(board, 2).seconds - starting
        yield Row(f"`{board}` for two, with every house rule compared", seconds, 1, "{:.2f} s")
    storm, ours = run("-m", "tools.storm_goose", "3"), odds("ganzenbord", 3, "--json")
    both = f"`ganzenbord` for three: our {ours.seconds:.1f} s over Storm's {storm.seconds:.1f} s"
    yield Row(both, ours.seconds / storm.seconds, 0.5, "{:.2f}")
    yield Row(
        "The largest difference from Storm's chances", _gap(ours.wins, storm.wins), 1e-5, "{:.0e}"
    )
    for board in _FOR_FOUR:
        four = odds(board, 4, "--json", "--exact")
        yield Row(f"`{board}` for four: time", four.seconds, 180, "{:.0f} s")
        yield Row(f"`{board}` for four: memory", four.megabytes, 1500, "{:,.0f} MB")
        if board == "ganzenbord":
            gap = _gap(four.wins, _DUTCH_FOUR)
            yield Row("Its largest difference from a separate program's", gap, 1e-6, "{:.0e}")


def main() -> None:
    rows = list(measure())
    publish("odds", [["What", "Budget", "Measured"], *(row.cells() for row in rows)])
    sys.exit(any(row.figure > row.budget for row in rows))


if __name__ == "__main__":
    main()
