"""What one square does, in words: as its sign has it, and as its rule does."""

from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from hostsim.files.board.effects import effects_of
from hostsim.files.board.model import SquareEntry
from hostsim.sheet import _phrases
from hostsim.sheet._general_rules import meeting_after, meeting_stakes
from hostsim.sheet._phrases import place, say, semicolons, sentence, series
from hostsim.sheet.plan import Plan

_MOST_SIGNED_LEADS = 2


class _Effect(NamedTuple):
    sign: str
    rule: str  # a clause, or whole sentences if it holds for anyone standing on the square


def signs_of(plan: Plan, square: int) -> list[str]:
    effects = [*_effects(plan, square), *_effects(plan, square, standing=True)]
    return [effect.sign for effect in effects if effect.sign]


def rule_of(plan: Plan, square: int, full: bool = False) -> str:
    """Empty for a square that does nothing."""
    landing = sentence(plan, series(plan, [effect.rule for effect in _effects(plan, square)]))
    details = [say(plan, key) for key in _details(plan, square)] if full else []
    standing = [effect.rule for effect in _effects(plan, square, standing=True)]
    return " ".join(filter(None, [landing, *details, *standing]))


def _effects(plan: Plan, square: int, standing: bool = False) -> Iterator[_Effect]:
    """What befalls a player counted here, in order; or what holds for anyone `standing` here."""
    entry = plan.entries.get(square)
    if entry is None:
        return
    for row in effects_of(entry):
        if row.standing == standing and (effect := _WORDINGS[row.key](plan, square, entry)):
            yield effect


def _details(plan: Plan, square: int) -> Iterator[str]:
    """The keys of what only the full rules have room for."""
    entry = plan.entries[square]
    if entry.receive:
        yield "receive_less"
    if entry.again:
        yield "again_always"
        if plan.game.finish == "bounce":
            yield "again_backwards"
    if entry.out:
        yield "out_for_good"
    if entry.throw_again and meeting_after(plan, square) == "return":
        yield "throw_lost"


def _sign(plan: Plan, key: str, **slots: object) -> str:
    return plan.words.say(f"signs.{key}", **slots)


def _both(plan: Plan, key: str, **slots: object) -> _Effect:
    """An effect whose sign and rule have the same key and slots."""
    return _Effect(_sign(plan, key, **slots), say(plan, key, **slots))


def _pay(plan: Plan, square: int, entry: SquareEntry) -> _Effect:
    rule = say(plan, "pay_pool" if entry.pay_each else "pay", n=entry.pay)
    return _Effect(_sign(plan, "pay", n=entry.pay), rule)


def _forward(plan: Plan, square: int, entry: SquareEntry) -> _Effect:
    sign, rule = _both(plan, "forward" if entry.forward > 0 else "backward", n=abs(entry.forward))
    return _Effect(sign, _drawn(plan, square, entry) or _to_a_namesake(plan, square, entry) or rule)


def _drawn(plan: Plan, square: int, entry: SquareEntry) -> str:
    """The ladder or the snake that a board in rows has for a jump."""
    end = entry.destination(square)
    if end is None or plan.board.scan or plan.board.sheet.track != "rows":
        return ""
    return say(plan, "ladder" if end > square else "snake", to=place(plan, end, "to"))


def _to_a_namesake(plan: Plan, square: int, entry: SquareEntry) -> str:
    """One sentence then serves a whole chain of geese, or both ends of a bridge."""
    alike, end = _namesakes(plan.entries, square), entry.destination(square)
    if end not in alike or alike != _namesakes(plan.board.by_square, square):
        return ""
    if len(alike) == 2:
        return say(plan, "go_twin")
    return say(plan, "go_next", name=entry.name) if (square, end) in pairwise(alike) else ""


def _namesakes(entries: Mapping[int, SquareEntry], square: int) -> list[int]:
    name = entries[square].name
    return sorted(at for at, other in entries.items() if name and other.name == name)


def _hold(plan: Plan, square: int, entry: SquareEntry) -> _Effect:
    sign, rule = _both(plan, "hold_alone" if entry.hold == "alone" else "hold")
    relieved = plan.game.meeting_on(square) == "relieve"
    return _Effect(sign, say(plan, "hold_relieved") if relieved else rule)


def _go(plan: Plan, square: int, entry: SquareEntry) -> _Effect:
    drawn = _drawn(plan, square, entry)
    if entry.go is None or entry.go == plan.board.start:
        return _Effect(_sign(plan, "go_start"), drawn or say(plan, "go_start"))
    way = "go_on" if entry.go > square else "go_back"
    sign = _sign(plan, "go" if entry.wait or entry.throw_again else way, square=entry.go)
    rule = _to_a_namesake(plan, square, entry) or say(plan, way, to=place(plan, entry.go, "to"))
    return _Effect(sign, drawn or rule)


def _restart(plan: Plan, square: int, entry: SquareEntry) -> _Effect | None:
    """A house rule may have taken away the wait that it follows."""
    return _both(plan, "restart") if entry.wait else None


def _throw_again(plan: Plan, square: int, entry: SquareEntry) -> _Effect:
    rule = say(plan, "throw_again_if_free" if entry.hold else "throw_again")
    return _Effect(_sign(plan, "throw_again"), rule)


def _meeting(plan: Plan, square: int, entry: SquareEntry) -> _Effect:
    meeting = plan.game.meeting_on(square)
    sign = _sign(plan, f"meet_{meeting}")
    if meeting == "share":
        return _Effect(sign, say(plan, "here_share"))
    if meeting == "relieve" and entry.hold:  # the hold's own words say how it ends
        return _Effect("", "")
    if meeting == "relieve" and entry.wait and entry.destination(square) is None:
        return _Effect(_sign(plan, "or_rescued"), say(plan, "here_frees"))
    frees = meeting in ("swap", "restart") and (entry.wait or entry.hold)
    outcome = say(plan, f"here_{meeting}_freed" if frees else f"here_{meeting}")
    return _Effect("" if entry.hold else sign, " ".join([outcome, *meeting_stakes(plan, meeting)]))


def _dice(plan: Plan, square: int, entry: SquareEntry) -> _Effect:
    return _both(plan, "dice", dice=_phrases.dice(plan, entry.dice or ()))


def _needs(plan: Plan, square: int, entry: SquareEntry) -> _Effect:
    return _both(plan, "needs", totals=_phrases.totals(plan, entry.needs or ()))


def _leads(plan: Plan, square: int, entry: SquareEntry) -> _Effect:
    signs, leaps = [], []
    for total, end in sorted(entry.leads.items()):
        signs.append(_sign(plan, "leads" if end else "leads_to_start", total=total, square=end))
        leaps.append(say(plan, "leap", total=total, to=place(plan, end, "to")))
    sign = ", ".join(signs) if len(signs) <= _MOST_SIGNED_LEADS else _sign(plan, "leads_many")
    return _Effect(sign, say(plan, "leads", leaps=semicolons(plan, leaps)))


_WORDINGS: dict[str, Callable[[Plan, int, SquareEntry], _Effect | None]] = {
    "pay": _pay,
    "pay_each": lambda plan, _, entry: _both(plan, "pay_each", n=entry.pay_each),
    "receive": lambda plan, _, entry: _both(plan, "receive", n=entry.receive),
    "receive_each": lambda plan, _, entry: _both(plan, "receive_each", n=entry.receive_each),
    "out": lambda plan, *_: _both(plan, "out"),
    "forward": _forward,
    "back": lambda plan, *_: _both(plan, "back"),
    "again": lambda plan, *_: _both(plan, "again"),
    "hold": _hold,
    "go": _go,
    "wait": lambda plan, _, entry: _both(plan, "wait", n=entry.wait),
    "restart": _restart,
    "offence": lambda *_: None,  # it changes only a meeting, and has a paragraph beside that one
    "throw_again": _throw_again,
    "meeting": _meeting,
    "dice": _dice,
    "needs": _needs,
    "leads": _leads,
}
