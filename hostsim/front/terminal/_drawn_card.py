"""A card that a turn has drawn, whole, in characters."""

import re

from rich.console import Console
from rich.text import Text

from hostsim.view.card import FIRST_ROUNDEL, GIVEN, PASSED_OVER, RIGHT, WRONG, Card

_USUAL_WIDTH = 64
_SIGNS = {RIGHT: "✓", WRONG: "✗", GIVEN: "▶"}
_STYLES = {RIGHT: "bold green", WRONG: "bold red", GIVEN: "bold", PASSED_OVER: "dim"}
_BADGE = re.compile("([\ue000-\ue0ff])\u00a0")


def card_lines(card: Card, width: int, height: int) -> list[Text]:
    """If it is too tall, it takes the whole width, and then gives up its frame and its gaps."""
    for across in min(width, _USUAL_WIDTH), width:
        inner = across - 4
        lines = [line for block in _blocks(card, inner) for line in (*block, Text())][:-1]
        if len(lines) + 2 <= height:
            sides = [
                Text.assemble("│ ", line, " " * (inner - line.cell_len), " │") for line in lines
            ]
            return [Text(f"╭{'─' * (inner + 2)}╮"), *sides, Text(f"╰{'─' * (inner + 2)}╯")]
    return [line for block in _blocks(card, width) for line in block]


def _blocks(card: Card, width: int) -> list[list[Text]]:
    console = Console()

    def wrapped(text: str, style: str = "", margin: str = "") -> list[Text]:
        text = _BADGE.sub(lambda found: f"({ord(found[1]) - FIRST_ROUNDEL + 1}) ", text)
        lines = Text(text).wrap(console, max(1, width - len(margin))) if text else ()
        for line in lines:
            line.rstrip()
        margins = [margin] + [" " * len(margin)] * len(lines)
        return [
            Text.assemble((m + line.plain, style)) for m, line in zip(margins, lines, strict=False)
        ]

    answers = []
    for number, text, mark in card.answers():
        answers += wrapped(text, _STYLES.get(mark, ""), f"{_SIGNS.get(mark, ' ')} {number + 1}  ")
    blocks = [
        wrapped(f"{card.headline} · {card.byline}", _STYLES.get(card.drawn, "bold")),
        wrapped(card.sentences[0]),
        answers,
        wrapped(card.aside, "italic"),
        wrapped(card.foot, "bold"),
    ]
    return [block for block in blocks if block]
