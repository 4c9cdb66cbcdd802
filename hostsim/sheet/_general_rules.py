"""The rules that belong to no square, in words: throws, counters, meetings and the end.

Each comes with the number that the display cites for it. Only the `full` ones tell the rare cases.
"""

from collections.abc import Iterator

from hostsim.drawing.paragraphs import Paragraph
from hostsim.files.board.effects import effects_of
from hostsim.sheet._phrases import dice, label, place, say, semicolons, sentence, series, totals
from hostsim.sheet.plan import Plan

_PEACEFUL = ("share", "relieve")  # the meetings in which nobody moves, and nobody pays


def _rule(plan: Plan, heading: str, *sentences: str, number: int = 0) -> Paragraph:
    return Paragraph(say(plan, heading), " ".join(filter(None, sentences))).numbered(number)


def players(plan: Plan) -> Paragraph:
    clause = say(plan, "any_number", dice=dice(plan, plan.board.dice))
    return _rule(plan, "players", sentence(plan, clause))


def play(plan: Plan) -> Iterator[Paragraph]:
    said = [say(plan, "play", dice=dice(plan, plan.board.dice))]
    if plan.board.start:
        said.insert(0, say(plan, "start_is_one"))
    if _binds_those_sent(plan):
        said.append(say(plan, "play_standing"))
    yield _rule(plan, "to_play", *said, number=plan.board.printed.throw)


def _binds_those_sent(plan: Plan) -> bool:
    """Whether any square can have a rule for a player who was sent to it."""
    entries = plan.entries
    ends = {entry.destination(at) for at, entry in entries.items()}
    ends |= {plan.board.start, *(opening.go for opening in plan.board.openings)}
    return any(
        row.standing and (row.key != "meeting" or at in ends)
        for at, entry in entries.items()
        for row in effects_of(entry)
    )


def counters(plan: Plan, full: bool = False) -> Iterator[Paragraph]:
    if not plan.board.has_counters:
        return
    game = plan.game
    key = "purse" if game.counters else "no_purse"
    if game.stake:
        purse = say(plan, f"{key}_then", n=game.counters, stakes=say(plan, "stakes", n=game.stake))
    else:
        purse = say(plan, f"{key}_pool" if _has_pool(plan) else key, n=game.counters)
    more = ["pool_is", "owe"] if _has_pool(plan) else ["owe"]
    yield _rule(plan, "counters", purse, *(say(plan, key) for key in more if full))


def _has_pool(plan: Plan) -> bool:
    game = plan.game
    fines = [entry.pay for entry in plan.entries.values()]
    return any([game.stake, game.mover_pays, game.other_pays, *fines])


def openings(plan: Plan) -> Iterator[Paragraph]:
    leaps = [
        say(
            plan,
            "opening_first" if opening.first else "opening",
            faces=series(plan, opening.dice),
            to=say(plan, "to_square", square=opening.go),
        )
        for opening in plan.board.openings
    ]
    if leaps:
        text = sentence(plan, semicolons(plan, leaps))
        yield _rule(plan, "openings", text, number=plan.board.printed.throw)


def lucky_throws(plan: Plan, full: bool = False) -> Iterator[Paragraph]:
    earning, length = plan.board.throw_again_on, "_in_full" if full else ""
    if not earning:
        return
    if isinstance(earning, str):
        said = [say(plan, f"double{length}")]
    else:
        said = [say(plan, f"lucky{length}", totals=totals(plan, earning))]
    if full and any(entry.throw_again for entry in plan.entries.values()):
        said.append(say(plan, "only_one_throw"))
    yield _rule(plan, "lucky_throws", *said, number=plan.board.printed.throw)


def meeting_after(plan: Plan, square: int) -> str:
    """The kind of meeting in force where `square` leaves a player."""
    end = plan.entries[square].destination(square)
    return plan.game.meeting_on(square if end is None else end)


def meeting_stakes(plan: Plan, kind: str) -> list[str]:
    mover, other = plan.game.mover_pays, plan.game.other_pays
    if kind in _PEACEFUL:
        return []
    if mover and mover == other:
        return [say(plan, "both_pay", n=mover)]
    return [say(plan, key, n=n) for key, n in (("you_pay", mover), ("they_pay", other)) if n]


def meeting(plan: Plan, full: bool = False) -> Iterator[Paragraph]:
    kind = plan.game.meeting
    own = {plan.game.meeting_on(at) for at, entry in plan.entries.items() if entry.meeting}
    if kind == "share":
        said = [say(plan, "meet_share_unless" if own - set(_PEACEFUL) else "meet_share")]
    else:
        said = [say(plan, f"meet_{kind}"), *meeting_stakes(plan, kind)]
        if full and kind != "relieve":
            said += _rare_meetings(plan)
        if own - {kind}:
            said.append(say(plan, "own_rule_first"))
    yield _rule(plan, "meeting", *said, number=plan.board.printed.meeting)


def _rare_meetings(plan: Plan) -> Iterator[str]:
    game = plan.game
    if any(e.hold == "displaced" or (e.wait and not e.restart) for e in plan.entries.values()):
        yield say(plan, "no_turn_missed" if game.meeting == "return" else "wait_ended")
    shared = game.lonely if game.meet_at_start else [plan.board.start, *game.lonely]
    if shared:
        yield say(plan, "shared", places=series(plan, [place(plan, at, "the") for at in shared]))
    if game.meet_at_start:
        yield say(plan, "meet_at_start")


def _offending_squares(plan: Plan) -> list[int]:
    marked = [square for square, entry in plan.entries.items() if entry.offence]
    return [square for square in marked if meeting_after(plan, square) not in _PEACEFUL]


def offences(plan: Plan) -> Iterator[Paragraph]:
    if squares := _offending_squares(plan):
        text = say(plan, "offence", squares=series(plan, squares, "or"))
        yield _rule(plan, "offences", text, number=plan.board.printed.meeting)


def prisoners(plan: Plan) -> Iterator[Paragraph]:
    """A print may number what an offender does to a prisoner apart from what anyone else does."""
    printed = plan.board.printed
    gaols = [meeting_after(plan, at) for at, entry in plan.entries.items() if entry.restart]
    keys, number, visits_apart = [], printed.meeting, False
    if any(kind not in _PEACEFUL for kind in gaols):
        if not _offending_squares(plan):
            keys = ["prisoner_visited"]
        elif printed.prisoner in (0, printed.meeting):
            keys = ["prisoner_replaced", "prisoner_visited_by_others"]
        else:
            keys, number, visits_apart = ["prisoner_replaced"], printed.prisoner, True
    if "relieve" in gaols:
        keys.append("prisoner_rescued")
    if keys:
        said = [say(plan, key) for key in ("prisoner", *keys)]
        yield _rule(plan, "prisoners", *said, number=number)
    if visits_apart:
        yield _rule(plan, "visitors", say(plan, "visitor"), number=printed.meeting)


def winning(plan: Plan, full: bool = False) -> Iterator[Paragraph]:
    """A print may number going too far, and the last square, apart from winning."""
    board, finish = plan.board, plan.game.finish
    goal = plan.entries[board.last].rule if board.last in plan.entries else 0
    number = board.printed.win or goal
    way = "reach" if finish == "reach" else "land"
    said = [say(plan, f"{way}_pool" if _has_pool(plan) else way, last=board.last)]
    if full and goal not in (0, number):
        yield Paragraph(label(plan, [board.last]), said[0]).numbered(goal)
    if full and board.printed.overthrow not in (0, number):
        too_far = say(plan, f"too_far_{finish}", last=board.last)
        yield Paragraph(_as_changed(plan, "too_far"), too_far).numbered(board.printed.overthrow)
    elif finish != "reach":
        said.append(say(plan, f"past_{finish}"))
    if full and any(entry.out for entry in plan.entries.values()):
        said.append(say(plan, "all_out"))
    elif full and any(entry.hold for entry in plan.entries.values()):
        said.append(say(plan, "all_stuck"))
    yield Paragraph(_as_changed(plan, "to_win"), " ".join(said)).numbered(number)


def _as_changed(plan: Plan, key: str) -> str:
    """A heading that names the house rule, if any, by which the game ends."""
    heading = say(plan, key)
    for rule in plan.house_rules:
        if rule.finish:
            heading = say(plan, "changed", heading=heading, title=rule.title or rule.name)
    return heading


def house_rules(plan: Plan) -> Iterator[Paragraph]:
    for rule in plan.house_rules:
        if not rule.finish:
            yield Paragraph(say(plan, "house_rule", title=rule.title or rule.name), rule.about)
