"""A board's data in words: the sign on a square, the legend, and the full rules."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from hostsim.files._effects import Kind, effects_of
from hostsim.files.board_file import SquareEntry
from hostsim.sheet._looks import LOOKS
from hostsim.sheet.palette import Colour
from hostsim.sheet.paragraphs import Paragraph
from hostsim.sheet.plan import Plan

TINTS: dict[Kind, Colour] = {kind: look.tint for kind, look in LOOKS.items()}

_Clause = tuple[str, str]  # an effect as a sign has it, and as a sentence does

_MOST_LEGEND_SQUARES = 8  # with more kinds of square than this, the legend explains only tints
_HOLDS = {
    "displaced": ("await rescue", "stay until another player takes your place"),
    "alone": ("stuck while alone", "miss every turn while you are alone here"),
}
_OVERTHROWS = {
    "restart": "Land exactly on {last} to win{prize}. Go past it, and you begin again.",
    "bounce": "Land exactly on {last} to win{prize}. Go past it, and you count the rest backwards.",
    "reach": "Reach or pass {last} to win{prize}.",
    "stay": "Land exactly on {last} to win{prize}. If your throw is too high, you do not move.",
}


def sign(plan: Plan, square: int) -> str:
    """The few words lettered on a square."""
    if square == plan.board.start:
        return "All begin here"
    if square == plan.board.last:
        return "Reach it to win" if plan.game.finish == "reach" else "Land exactly to win"
    return _capital(", ".join(short for short, _ in _clauses(plan, square)))


def legend(plan: Plan, brief: bool = False) -> list[Paragraph]:
    """For the middle of the sheet. The brief one keeps only what no square says."""
    ending = [_meeting(plan), *_offences(plan), _winning(plan), *_house_rules(plan)]
    if brief:
        return ending
    play = f"Throw {_dice(plan)}, follow the arrows, and obey the square where you land."
    groups = {text: squares for text, squares in _groups(plan).items() if text}
    names = [list(dict.fromkeys(map(plan.name, squares))) for squares in groups.values()]
    if len(groups) <= _MOST_LEGEND_SQUARES and all(len(n) <= 2 and all(n) for n in names):
        keys = [
            Paragraph(_series(named), text, TINTS[plan.kind(squares[0])])
            for named, (text, squares) in zip(names, groups.items(), strict=True)
        ]
    else:
        kinds = {plan.kind(square) for square in plan.entries}
        looks = [look for kind, look in LOOKS.items() if kind in kinds]
        found = [Paragraph(*look.legend, look.tint) for look in looks if look.legend]
        keys = list(dict.fromkeys(found))
    counters = _counters(plan)
    return [Paragraph("To play", play), *counters, *_openings(plan), *keys, *ending]


def full_rules(plan: Plan) -> list[Paragraph]:
    play = (
        f"Everyone begins on the start. In turn, throw {_dice(plan)}, move that many squares and "
        "obey the square where you land. A square to which you are sent does nothing to you."
    )
    squares = [
        Paragraph(_label(plan, group), text or "Landing here does nothing.")
        for text, group in sorted(_groups(plan, full=True).items(), key=lambda item: not item[0])
    ]
    return [
        Paragraph("To play", play),
        *_counters(plan, full=True),
        *_openings(plan),
        *squares,
        _meeting(plan, full=True),
        *_offences(plan),
        *_prisoners(plan),
        _winning(plan, full=True),
        *_house_rules(plan),
    ]


def _clauses(plan: Plan, square: int) -> Iterator[_Clause]:
    """Each effect in the order that it acts."""
    entry = plan.entries.get(square)
    if entry is None:
        return
    for row in effects_of(entry):
        if clause := _CLAUSES[row.key](plan, square, entry):
            yield clause


def _pay(plan: Plan, square: int, entry: SquareEntry) -> _Clause:
    return f"pay\xa0{entry.pay}", f"pay\xa0{entry.pay}"


def _forward(plan: Plan, square: int, entry: SquareEntry) -> _Clause:
    way = "forward" if entry.forward > 0 else "back"
    return f"{way} {abs(entry.forward)}", f"go {way} {_count(abs(entry.forward), 'square')}"


def _hold(plan: Plan, square: int, entry: SquareEntry) -> _Clause:
    return _HOLDS[str(entry.hold)]


def _go(plan: Plan, square: int, entry: SquareEntry) -> _Clause:
    if entry.go is None or entry.go == plan.board.start:
        return "begin again", "begin again"
    way = "on" if entry.go > square else "back"
    short = f"to {entry.go}" if entry.wait else f"{way} to {entry.go}"
    return short, f"go {way} to {_place(plan, entry.go)}"


def _wait(plan: Plan, square: int, entry: SquareEntry) -> _Clause:
    turns = f"miss {_count(entry.wait, 'turn')}"
    return turns, turns


def _restart(plan: Plan, square: int, entry: SquareEntry) -> _Clause | None:
    """A house rule may have taken away the wait that it follows."""
    return ("then begin again", "then begin again") if entry.wait else None


_CLAUSES: dict[str, Callable[[Plan, int, SquareEntry], _Clause | None]] = {
    "pay": _pay,
    "forward": _forward,
    "back": lambda *_: ("back where you were", "go back to the square you came from"),
    "again": lambda *_: ("move as far again", "move the same number again"),
    "hold": _hold,
    "go": _go,
    "wait": _wait,
    "restart": _restart,
    "offence": lambda *_: None,  # it changes only a meeting, and has a paragraph beside that one
}


def _groups(plan: Plan, full: bool = False) -> dict[str, list[int]]:
    """The squares that share each sentence. Those that only have a name come under ""."""
    groups = defaultdict(list)
    for square, entry in plan.entries.items():
        text = _capital(_series([long for _, long in _clauses(plan, square)]))
        text += "." if text else ""
        if full and entry.again:
            text += " Do so on every such square that you reach."
            if plan.game.finish == "bounce":
                text += " If you were counting backwards, keep going backwards."
        if square != plan.board.last and (text or entry.name):
            groups[text].append(square)
    return groups


def _label(plan: Plan, squares: Sequence[int]) -> str:
    named = defaultdict(list)
    for square in squares:
        named[plan.name(square)].append(str(square))
    labels = []
    for name, numbers in named.items():
        listed = ", ".join(numbers)
        plural = "s" if len(numbers) > 1 else ""
        labels.append(f"{name}\xa0({listed})" if name else f"Square{plural}\xa0{listed}")
    return ", ".join(labels)


def _place(plan: Plan, square: int) -> str:
    return f"{plan.name(square)}\xa0({square})" if plan.name(square) else str(square)


def _dice(plan: Plan) -> str:
    dice = plan.board.dice
    usual = "two dice" if len(dice) == 2 else "one die"
    if set(dice) == {6}:
        return usual
    return f"{usual} of {' and '.join(map(str, dict.fromkeys(dice)))} sides"


def _counters(plan: Plan, full: bool = False) -> list[Paragraph]:
    text = f"Each player starts with {plan.game.counters}, and pays into the pool."
    if full:
        text += " If you run out, play on and owe the rest."
    return [Paragraph("Counters", text)] if plan.game.counters else []


def _openings(plan: Plan) -> list[Paragraph]:
    leaps = [
        f"a throw of {' and '.join(map(str, opening.dice))} goes straight to {opening.go}"
        for opening in plan.board.openings
    ]
    return [Paragraph("From the start", _capital("; ".join(leaps)) + ".")] if leaps else []


def _meeting(plan: Plan, full: bool = False) -> Paragraph:
    game, entries = plan.game, plan.entries.values()
    if game.meeting == "share":
        return Paragraph("Meeting", "Any number of players may share a square.")
    text = "Land on another player, and "
    text += "they go" if game.meeting == "swap" else "you go back"
    text += " to the square you came from."
    if game.mover_pays and game.mover_pays == game.other_pays:
        text += f" You both pay\xa0{game.mover_pays}."
    else:
        text += f" You pay\xa0{game.mover_pays}." if game.mover_pays else ""
        text += f" They pay\xa0{game.other_pays}." if game.other_pays else ""
    if not full:
        return Paragraph("Meeting", text)
    if any(e.hold == "displaced" or (e.wait and not e.restart) for e in entries):
        swap = game.meeting == "swap"
        text += " That ends any wait of theirs." if swap else " If you go back, you miss no turn."
    shared = [_place(plan, square) for square in game.lonely]
    if not game.meet_at_start:
        shared.insert(0, "the start")
    if shared:
        text += f" Any number may share {_series(shared)}."
    if game.meet_at_start:
        text += " Being sent to the start while a player is there counts as a meeting."
    return Paragraph("Meeting", text)


def _offences(plan: Plan) -> list[Paragraph]:
    squares = [str(square) for square, entry in plan.entries.items() if entry.offence]
    if not squares or plan.game.meeting == "share":
        return []
    text = (
        f"If square {_series(squares, 'or')} sends you to another player, you stay, and they go "
        "to the square you came from. That meeting costs nothing."
    )
    return [Paragraph("Offences", text)]


def _prisoners(plan: Plan) -> list[Paragraph]:
    if plan.game.meeting == "share" or not any(entry.restart for entry in plan.entries.values()):
        return []
    text = "A player who is waiting to begin again is a prisoner. "
    if _offences(plan):
        text += "An offender sent there takes the cell, and the prisoner begins again at once. "
    text += f"Anyone {'else ' if _offences(plan) else ''}who lands there goes back, and throws "
    return [Paragraph("Prisoners", text + "again, but only once.")]


def _winning(plan: Plan, full: bool = False) -> Paragraph:
    prize = " the pool" if plan.game.counters else ""
    text = _OVERTHROWS[plan.game.finish].format(last=plan.board.last, prize=prize)
    if full and any(entry.hold for entry in plan.entries.values()):
        text += " If every player is stuck, nobody wins."
    lengths = "".join(f" (house rule: {rule.title})" for rule in plan.house_rules if rule.finish)
    return Paragraph(f"To win{lengths}", text)


def _house_rules(plan: Plan) -> list[Paragraph]:
    others = [rule for rule in plan.house_rules if not rule.finish]
    return [Paragraph(f"House rule: {rule.title or rule.name}", rule.about) for rule in others]


def _count(number: int, thing: str) -> str:
    return f"{number}\xa0{thing}{'' if number == 1 else 's'}"


def _series(parts: Sequence[str], link: str = "and") -> str:
    return f" {link} ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
