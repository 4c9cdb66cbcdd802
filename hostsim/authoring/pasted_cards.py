"""Reads questions that were copied from a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import dropwhile
from typing import Any, NamedTuple
from zlib import crc32

from hostsim.files.board.cards import MOST_ANSWERS
from hostsim.files.schema import tidy_text

REWARD = {"forward": 2}  # for a right answer, until its author says otherwise

# By what a column's heading has in it. The first that matches counts.
_ROLES = {
    "explain": r"expl|why|fact|note|feedback|comment",
    "wrong": r"wrong|incorrect|false|other|distract",
    "right": r"right|correct|true|solution",
    "option": r"answer|option|choice|^[a-d]$",
    "text": r"question|^text$|^card$|prompt",
}
_LONGEST_HEADING = 24  # characters


class Pasted(NamedTuple):
    cards: list[dict[str, Any]]  # without their deck
    faults: list[str]  # one for each row that gave no card
    left: str  # those rows, under any headings, to put right and paste again


def read_pasted(text: str) -> Pasted:
    """With no headings, a row is a question, its right answer, and then the wrong ones."""
    lines = io.StringIO(text.lstrip("\ufeff"), newline="")
    try:
        table = [[str(tidy_text(cell)) for cell in row] for row in csv.reader(lines, "excel-tab")]
    except csv.Error:
        return Pasted([], ["A cell is far too long. Does it lack a closing quotation mark?"], text)
    rows = [(number, row) for number, row in enumerate(table, 1) if any(row)]
    headed = next((n for n, (_, row) in enumerate(rows) if _is_heading(row)), None)
    heading = [] if headed is None else rows[headed][1]
    # A title above the headings is one cell. Anything more there is a question.
    above = [each for each in rows[: headed or 0] if sum(map(bool, each[1])) > 1]
    cards, faults, left = [], [], []
    for number, row in rows if headed is None else above + rows[headed + 1 :]:
        try:
            cards.append(_card(list(_cells(row, heading))))
        except ValueError as fault:
            faults.append(f"Row {number}, “{next(filter(None, row)):.40}”, {fault}.")
            left.append(row)
    csv.writer(rest := io.StringIO(), "excel-tab").writerows([heading] * bool(heading) + left)
    return Pasted(cards, faults, rest.getvalue() if left else "")


def _role(heading: str) -> str:
    return next((role for role, words in _ROLES.items() if re.search(words, heading.lower())), "")


def _is_heading(row: list[str]) -> bool:
    roles = {_role(cell) for cell in row if len(cell) <= _LONGEST_HEADING and "?" not in cell}
    return "text" in roles and bool(roles & {"right", "wrong", "option"})


def _cells(row: list[str], heading: list[str]) -> Iterator[tuple[str, str]]:
    """Each with its role. A column under no heading holds more answers."""
    if not heading:
        cells = list(dropwhile(lambda cell: not cell, row))
        if re.fullmatch(r"\d+[.)]?", cells[0]):  # the row's own number
            del cells[0]
        return zip(["text", "right", *["wrong"] * len(cells)], cells, strict=False)
    roles = [_role(cell) for cell in heading]
    if roles.count("option") == 1 and "right" not in roles:  # Question, Answer
        roles[roles.index("option")] = "right"
    elif "right" not in roles and "option" in roles:  # Question, A, B, C, D, Answer
        roles = [
            "right" if h.lower() == "answer" else r for h, r in zip(heading, roles, strict=True)
        ]
    last = max(n for n, cell in enumerate(heading) if cell)
    return zip([*roles[: last + 1], *["wrong"] * len(row)], row, strict=False)


def _card(cells: list[tuple[str, str]]) -> dict[str, Any]:
    def having(role: str) -> list[str]:
        return [cell for its, cell in cells if its == role and cell]

    options = [cell for role, cell in cells if role == "option"]
    if not having("text"):
        raise ValueError("has no question")
    if not having("right"):
        raise ValueError("has no right answer. Put each answer in a cell of its own")
    text, right = having("text")[0], having("right")[0]
    answers = [*having("option"), *having("wrong")]
    if any(options) and (named := _named_option(right, options)):
        right = named
    else:
        answers.insert(crc32(text.encode()) % (len(answers) + 1), right)  # not always the first
    if len(answers) < 2:
        raise ValueError("has no wrong answer. Add one in your spreadsheet, and paste it again")
    if len(answers) > MOST_ANSWERS:
        raise ValueError(f"has {len(answers)} answers, and a card has room for {MOST_ANSWERS}")
    if [each.casefold() for each in answers].count(right.casefold()) > 1:
        raise ValueError(f"has “{right:.40}” as both right and wrong")
    marks = {"right": True, **REWARD}
    card = {"text": text, "answers": [{"text": a} | (marks if a == right else {}) for a in answers]}
    return card | ({"explain": " ".join(having("explain"))} if having("explain") else {})


def _named_option(right: str, options: list[str]) -> str:
    """The right answer may repeat one of the options, or give its letter or its number."""
    same = next((each for each in options if each.casefold() == right.casefold()), "")
    mark = re.fullmatch(r"([a-d1-4])[.)]?", right.lower())
    place = "abcd1234".index(mark[1]) % 4 if mark else len(options)
    marked = options[place] if place < len(options) else ""
    if same and marked and same != marked:
        raise ValueError(
            f"could mean the answer “{same}”, or answer number {same}. Give its letter"
        )
    if mark and mark[1].isalpha() and not (same or marked):
        raise ValueError(f"has no answer “{right}”")
    return same or marked
