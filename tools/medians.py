"""Writes boards/medians.json, the usual lengths that setup shows for the shipped boards."""

import json

from gooselight.drive import MOST_PLAYERS
from hostsim.data import data_folder
from hostsim.drive.durations import figure_name, lengths_of
from hostsim.files.boards import SHIPPED, load_board
from hostsim.odds.finding import find_odds

GAMES = 2000  # for more than two seats; a median is then good to a few parts in a hundred

if __name__ == "__main__":
    medians = {
        figure_name(board, length, seats): find_odds(
            board, seats, [length] if length else [], games=GAMES if seats > 2 else None
        ).percentile(0.5)
        for board in map(load_board, SHIPPED)
        for length in (lengths_of(board) if board.offered else ())
        for seats in range(2, MOST_PLAYERS + 1)
    }
    (data_folder("boards") / "medians.json").write_text(json.dumps(medians, indent=0) + "\n")
