"""The rules that belong to no square, in words: throws, counters, meetings and the end.

Each comes with the number that the display cites for it. Only the `full` ones tell the rare cases.
"""

from collections.abc import Iterator

from hostsim.drawing.paragraphs import Paragraph
from hostsim.files.board.effects import effects_of
from hostsim.files.board.model import Opening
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
    ends = {end for at in entries for end in plan.ends_from(at) - {at}}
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
    fines = [outcome.pay for outcome in plan.outcomes]
    return any([game.stake, game.mover_pays, game.other_pays, *fines])


def openings(plan: Plan) -> Iterator[Paragraph]:
    """The simple ones share a sentence."""
    leaps, said = [], []
    for opening in plan.board.openings:
        leap = say(
            plan,
            "opening_first" if opening.first else "opening",
            faces=series(plan, opening.dice),
            to=say(plan, "to_square", square=opening.go),
        )
        if sequel := list(_after_opening(plan, opening)):
            said += [sentence(plan, leap), *sequel]
        else:
            leaps.append(leap)
    if leaps:
        said.insert(0, sentence(plan, semicolons(plan, leaps)))
    if said:
        yield _rule(plan, "openings", *said, number=plan.board.printed.throw)


def _after_opening(plan: Plan, opening: Opening) -> Iterator[str]:
    if kind := opening.meeting:
        # The mover comes from the start, so a swap sends the other player there too.
        yield say(plan, "opening_oust" if kind in ("swap", "restart") else f"opening_{kind}")
        yield from meeting_stakes(plan, kind)
    if opening.then:
        returns = (kind or plan.game.meeting_on(opening.go)) == "return"
        key = "opening_then_unless" if returns else "opening_then"
        yield say(plan, key, dice=dice(plan, opening.then))


def cards(plan: Plan) -> Iterator[Paragraph]:
    """How printed cards are played. They come out as often as a table draws them."""
    decks = plan.decks.values()
    if not decks:
        return
    outcomes = [outcome for deck in decks for outcome in deck.outcomes]
    moves = [(at, each) for deck in decks for at in deck.squares for each in deck.outcomes]
    needed = {
        "shuffle_each" if len(decks) > 1 else "shuffle_one": True,
        "take_top": True,
        "card_sends": any(each.forward or each.back or each.go is not None for each in outcomes),
        "card_stops": any(at + each.forward < plan.board.start for at, each in moves),
        "card_wins": any(plan.end_of(each, at) == plan.board.last for at, each in moves),
    }
    said = [say(plan, key, last=plan.board.last) for key, applies in needed.items() if applies]
    yield _rule(plan, "cards", *said)
    asking = [deck.cards for deck in decks if any(card.is_question for card in deck.cards)]
    if asking:
        # Shuffling another card back would bring up a question from under the pile.
        unmixed = all(card.is_question for deck in asking for card in deck)
        after = say(plan, "question_under" if unmixed else "question_aside")
        yield _rule(plan, "questions", say(plan, "question"), after)
    others = [card for card in plan.board.cards if not card.is_question]
    if any(card.answers for card in others):
        yield _rule(plan, "choices", say(plan, "choice"), say(plan, "shuffle_back"))
    if not all(card.answers for card in others):
        yield _rule(plan, "fortunes", say(plan, "fortune"), say(plan, "shuffle_back"))


def lucky_throws(plan: Plan, full: bool = False) -> Iterator[Paragraph]:
    earning, length = plan.board.throw_again_on, "_in_full" if full else ""
    if not earning:
        return
    if isinstance(earning, str):
        said = [say(plan, f"double{length}")]
    else:
        said = [say(plan, f"lucky{length}", totals=totals(plan, earning))]
    if full and any(outcome.throw_again for outcome in plan.outcomes):
        said.append(say(plan, "only_one_throw"))
    yield _rule(plan, "lucky_throws", *said, number=plan.board.printed.throw)


def _meeting_after(plan: Plan, square: int) -> str:
    """The kind of meeting in force where `square` leaves a player."""
    return plan.game.meeting_on(plan.end_of(plan.entries[square], square))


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
    if any(
        each.hold == "displaced" or (each.wait and not getattr(each, "restart", False))
        for each in plan.outcomes
    ):
        yield say(plan, "no_turn_missed" if game.meeting == "return" else "wait_ended")
    shared = game.lonely if game.meet_at_start else [plan.board.start, *game.lonely]
    if shared:
        yield say(plan, "shared", places=series(plan, [place(plan, at, "the") for at in shared]))
    if game.meet_at_start:
        yield say(plan, "meet_at_start")


def _offending_squares(plan: Plan) -> list[int]:
    marked = [square for square, entry in plan.entries.items() if entry.offence]
    return [
        square
        for square in marked
        if any(plan.game.meeting_on(end) not in _PEACEFUL for end in plan.ends_from(square))
    ]


def offences(plan: Plan) -> Iterator[Paragraph]:
    if squares := _offending_squares(plan):
        text = say(plan, "offence", squares=series(plan, squares, "or"))
        yield _rule(plan, "offences", text, number=plan.board.printed.meeting)


def prisoners(plan: Plan) -> Iterator[Paragraph]:
    """A print may number what an offender does to a prisoner apart from what anyone else does."""
    printed = plan.board.printed
    gaols = [_meeting_after(plan, at) for at, entry in plan.entries.items() if entry.restart]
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
    if full and any(outcome.out for outcome in plan.outcomes):
        said.append(say(plan, "all_out"))
    elif full and any(outcome.hold for outcome in plan.outcomes):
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
