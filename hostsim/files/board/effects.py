"""What a square can do: one row for each key of `[[squares]]` that changes play.

The rules core's data, the checks, the names of unnamed squares and the sheet all read these rows.
"""

from dataclasses import dataclass
from typing import Literal

from hostsim.files.schema import Section

Kind = Literal[
    "start", "goal", "out", "again", "throw", "forward", "back", "hold", "wait", "pay", "receive",
    "special", "plain", "draw",
]  # fmt: skip

# The word files' name for an unnamed square of each kind. A square that is of several kinds counts
# as the first, which matters most to a player.
KINDS: dict[Kind, str] = {
    "draw": "named_special",  # the deck's own name comes first
    "out": "named_out",
    "again": "named_again",
    "throw": "named_throw",
    "forward": "named_forward",
    "back": "named_backward",
    "hold": "named_hold",
    "wait": "named_wait",
    "pay": "named_pay",
    "receive": "named_receive",
    "special": "named_special",
    "plain": "named_plain",
}


@dataclass(frozen=True)
class Effect:
    key: str
    kind: Kind = "plain"
    jumps: bool = False  # it names a square, and its kind is "forward" or "back" by which
    sole: bool = False  # it decides where the player goes from here, as only one effect can
    passing: bool = False  # nobody stops on its square
    on_stopping: bool = False  # it can act only on a player who stops
    standing: bool = False  # it is for whoever is on its square, however they came
    moves_counters: bool = False
    excludes: tuple[str, ...] = ()


_OUTCOMES = (
    *("pay", "pay_each", "receive", "receive_each", "out"),
    *("forward", "back", "hold", "go", "wait", "throw_again"),
)

# In the order that a sign reads them, which for those that can go together is the order they act.
EFFECTS = (
    Effect("draw", "draw", excludes=("again", *_OUTCOMES)),
    Effect("pay", "pay", moves_counters=True),
    Effect("pay_each", "pay", moves_counters=True),
    Effect("receive", "receive", moves_counters=True),
    Effect("receive_each", "receive", moves_counters=True),
    Effect("out", "out", sole=True, excludes=("wait", "throw_again")),
    Effect("forward", jumps=True, sole=True),
    Effect("back", "back", sole=True),
    Effect("again", "again", sole=True, passing=True),
    Effect("hold", "hold", sole=True, excludes=("wait",)),
    Effect("go", jumps=True, sole=True),
    Effect("wait", "wait", on_stopping=True),
    Effect("restart"),
    Effect("offence", on_stopping=True),
    Effect("throw_again", "throw", on_stopping=True, excludes=("wait",)),
    Effect("meeting", "special", standing=True),
    Effect("dice", "special", standing=True),
    Effect("needs", "special", standing=True),
    Effect("leads", "special", standing=True),
)


def effects_of(entry: Section) -> list[Effect]:
    """The rows whose keys an entry sets to anything but their defaults."""
    fields = type(entry).model_fields
    rows = [row for row in EFFECTS if row.key in fields]
    return [row for row in rows if getattr(entry, row.key) != fields[row.key].default]
