"""A board's data in words: the sign on a square, the legend, and the full rules."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from hostsim.drawing.capitals import capitalised
from hostsim.drawing.palette import Colour
from hostsim.drawing.paragraphs import Paragraph
from hostsim.files.board.effects import Kind
from hostsim.files.board.model import BoardFile, SquareEntry
from hostsim.sheet import _general_rules as general
from hostsim.sheet._phrases import dice, label, say, series
from hostsim.sheet._square_rules import rule_of, signs_of
from hostsim.sheet.looks import LOOKS
from hostsim.sheet.plan import Plan

TINTS: dict[Kind, Colour] = {kind: look.tint for kind, look in LOOKS.items()}

_MOST_LEGEND_SQUARES = 8  # with more kinds of square than this, the legend explains only tints
_DRAWN_ON_ROWS: dict[Kind, str] = {"forward": "ladders", "back": "snakes"}


def sign(plan: Plan, square: int) -> str:
    """The few words lettered on a square."""
    if square == plan.board.last:
        reach = plan.game.finish == "reach"
        text = plan.words.say("signs.reach_to_win" if reach else "signs.land_to_win")
    else:
        text = ", ".join(signs_of(plan, square))
    if not text and square == plan.board.start:
        text = plan.words.say("signs.start")
    return capitalised(text, plan.words.language)


def legend(plan: Plan, brief: bool = False) -> list[Paragraph]:
    """For the middle of the sheet. The brief one keeps only what no square says."""
    ending = [
        *general.lucky_throws(plan),
        *general.meeting(plan),
        *general.offences(plan),
        *general.winning(plan),
        *general.house_rules(plan),
    ]
    opening = [_how_to_move(plan), *general.counters(plan), *general.openings(plan)]
    paragraphs = ending if brief else [*opening, *_key_to_squares(plan), *ending]
    return [paragraph.numbered(0) for paragraph in paragraphs]


def full_rules(plan: Plan) -> list[Paragraph]:
    """Under the print's own numbers, which the display cites; or, if it has none, 1, 2, 3..."""
    opening = [*general.play(plan), *general.counters(plan, full=True), *general.openings(plan)]
    rest = [
        *_rules_of_squares(plan),
        *general.cards(plan),
        *general.lucky_throws(plan, full=True),
        *general.meeting(plan, full=True),
        *general.offences(plan),
        *general.prisoners(plan),
        *general.winning(plan, full=True),
        *general.house_rules(plan),
    ]
    if not has_printed_numbers(plan.board):
        return [rule.numbered(number) for number, rule in enumerate([*opening, *rest], 1)]
    numbered = sorted((rule for rule in (*opening, *rest) if rule.number), key=attrgetter("number"))
    if numbered and numbered[0].number == plan.board.printed.throw == 2:
        # Only the players and their dice can come before the rule for throwing.
        numbered.insert(0, general.players(plan).numbered(1))
    return [
        *(rule for rule in opening if not rule.number),
        *_each_number_once(numbered),
        *(rule for rule in rest if not rule.number),
    ]


def _each_number_once(rules: list[Paragraph]) -> Iterator[Paragraph]:
    """The further parts of a rule follow its first, with no number of their own."""
    for _, (first, *parts) in groupby(rules, attrgetter("number")):
        yield first
        yield from (part.numbered(0) for part in parts)


def rules_on(plan: Plan, square: int) -> list[Paragraph]:
    """Those of the full rules that a player on `square` needs, under the print's numbers."""
    if square == plan.board.last:
        return list({rule.body: rule for rule in general.winning(plan, full=True)}.values())
    rules = []
    if square == plan.board.start:
        rules += [*general.play(plan), *general.openings(plan)]
    if entry := plan.entries.get(square):
        text = rule_of(plan, square, full=True)
        if text or entry.rule:
            rules.append(Paragraph("", text or say(plan, "nothing")).numbered(entry.rule))
    return rules


def named_squares(plan: Plan) -> list[tuple[list[int], Paragraph]]:
    """Each name with its story, if any, told once for all the squares that share the two."""
    groups = defaultdict(list)
    for square in range(plan.board.start, plan.board.last + 1):
        name, story = plan.name(square), plan.words.story(square)
        if name or story:
            groups[name, story].append(square)
    return [(at, Paragraph(label(plan, at), story)) for (_, story), at in groups.items()]


def dice_in_words(plan: Plan, sides: Sequence[int]) -> str:
    """As the object of "throw"."""
    return dice(plan, sides)


def has_printed_numbers(board: BoardFile) -> bool:
    """Whether the board's file gives the number that any rule has on its print."""
    return any(board.printed.model_dump().values()) or any(entry.rule for entry in board.squares)


def _how_to_move(plan: Plan) -> Paragraph:
    has_arrows = plan.board.sheet.track == "spiral" and not plan.board.scan
    key = "sheet.follow_arrows" if has_arrows else "sheet.follow_numbers"
    return Paragraph(say(plan, "to_play"), plan.words.say(key, dice=dice(plan, plan.board.dice)))


def _key_to_squares(plan: Plan) -> list[Paragraph]:
    """The squares by name if they are few or have no tints, and otherwise by tint."""
    groups = defaultdict(list)
    for square in sorted({*plan.entries, *plan.gaols}):
        if square != plan.board.last and (text := rule_of(plan, square)):
            groups[text].append(square)
    if plan.board.scan or not plan.is_coloured:
        return [Paragraph(label(plan, squares), text) for text, squares in groups.items()]
    names = [list(dict.fromkeys(map(plan.name, squares))) for squares in groups.values()]
    if len(groups) > _MOST_LEGEND_SQUARES or not all(len(n) <= 2 and all(n) for n in names):
        return _key_to_tints(plan)
    uses = Counter(name for named in names for name in named)
    keys = []
    for named, (text, squares) in zip(names, groups.items(), strict=True):
        exception = len(squares) == 1 and uses[named[0]] > 1
        lead = label(plan, squares) if exception else series(plan, named)
        keys.append(Paragraph(lead, text, TINTS[plan.kind(squares[0])]))
    return keys


def _key_to_tints(plan: Plan) -> list[Paragraph]:
    kinds = {plan.kind(square) for square in plan.entries}
    keys = {kind: look.legend for kind, look in LOOKS.items() if kind in kinds}
    if plan.board.sheet.track == "rows":
        keys |= {kind: key for kind, key in _DRAWN_ON_ROWS.items() if _all_jump(plan, kind)}
    tints = {key: LOOKS[kind].tint for kind, key in keys.items()}
    return [
        Paragraph(plan.words.say(f"sheet.{key}"), plan.words.say(f"sheet.{key}_does"), tint)
        for key, tint in tints.items()
        if key
    ]


def _all_jump(plan: Plan, kind: Kind) -> bool:
    ends = [e.destination(at) for at, e in plan.entries.items() if plan.kind(at) == kind]
    return bool(ends) and None not in ends


def _rules_of_squares(plan: Plan) -> list[Paragraph]:
    """Squares that act alike, under one number, share a rule. Those that do nothing come last."""
    groups = defaultdict(list)
    for square in sorted({*plan.entries, *plan.gaols}):
        entry = plan.entries.get(square) or SquareEntry(at=[square])
        text = rule_of(plan, square, full=True)
        if square != plan.board.last and (text or entry.name or entry.rule):
            groups[text, entry.rule].append(square)
    return [
        Paragraph(label(plan, groups[text, number]), text or say(plan, "nothing")).numbered(number)
        for text, number in sorted(groups, key=lambda group: not group[0])
    ]
