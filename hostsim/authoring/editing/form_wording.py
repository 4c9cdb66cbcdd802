"""Rewords what `check` says, for a reader who has a form before them and has never seen a file."""

import re

DISPLAY = "lit table's little screen"

_VERB = re.compile(r"(is|has|asks|gives|lists|holds|begins|needs|leaves|takes|cannot|never) ")
_WHICH_CARD = re.compile(r' \(Card \d+ is ".*"\)$')  # the address says that
_NO_GLYPH = re.compile(r"(?i)the display cannot show .* It has no glyph for (.*)\. Reword it .*")
_OTHER_HOLD = "choose the other way of being stuck"
# Each is tried in turn. A mistake that only an editor can make keeps the file's own words.
_IN_A_FORM = {
    r'^".*" does not fit on the display': f"is too long for the {DISPLAY}",
    # Cards
    r"give one answer right = true": "tick the right answer",
    r"remove every right = true": "untick them all",
    r"Add \[\[cards\]\] with deck = .*": "Write some under “Quiz questions and cards”.",
    r"Give a square draw = .*, or": "Add some squares to it, or",
    r"Remove its effects": "Remove its rules",
    r"Answers are shown in the file's order, so move some of them": "Mix them up",
    r"as cards\[(\d+)\]": r"as card \1",
    r'^"alone" is only for a square.*': f"That is only for a square. For a card, {_OTHER_HOLD}.",
    # House rules
    r"^\S+ and \S+ exclude each other, since both change.*": (
        "Another house rule changes the same thing. Change or remove one of them."
    ),
    r"^with [\w-]+, ": "With this house rule, ",
    r"meet_at_start still returns.*": (
        "whoever meets another on the start is still sent back. "
        "Untick “Players can also meet on the start”, or change the house rule."
    ),
    r'Give that square meeting = "swap"': "Treat meetings differently on that square",
    r"Name one that is listed under.*": "Use one where players already miss a turn, or remove it.",
    r"^only bounce and quick.*": "A house rule cannot change this. Tick a shorter game instead.",
    # Throws
    r"List totals, as in \[6\]": "Type totals, such as 6",
    r"^\[(\d+), (\d+)\] ": r"A throw of \1 and \2 ",
    r"^\[(\d+)\] ": r"A throw of \1 ",
    r"own dice, \[.*?\]": "own dice",
    r"is not in (the start's )?needs\. Add it to needs": (
        "is not among the throws that let you leave. Add it to them"
    ),
    r"no total of \[.*?\] is in the needs of": "no throw of these dice lets you leave",
    r"is an opening, which comes first.*": (
        "is a lucky throw, which comes first. Keep one, or count that only as a very first throw."
    ),
    r"since this opening wins": "since this lucky throw wins",
    r"dice, needs or leads": "rules about throwing",
    # Meeting, and being stuck
    r'when meeting is "\w+"': "under this rule for meeting",
    r"or change meeting\.": "or change what happens if you land where another player is.",
    r"or use meet_at_start": "or tick “Players can also meet on the start”, under The whole game",
    r'^a square with hold = "alone".*': (
        f"This square is always shared. Remove this rule, or {_OTHER_HOLD}."
    ),
    r"is ever displaced": "is ever freed",
    r'Set meeting = "swap", "restart" or "relieve", on the board or (this|that) square': (
        r"Let whoever arrives move or free the other player, in the whole game or on \1 square"
    ),
    r'or hold = "alone"\.': f"or {_OTHER_HOLD}.",
    r'Its own hold = "alone" makes it shared.*': "That square is always shared. Use another.",
    # A square's rules
    r"^\w+( and \w+)+ exclude each other.*": "These rules cannot go together. Remove one.",
    r"Remove offence, or out": "Remove one of the two rules",
    r"Remove hold, or change go": "Remove this rule, or go to another square",
    r"Remove go, or": "Remove this rule, or",
    r"Use wait, or go": "Miss turns instead, or go",
    r"Add wait, or use go = \d+": "Add missed turns, or go to the start instead",
    r"since \w+ leaves nobody": "since another rule leaves nobody",
    r", first in squares\[\d+\]": "",
    r"Add a stake or a pay, or use receive_each": (
        "Make players pay into it, or get counters from every other player instead"
    ),
    r"Give its square rule = (\d+), or name it under \[printed\]": (
        r"Give a square's rule the number \1, or use it among the print's own numbers"
    ),
    # The table
    r"use pitch = ([\d.]+) and leds\.per_square = 2": r"make it \1, with 2 LEDs under each square",
    r"leds\.per_square": "the number of LEDs under each square",
    r"grid\.pitch": "the distance between squares",
    r'write kind = "strip"': "choose strip",
}


def beside_it(message: str) -> str:
    """A message for the place of its cause, where it need neither name nor quote that."""
    if lacking := _NO_GLYPH.fullmatch(message := _WHICH_CARD.sub("", message)):
        signs = " ".join(re.findall(r'"([^"\ufe0f\u200d])" \(U', lacking[1])) or "one of its signs"
        return f"The {DISPLAY} has only letters and common signs. Take out {signs}"
    for pattern, words in _IN_A_FORM.items():
        message = re.sub(pattern, words, message)
    return f"This {message}" if _VERB.match(message) else message[:1].upper() + message[1:]
