"""A board with as many cards as a board may have, each as long as the display allows."""

from pathlib import Path

import tomlkit

from hostsim.files.board.cards import MAX_CARDS, MOST_ANSWERS

_FILLER = "The coach left the inn at dawn, and the road was long."


def _question(number: int) -> dict[str, object]:
    outcomes = [
        {"forward": 2, "receive": 1},
        {"pay": 1, "back": True},
        {"wait": 1},
        {"pay_each": 1},
    ]
    answers = [
        {"text": f"{place + 1}: {_FILLER}", "right": place == number % MOST_ANSWERS} | outcome
        for place, outcome in enumerate(outcomes)
    ]
    text = f"Question {number + 1}. " + " ".join([_FILLER] * 6)
    return {"deck": "quiz", "text": text, "answers": answers, "explain": text}


def write_board(folder: Path) -> Path:
    """A third of its squares draw, and so does every square that a first throw can reach."""
    keys = {"format": 1, "title": "Many cards", "last": 90, "stake": 1, "meeting": "swap"}
    squares = [{"at": sorted({*range(2, 13), *range(3, 90, 3)}), "draw": "quiz"}]
    cards = [_question(number) for number in range(MAX_CARDS)]
    path = folder / "many-cards.toml"
    path.write_text(tomlkit.dumps(keys | {"squares": squares, "cards": cards}), encoding="utf-8")
    return path
