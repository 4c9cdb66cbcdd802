"""Small boards of every mechanism, each made from a seed. The checker accepts them all."""

import random
from functools import cache
from itertools import count

from gooselight.table.match import Match
from hostsim.files.board.checks import board_mistakes
from hostsim.files.board.endings import why_endless
from hostsim.files.board.model import BoardFile

MEETINGS = ["share", "swap", "return", "restart", "relieve"]
DICE = [[6], [6, 6], [4], [8], [4, 6], [8, 3]]


def _square(chance, at, start, last, dice):
    elsewhere = chance.choice([n for n in range(start, last + 1) if n != at])
    totals = range(len(dice), sum(dice) + 1)
    effect = chance.choice(
        [
            *({}, {"go": elsewhere}, {"go": elsewhere, "throw_again": True}, {"again": True}),
            *({"back": True}, {"throw_again": True}, {"wait": 2}, {"out": True}, {"hold": "alone"}),
            {"hold": "displaced", "meeting": chance.choice(["swap", "restart", "relieve"])},
            {"go": elsewhere, "wait": 1, "restart": True, "offence": True},
            {"wait": 1, "meeting": chance.choice(MEETINGS)},
            {"dice": chance.choice(DICE)},
            {"needs": sorted(chance.sample(totals, 3))},
            {"leads": {chance.choice(totals): elsewhere}},
        ]
    )
    payments = chance.sample(["pay", "pay_each", "receive", "receive_each"], chance.randrange(3))
    return {"at": at} | effect | {key: chance.randint(1, 3) for key in payments}


def _board(chance):
    start, last, dice = chance.randrange(2), chance.randint(14, 22), chance.choice(DICE)
    meeting, faces = chance.choice(MEETINGS), [chance.randint(1, sides) for sides in dice]
    keys = {"format": 1, "title": "Chance", "last": last, "start": start, "dice": dice}
    keys |= {"meeting": meeting, "stake": chance.randint(1, 2), "lengths": []}
    keys["finish"] = chance.choice(["restart", "bounce", "reach", "stay"])
    keys["squares"] = [
        _square(chance, at, start, last, dice) for at in chance.sample(range(2, last), 7)
    ]
    optional = {
        "throw_again_on": chance.choice(["double", [sum(faces)]]),
        "counters": chance.choice([0, 3]),
        "openings": [{"dice": faces, "go": last // 2, "first": chance.random() < 0.7}],
        "other_pays": 1,
    }
    return keys | {key: value for key, value in optional.items() if chance.random() < 0.5}


def _outcome(chance, keys):
    elsewhere = chance.randint(keys["start"], keys["last"])
    effect = chance.choice(
        [
            *({}, {"forward": chance.choice([-9, -2, 3, 20])}, {"go": elsewhere}, {"back": True}),
            *({"wait": 1}, {"throw_again": True}, {"forward": 1, "wait": 2}, {"out": True}),
            {"hold": "displaced"},
            {"go": elsewhere, "hold": "displaced"},
        ]
    )
    payments = chance.sample(["pay", "pay_each", "receive", "receive_each"], chance.randrange(2))
    return effect | {key: chance.randint(1, 3) for key in payments}


def _card(chance, keys, deck, number):
    card, answers = {"deck": deck, "text": f"Card {number}"}, chance.choice([0, 2, 3, 4])
    if not answers:
        return card | _outcome(chance, keys)
    right = chance.choice([None, *range(answers)])
    return card | {
        "answers": [
            {"text": f"Answer {n + 1}", "right": n == right} | _outcome(chance, keys)
            for n in range(answers)
        ]
    }


def _board_with_decks(chance):
    keys = _board(chance) | {"meeting": chance.choice(["swap", "restart", "relieve"])}
    taken = [square["at"] for square in keys["squares"]]
    free = chance.sample([at for at in range(2, keys["last"]) if at not in taken], 5)
    keys["squares"] += [{"at": free[:3], "draw": "a"}, {"at": free[3:], "draw": "b"}]
    keys["cards"] = [_card(chance, keys, deck, n) for n, deck in enumerate("abaab")]
    for opening in keys.get("openings", ()):
        opening |= {"then": chance.choice(DICE), "meeting": chance.choice(MEETINGS)}
    return keys


@cache
def random_board(seed, decks=False):
    make = _board_with_decks if decks else _board
    tries = (BoardFile.model_validate(make(random.Random(f"{seed} {n}"))) for n in count())
    return next(each for each in tries if not (board_mistakes(each) or why_endless(each.rules())))


def roll(chance, match):
    return [chance.randint(1, sides) for sides in match.dice]


def games(seeds=range(60), decks=False):
    """Each (board, position before, dice, position after, events) of some games."""
    for seed in seeds:
        file, chance = random_board(seed, decks), random.Random(seed)
        match = Match(file.rules(), 2 + seed % 4)
        while not match.position.over and chance.random() > 0.01:
            before, dice = match.position, roll(chance, match)
            happened = match.throw(dice)
            if deck := match.position.drawing:
                card = deck[0] + chance.randrange(deck[1])
                happened = match.draw((card, chance.randrange(len(match.board.cards[card]))))
            yield file, before, dice, match.position, happened
