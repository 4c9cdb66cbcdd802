"""What one square or card does, in words: as a sign has it, and as a rule does."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from hostsim.files.board.cards import Outcome, deck_key
from hostsim.files.board.effects import Effect, effects_of
from hostsim.files.board.model import SquareEntry
from hostsim.sheet import _phrases
from hostsim.sheet._general_rules import meeting_stakes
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
    keys = _details(plan, square, plan.entries[square]) if full and landing else ()
    details = [say(plan, key) for key in keys]
    standing = [effect.rule for effect in _effects(plan, square, standing=True)]
    return " ".join(filter(None, [landing, *details, *standing]))


def clause_of(plan: Plan, outcome: Outcome, squares: Sequence[int]) -> str:
    """What a card does, in words that hold on each of the `squares` that draw it."""
    entry = SquareEntry.model_construct(at=list(squares), **outcome.given())
    clauses = []
    for row in _in_order(outcome):
        if row.key == "forward":
            clauses.append(_by_a_distance(plan, outcome).rule)
        elif row.key == "go" and outcome.go and outcome.go != plan.board.start:
            clauses.append(say(plan, "go", to=place(plan, outcome.go, "to")))
        elif row.key == "go":
            clauses.append(say(plan, "go_start"))
        elif effect := _WORDINGS[row.key](plan, squares[0] if squares else 0, entry):
            clauses.append(effect.rule)
    return series(plan, clauses) or say(plan, "no_effect")


def _in_order(outcome: Outcome) -> list[Effect]:
    """A player is held only where the jump has ended."""
    rows = effects_of(outcome)
    jump = max((n for n, row in enumerate(rows) if row.jumps), default=0)
    return [*sorted(rows[: jump + 1], key=lambda row: row.key == "hold"), *rows[jump + 1 :]]


def _effects(plan: Plan, square: int, standing: bool = False) -> Iterator[_Effect]:
    """What befalls a player counted here, in order; or what holds for anyone `standing` here."""
    entry = plan.entries.get(square)
    if standing and square in plan.gaols:
        yield _gaol(plan, square, entry)
    if entry is None:
        return
    for row in _in_order(entry):
        if row.standing == standing and (effect := _WORDINGS[row.key](plan, square, entry)):
            yield effect


def card_details(plan: Plan, outcome: Outcome, squares: Sequence[int]) -> list[str]:
    """The sentences that the full rules add for a square which does the same."""
    entry = SquareEntry.model_construct(at=list(squares), **outcome.given())
    keys = dict.fromkeys(key for square in squares for key in _details(plan, square, entry))
    return [say(plan, key) for key in keys]


def _details(plan: Plan, square: int, entry: SquareEntry) -> Iterator[str]:
    """The keys of what only the full rules have room for."""
    if entry.receive:
        yield "receive_less"
    if entry.again:
        yield "again_always"
        if plan.game.finish == "bounce":
            yield "again_backwards"
    if entry.out:
        yield "out_for_good"
    if entry.throw_again and plan.game.meeting_on(plan.end_of(entry, square)) == "return":
        yield "throw_lost"


def _sign(plan: Plan, key: str, **slots: object) -> str:
    return plan.words.say(f"signs.{key}", **slots)


def _both(plan: Plan, key: str, **slots: object) -> _Effect:
    """An effect whose sign and rule have the same key and slots."""
    return _Effect(_sign(plan, key, **slots), say(plan, key, **slots))


def _pay(plan: Plan, square: int, entry: SquareEntry) -> _Effect:
    rule = say(plan, "pay_pool" if entry.pay_each else "pay", n=entry.pay)
    return _Effect(_sign(plan, "pay", n=entry.pay), rule)


def _draw(plan: Plan, square: int, entry: SquareEntry) -> _Effect:
    deck = plan.decks[deck_key(entry.draw)].name
    key = "draw" if deck_key(deck) == deck_key(entry.name) else "draw_from"
    return _Effect(_sign(plan, key, deck=deck), say(plan, "draw", deck=deck))


def _by_a_distance(plan: Plan, outcome: Outcome) -> _Effect:
    return _both(plan, "forward" if outcome.forward > 0 else "backward", n=abs(outcome.forward))


def _forward(plan: Plan, square: int, entry: SquareEntry) -> _Effect:
    sign, rule = _by_a_distance(plan, entry)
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
    relieved = plan.game.meeting_on(plan.end_of(entry, square)) == "relieve"
    if entry.destination(square) is not None:
        return _Effect(sign, say(plan, "hold_there_relieved" if relieved else "hold_there"))
    return _Effect(sign, say(plan, "hold_relieved") if relieved else rule)


def _gaol(plan: Plan, square: int, entry: SquareEntry | None) -> _Effect:
    """A `meeting` of the square's own has its own words."""
    said, meeting = [say(plan, "gaol")], plan.game.meeting_on(square)
    if meeting in ("swap", "restart", "relieve") and not (entry and entry.meeting):
        key = "here_relieve" if meeting == "relieve" else f"here_{meeting}_freed"
        said += [say(plan, key), *meeting_stakes(plan, meeting)]
    return _Effect(_sign(plan, "gaol"), " ".join(said))


def _go(plan: Plan, square: int, entry: SquareEntry) -> _Effect:
    drawn = _drawn(plan, square, entry)
    if entry.go is None or entry.go == plan.board.start:
        return _Effect(_sign(plan, "go_start"), drawn or say(plan, "go_start"))
    way = "go_on" if entry.go > square else "go_back"
    sign = _sign(
        plan, "go" if entry.wait or entry.hold or entry.throw_again else way, square=entry.go
    )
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
    holds = entry.hold and entry.destination(square) is None
    if meeting == "relieve" and holds:  # the hold's own words say how it ends
        return _Effect("", "")
    if meeting == "relieve" and entry.wait and entry.destination(square) is None:
        return _Effect(_sign(plan, "or_rescued"), say(plan, "here_frees"))
    is_gaol = any(outcome.hold and outcome.go == square for outcome in plan.outcomes)
    frees = meeting in ("swap", "restart") and (entry.wait or holds or is_gaol)
    outcome = say(plan, f"here_{meeting}_freed" if frees else f"here_{meeting}")
    return _Effect("" if holds else sign, " ".join([outcome, *meeting_stakes(plan, meeting)]))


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
    "draw": _draw,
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
