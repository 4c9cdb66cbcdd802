"""Short games that someone wins, and what the referee says of each throw."""

import json
import subprocess
import sys
from random import Random

from gooselight.rules import play
from hostsim.files.board import load_board


def winning_throws(name, players, rules=(), seed=0, lengths=range(8, 12)):
    """The first seeded game that someone wins in about that many throws."""
    board, random = load_board(name).rules(rules), Random(seed)
    while True:
        position, throws = board.start(players), []
        while not position.over and len(throws) < lengths[-1]:
            sides = board.dice_for(position)
            throws.append([random.randint(1, each) for each in sides])
            position, _ = play(board, position, throws[-1])
        if position.winner is not None and len(throws) in lengths:
            return throws


def refereed(name, players, throws, rules=()):
    command = [sys.executable, "-m", "hostsim", "referee", name, "--json", f"--players={players}"]
    command += [f"--rule={rule}" for rule in rules] + ["+".join(map(str, dice)) for dice in throws]
    lines = subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()
    return [{"out": []} | json.loads(line) for line in lines]


def as_the_referee_puts_it(game):
    """`game` is that of the page's view."""
    seats = game["seats"]
    return {
        "squares": [seat["square"] for seat in seats],
        "counters": [seat["counters"] for seat in seats],
        "out": [number for number, seat in enumerate(seats, 1) if seat["out"]],
        "pool": game["pool"],
        "next": None if game["next"] is None else game["next"] + 1,
        "winner": None if game["winner"] is None else game["winner"] + 1,
        "over": game["over"],
    }
