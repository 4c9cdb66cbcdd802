"""A board's data in words: the sign on a square, the legend, and the full rules."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from hostsim.files._effects import Kind, effects_of
from hostsim.files.board_file import SquareEntry
from hostsim.sheet._looks import LOOKS
from hostsim.sheet.palette import Colour
from hostsim.sheet.paragraphs import Paragraph
from hostsim.sheet.plan import Plan

TINTS: dict[Kind, Colour] = {kind: look.tint for kind, look in LOOKS.items()}

_Clause = tuple[str, str]  # an effect as a sign has it, and as a sentence does

_MOST_LEGEND_SQUARES = 8  # with more kinds of square than this, the legend explains only tints
_MOST_SIGNED_LEADS = 2
_HOLDS = {
    "displaced": ("await rescue", "stay until another player takes your place"),
    "alone": ("stuck while alone", "miss every turn while you are alone here"),
}
_MEETINGS = {
    "share": ("room for all", "you both stay"),
    "swap": ("change places", "they go to the square you came from"),
    "return": ("no room for two", "you go back to the square you came from"),
    "restart": ("oust a rival", "they begin again"),
    "relieve": ("rescue others", "you both stay, and they are free of any wait"),
}
_PEACEFUL = ("share", "relieve")  # nobody moves, and nobody pays
_OVERTHROWS = {
    "restart": "Land exactly on {last} to win{prize}. Go past it, and you begin again.",
    "bounce": "Land exactly on {last} to win{prize}. Go past it, and you count the rest backwards.",
    "reach": "Reach or pass {last} to win{prize}.",
    "stay": "Land exactly on {last} to win{prize}. If your throw is too high, you do not move.",
}


def sign(plan: Plan, square: int) -> str:
    """The few words lettered on a square."""
    if square == plan.board.last:
        return "Reach it to win" if plan.game.finish == "reach" else "Land exactly to win"
    clauses = [*_clauses(plan, square), *_clauses(plan, square, standing=True)]
    lettered = _capital(", ".join(short for short, _ in clauses if short))
    return lettered or ("All begin here" if square == plan.board.start else "")


def legend(plan: Plan, brief: bool = False) -> list[Paragraph]:
    """For the middle of the sheet. The brief one keeps only what no square says."""
    ending = [*_lucky_throws(plan), _meeting(plan), *_offences(plan), _winning(plan)]
    ending += _house_rules(plan)
    if brief:
        return ending
    play = f"Throw {_dice(plan)}, follow the arrows, and obey the square where you land."
    groups = {text: squares for text, squares in _groups(plan).items() if text}
    names = [list(dict.fromkeys(map(plan.name, squares))) for squares in groups.values()]
    if len(groups) <= _MOST_LEGEND_SQUARES and all(len(n) <= 2 and all(n) for n in names):
        uses = Counter(name for named in names for name in named)
        keys = []
        for named, (text, squares) in zip(names, groups.items(), strict=True):
            exception = len(squares) == 1 and uses[named[0]] > 1
            lead = _label(plan, squares) if exception else _series(named)
            keys.append(Paragraph(lead, text, TINTS[plan.kind(squares[0])]))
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
    if any(row.standing for entry in plan.entries.values() for row in effects_of(entry)):
        play += " But its rules for throwing and meeting hold however you came."
    squares = [
        Paragraph(_label(plan, group), text or "Landing here does nothing.")
        for text, group in sorted(_groups(plan, full=True).items(), key=lambda item: not item[0])
    ]
    return [
        Paragraph("To play", play),
        *_counters(plan, full=True),
        *_openings(plan),
        *squares,
        *_lucky_throws(plan, full=True),
        _meeting(plan, full=True),
        *_offences(plan),
        *_prisoners(plan),
        _winning(plan, full=True),
        *_house_rules(plan),
    ]


def _clauses(plan: Plan, square: int, standing: bool = False) -> Iterator[_Clause]:
    """What befalls a player counted here, in order; or what holds for anyone `standing` here."""
    entry = plan.entries.get(square)
    if entry is None:
        return
    for row in effects_of(entry):
        if row.standing == standing and (clause := _CLAUSES[row.key](plan, square, entry)):
            yield clause


def _pay(plan: Plan, square: int, entry: SquareEntry) -> _Clause:
    pay = f"pay\xa0{entry.pay}"
    return pay, f"{pay} into the pool" if entry.pay_each else pay


def _pay_each(plan: Plan, square: int, entry: SquareEntry) -> _Clause:
    return f"pay\xa0{entry.pay_each} to each", f"pay\xa0{entry.pay_each} to each other player"


def _receive(plan: Plan, square: int, entry: SquareEntry) -> _Clause:
    return f"take\xa0{entry.receive}", f"take\xa0{entry.receive} from the pool"


def _receive_each(plan: Plan, square: int, entry: SquareEntry) -> _Clause:
    take = f"take\xa0{entry.receive_each} from each"
    return take, f"{take} other player"


def _forward(plan: Plan, square: int, entry: SquareEntry) -> _Clause:
    way = "forward" if entry.forward > 0 else "back"
    long = f"go {way} {_count(abs(entry.forward), 'square')}"
    return f"{way} {abs(entry.forward)}", _to_a_namesake(plan, square, entry) or long


def _to_a_namesake(plan: Plan, square: int, entry: SquareEntry) -> str:
    """One sentence then serves a whole chain of geese, or both ends of a bridge."""
    alike = [at for at, other in plan.entries.items() if entry.name and other.name == entry.name]
    end = entry.destination(square)
    if end not in alike:
        return ""
    if len(alike) == 2:
        return "go to the other square of that name"
    return f"go on to the next {entry.name}" if (square, end) in pairwise(alike) else ""


def _hold(plan: Plan, square: int, entry: SquareEntry) -> _Clause:
    short, long = _HOLDS[str(entry.hold)]
    relieved = plan.game.meeting_on(square) == "relieve"
    return short, "stay until another player arrives" if relieved else long


def _go(plan: Plan, square: int, entry: SquareEntry) -> _Clause:
    if entry.go is None or entry.go == plan.board.start:
        return "begin again", "begin again"
    way = "on" if entry.go > square else "back"
    short = f"to {entry.go}" if entry.wait or entry.throw_again else f"{way} to {entry.go}"
    return short, _to_a_namesake(plan, square, entry) or f"go {way} to {_place(plan, entry.go)}"


def _wait(plan: Plan, square: int, entry: SquareEntry) -> _Clause:
    turns = f"miss {_count(entry.wait, 'turn')}"
    return turns, turns


def _restart(plan: Plan, square: int, entry: SquareEntry) -> _Clause | None:
    """A house rule may have taken away the wait that it follows."""
    return ("then begin again", "then begin again") if entry.wait else None


def _throw_again(plan: Plan, square: int, entry: SquareEntry) -> _Clause:
    return "throw again", "throw again unless you are stuck" if entry.hold else "throw again"


def _own_meeting(plan: Plan, square: int, entry: SquareEntry) -> _Clause:
    meeting = plan.game.meeting_on(square)
    short, outcome = _MEETINGS[meeting]
    if meeting == "share":
        return short, "any number may share this square"
    if meeting == "relieve" and (entry.hold or (entry.wait and entry.destination(square) is None)):
        return "" if entry.hold else "or until rescued", "whoever arrives frees those already here"
    if meeting in ("swap", "restart") and (entry.wait or entry.hold):
        outcome += ", free of any wait"
    long = f"land on another player here, and {outcome}{_meeting_stakes(plan, meeting)}"
    return "" if entry.hold else short, long


def _own_dice(plan: Plan, square: int, entry: SquareEntry) -> _Clause:
    dice = _dice_of(entry.dice or ())
    return f"use {dice}", f"from here, throw {dice}"


def _needs(plan: Plan, square: int, entry: SquareEntry) -> _Clause:
    totals = _totals(entry.needs or ())
    return f"{totals} to leave", f"you must throw {totals} to leave"


def _leads(plan: Plan, square: int, entry: SquareEntry) -> _Clause:
    leads = sorted(entry.leads.items())
    short = ", ".join(f"{total}\xa0leads to\xa0{end or 'start'}" for total, end in leads)
    leaps = [f"a throw of {total} goes straight to {_place(plan, end)}" for total, end in leads]
    few = len(leads) <= _MOST_SIGNED_LEADS
    return short if few else "see the rules for your throw", f"from here, {'; '.join(leaps)}"


_CLAUSES: dict[str, Callable[[Plan, int, SquareEntry], _Clause | None]] = {
    "pay": _pay,
    "pay_each": _pay_each,
    "receive": _receive,
    "receive_each": _receive_each,
    "out": lambda *_: ("you are out", "leave the game"),
    "forward": _forward,
    "back": lambda *_: ("back where you were", "go back to the square you came from"),
    "again": lambda *_: ("move as far again", "move the same number again"),
    "hold": _hold,
    "go": _go,
    "wait": _wait,
    "restart": _restart,
    "offence": lambda *_: None,  # it changes only a meeting, and has a paragraph beside that one
    "throw_again": _throw_again,
    "meeting": _own_meeting,
    "dice": _own_dice,
    "needs": _needs,
    "leads": _leads,
}


def _groups(plan: Plan, full: bool = False) -> dict[str, list[int]]:
    """The squares that share each sentence. Those that only have a name come under ""."""
    groups = defaultdict(list)
    for square, entry in plan.entries.items():
        text = _capital(_series([long for _, long in _clauses(plan, square)]))
        text += "." if text else ""
        standing = [f"{_capital(long)}." for _, long in _clauses(plan, square, standing=True)]
        details = _details(plan, square, entry) if full else ()
        text = " ".join([text, *details, *standing]).strip()
        if square != plan.board.last and (text or entry.name):
            groups[text].append(square)
    return groups


def _details(plan: Plan, square: int, entry: SquareEntry) -> Iterator[str]:
    """What only the full rules have room for."""
    if entry.receive:
        yield "If the pool holds less, take what there is."
    if entry.again:
        yield "Do so on every such square that you reach."
        if plan.game.finish == "bounce":
            yield "If you were counting backwards, keep going backwards."
    if entry.out:
        yield "Nobody meets you, pays you or is paid by you after that."
    if entry.throw_again and _meeting_after(plan, square) == "return":
        yield "If a meeting sends you back, you lose that throw."


def _meeting_after(plan: Plan, square: int) -> str:
    """The kind of meeting in force where `square` leaves a player."""
    end = plan.entries[square].destination(square)
    return plan.game.meeting_on(square if end is None else end)


def _label(plan: Plan, squares: Sequence[int]) -> str:
    named = defaultdict(list)
    for square in squares:
        named[plan.name(square)].append(str(square))
    labels = []
    for name, numbers in named.items():
        listed = ", ".join(numbers)
        plural = "s" if len(numbers) > 1 else ""
        if numbers == ["0"]:  # the sheet gives it no number
            labels.append(name)
        else:
            labels.append(f"{name}\xa0({listed})" if name else f"Square{plural}\xa0{listed}")
    return ", ".join(labels)


def _place(plan: Plan, square: int) -> str:
    if square == plan.board.start:
        return "the start"
    return f"{plan.name(square)}\xa0({square})" if plan.name(square) else str(square)


def _dice(plan: Plan) -> str:
    return _dice_of(plan.board.dice)


def _dice_of(dice: Sequence[int]) -> str:
    usual = "two dice" if len(dice) == 2 else "one die"
    if set(dice) == {6}:
        return usual
    return f"{usual} of {' and '.join(map(str, dict.fromkeys(dice)))} sides"


def _totals(totals: Sequence[int]) -> str:
    ordered = sorted(set(totals))
    if len(ordered) > 3 and ordered[-1] - ordered[0] == len(ordered) - 1:
        return f"{ordered[0]}–{ordered[-1]}"
    return _series([str(total) for total in ordered], "or")


def _has_pool(plan: Plan) -> bool:
    game = plan.game
    fines = [entry.pay for entry in plan.entries.values()]
    return any([game.stake, game.mover_pays, game.other_pays, *fines])


def _counters(plan: Plan, full: bool = False) -> list[Paragraph]:
    text = f"Each player starts with {plan.game.counters or 'none'}"
    if plan.game.stake:
        text += f", and pays\xa0{plan.game.stake} into the pool before each game."
    else:
        text += ", and pays into the pool." if _has_pool(plan) else "."
    if full:
        text += " If you run out, play on and owe the rest."
    return [Paragraph("Counters", text)] if plan.board.has_counters else []


def _openings(plan: Plan) -> list[Paragraph]:
    leaps = [
        f"{'your very first throw, if it is' if opening.first else 'a throw of'} "
        f"{' and '.join(map(str, opening.dice))}{',' * opening.first} goes straight to {opening.go}"
        for opening in plan.board.openings
    ]
    return [Paragraph("From the start", _capital("; ".join(leaps)) + ".")] if leaps else []


def _lucky_throws(plan: Plan, full: bool = False) -> list[Paragraph]:
    earning = plan.board.throw_again_on
    if not earning:
        return []
    throw = "A double" if isinstance(earning, str) else f"A throw of {_totals(earning)}"
    text = f"{throw} earns another throw"
    if full:
        text += ", even if you could not move, unless you are now waiting, stuck or out"
        if any(entry.throw_again for entry in plan.entries.values()):
            text += ". With a square that earns one too, you still get only one"
    return [Paragraph("Throw again", f"{text}.")]


def _meeting_stakes(plan: Plan, meeting: str) -> str:
    """Sentences to follow the outcome of a meeting, less the last full stop."""
    mover, other = plan.game.mover_pays, plan.game.other_pays
    if meeting in _PEACEFUL:
        return ""
    if mover and mover == other:
        return f". You both pay\xa0{mover}"
    return "".join(f". {who} pay\xa0{n}" for who, n in (("You", mover), ("They", other)) if n)


def _meeting(plan: Plan, full: bool = False) -> Paragraph:
    game, entries = plan.game, plan.entries.values()
    own = {game.meeting_on(at) for at, entry in plan.entries.items() if entry.meeting}
    if game.meeting == "share":
        unless = ", unless it says otherwise" if own - set(_PEACEFUL) else ""
        return Paragraph("Meeting", f"Any number of players may share a square{unless}.")
    text = f"Land on another player, and {_MEETINGS[game.meeting][1]}"
    text += f"{_meeting_stakes(plan, game.meeting)}."
    exceptions = " A square’s own rule comes first." if own - {game.meeting} else ""
    if not full or game.meeting == "relieve":
        return Paragraph("Meeting", text + exceptions)
    if any(e.hold == "displaced" or (e.wait and not e.restart) for e in entries):
        back = game.meeting == "return"
        text += " If you go back, you miss no turn." if back else " That ends any wait of theirs."
    shared = [_place(plan, square) for square in game.lonely]
    if not game.meet_at_start:
        shared.insert(0, "the start")
    if shared:
        text += f" Any number may share {_series(shared)}."
    if game.meet_at_start:
        text += " Being sent to the start while a player is there counts as a meeting."
    return Paragraph("Meeting", text + exceptions)


def _offences(plan: Plan) -> list[Paragraph]:
    offences = [square for square, entry in plan.entries.items() if entry.offence]
    squares = [str(square) for square in offences if _meeting_after(plan, square) not in _PEACEFUL]
    if not squares:
        return []
    text = (
        f"If square {_series(squares, 'or')} sends you to another player, you stay, and they go "
        "to the square you came from. That meeting costs nothing."
    )
    return [Paragraph("Offences", text)]


def _prisoners(plan: Plan) -> list[Paragraph]:
    gaols = [_meeting_after(plan, at) for at, entry in plan.entries.items() if entry.restart]
    relief = "A prisoner who is rescued does not begin again." if "relieve" in gaols else ""
    text = "A player who is waiting to begin again is a prisoner. "
    if all(meeting in _PEACEFUL for meeting in gaols):
        return [Paragraph("Prisoners", text + relief)] if relief else []
    if _offences(plan):
        text += "An offender sent there takes the cell, and the prisoner begins again at once. "
    text += f"Anyone {'else ' if _offences(plan) else ''}who lands there goes back, and throws "
    return [Paragraph("Prisoners", f"{text}again, but only once. {relief}".strip())]


def _winning(plan: Plan, full: bool = False) -> Paragraph:
    prize = " the pool" if _has_pool(plan) else ""
    text = _OVERTHROWS[plan.game.finish].format(last=plan.board.last, prize=prize)
    if full and any(entry.out for entry in plan.entries.values()):
        text += " The last player left plays on. If every player is out or stuck, nobody wins."
    elif full and any(entry.hold for entry in plan.entries.values()):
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
