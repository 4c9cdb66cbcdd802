"""Reads `--knows`, the chance that a question is answered rightly."""

from hostsim.errors import BadInput, warn
from hostsim.files.board.draws import KNOWS, knowledge_counts
from hostsim.files.board.model import BoardFile


def read_knows(given: str | float | None, file: BoardFile) -> float:
    """Warns if it was given, and can change nothing."""
    if given is None:
        return KNOWS
    knows = _chance(str(given).strip())
    if not any(card.is_question for card in file.cards):
        warn(file.path, ["--knows has no effect, as this board asks no questions. Leave it out."])
    elif not knowledge_counts(file.rules()):
        why = "right and wrong answers move a player alike, and counters decide no game"
        warn(file.path, [f"--knows has no effect, as {why}. Leave it out."])
    return knows


def _number(text: str) -> float:
    try:
        return float(text) + 0.0  # which makes 0 of -0
    except ValueError:
        return float("nan")


def _chance(text: str) -> float:
    if 0 <= (chance := _number(text)) <= 1:
        return chance
    meant = _number(text.replace(",", ".").removesuffix("%"))
    if text.endswith("%") or meant >= 2:
        meant /= 100
    example = f"For {meant * 100:g}%, write {meant:g}" if 0 <= meant <= 1 else "For half, write 0.5"
    raise BadInput(
        f"--knows is {text!r:.60}. Give the chance of a right answer, from 0 to 1. {example}."
    )
