"""What the page shows of a square, a detail or the object when it is looked at.

`Looks`, in dev/stubs/board.d.ts, describes it.
"""

from collections.abc import Mapping
from typing import Any

from hostsim.files.board.model import BoardFile
from hostsim.files.table.model import TableFile
from hostsim.sheet.plan import Plan
from hostsim.sheet.wording import rules_on

# To the right of a square's centre and below it, in pitches. What a scan shows is not known, but
# its numbers and pictures are seldom at its squares' feet.
_BESIDE_A_PICTURE = (0.28, 0.06)
_CLEAR = {"oval": (0, 0.2), "rows": (0, 0), "spiral": (0, 0.22), "traced": (0, 0.48)}


def looking_shape(board: BoardFile, table: TableFile) -> dict[str, Any]:
    """Where a marker hides least of each square."""
    layout, track = table.layout(board), table.track_of(board)
    pictured = {board.start, board.last, *board.by_square}
    stands = {
        square: _BESIDE_A_PICTURE if square in pictured and not board.scan else _CLEAR[track]
        for square in layout.by_square
    }
    return {
        "stands": {at: [round(n * layout.pitch, 1) for n in stand] for at, stand in stands.items()}
    }


def looking_words(plans: Mapping[str, Plan]) -> dict[str, Any]:
    """`plans` are of one board in one language, by `rules_key`. Each text is stored once."""
    plan = plans[""]
    board, words = plan.board, plan.words
    squares = range(board.start, board.last + 1)
    texts: dict[str, int] = {}

    def place(text: str) -> int:
        return texts.setdefault(text, len(texts))

    def rule(plan: Plan, square: int) -> list[int]:
        rules = rules_on(plan, square)
        text = "\n\n".join(rule.body for rule in rules) or plain
        quoted = {rule.number for rule in rules} & set(words.transcription)
        return [place(text), *sorted(quoted)]

    plain = words.say("rules.nothing")
    printed = {square: rule(plan, square) for square in squares}
    rules = {
        key: {at: said for at in squares if (said := rule(changed, at)) != printed[at]}
        for key, changed in plans.items()
        if key
    }
    rules[""] = {at: said for at, said in printed.items() if said != [texts.get(plain)]}
    about = {square: place(text) for square in squares if (text := words.about(square))}
    facts = words.original.model_dump() | {"note": words.note}
    details = words.details("traced" if board.scan else board.sheet.track)
    look = {
        "texts": list(texts),
        "plain": plain,
        "rules": rules,
        "about": about,
        "transcription": words.transcription,
        "details": [detail.model_dump() for detail in details],
        "object": {key: text for key, text in facts.items() if text},
    }
    return {"look": look}
