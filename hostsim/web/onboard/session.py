"""The table as page/table.js sees it. dev/stubs/table.d.ts describes all that passes as JSON."""

from __future__ import annotations

import json

from gooselight import drive
from gooselight.rules import events
from gooselight.table.match import UNDOS
from gooselight.table.remote import Remote
from hostsim.view.chronicle import Chronicle
from hostsim.view.drawn import Drawn
from hostsim.view.drawn_card import whole_card
from hostsim.view.edition import Editions
from hostsim.view.moves import moves_of
from hostsim.web.onboard import saves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gooselight.rules import Event
    from gooselight.table.match import Match
    from hostsim.view.card import Card
    from hostsim.view.edition import Edition

    Json = dict[str, Any]

_LENGTHS = ("bounce", "quick")
EDITION = "edition{board}-{language}.json"


def read_edition(board: int, language: int) -> Json:
    return drive.read_json(EDITION.format(board=board, language=language))


class Session:
    """`save` is sound, or empty. Any number of these can play side by side."""

    def __init__(self, save: str) -> None:
        self._journal, self._names, history = saves.opened(save)
        self._editions = Editions(read_edition)
        self._remote = Remote(self._journal)
        self._chronicle = Chronicle(self._names)
        self._chronicle.throw_log.recall(history if self._remote.status.match else None)
        self._language = self._remote.settings.language

    def call(self, command: str, arguments: str) -> str:
        """The one way in, since only text passes cheaply between the two languages."""
        return json.dumps(getattr(self, command)(*json.loads(arguments)))

    def settings(self) -> Json:
        """The table file's, or those that an older page has saved."""
        settings, config = self._remote.settings, self._remote.config
        language = config["languages"][settings.language]
        return {"sound": settings.sound, "still": settings.still, "language": language}

    def speak_in(self, code: str) -> None:
        self._language = self._remote.config["languages"].index(code)

    def rename(self, names: list[str]) -> None:
        self._names.clear()
        self._names.update({seat: name for seat, name in enumerate(names) if name})

    def offers(self) -> Json:
        """What a game can be begun with."""
        config = self._remote.config
        return {
            "players": config["players"],
            "idle": config["idle"],
            "names": [self._names.get(seat, "") for seat in range(drive.MOST_PLAYERS)],
            "unnamed": Chronicle({}).names_in(self._edition(), drive.MOST_PLAYERS),
            "boards": [self._offer(number, each) for number, each in enumerate(config["boards"])],
        }

    def _offer(self, number: int, entry: Json) -> Json:
        edition, offered = self._editions.get(number, self._language), entry["offered"]
        minutes = drive.read_json(drive.BOARD.format(number=number))["minutes"]
        return {
            "rules": entry["rules"],
            "lengths": [
                {"name": name, "label": edition.text("length_" + name), "minutes": minutes[name]}
                for name in [drive.AS_PRINTED] + list(_LENGTHS)
                if name in minutes
            ],
            "houseRules": [
                {"name": name, "label": edition.text("house_rules", place)}
                for place, name in enumerate(offered)
                if name not in _LENGTHS and self._remote.config["asks"]
            ],
        }

    def must_land_exactly(self, board: int, rules: list[str]) -> bool:
        return self._editions.get(board, self._language).board(rules).finish != "reach"

    def begin(self, board: int, rules: list[str], players: int, again: bool) -> None:
        self._remote.begin(board, rules, players, again)

    def throw(self, dice: list[int] | None) -> Json:
        match = self._follow()
        assert match
        before = match.position
        happened = self._remote.throw(dice)
        return self._shown(match, before.squares, happened) | {"dice": match.history[-1][1]}

    def answer(self, number: int | None) -> Json:
        match = self._follow()
        assert match
        stopped = match.position
        happened = self._remote.answer(number)
        rest = happened[[event.kind for event in happened].index(events.DRAW) :]
        verdict = self._drawn_card(match)
        return self._shown(match, stopped.squares, rest) | {"verdict": verdict and verdict.__dict__}

    def _shown(self, match: Match, squares: list[int], happened: list[Event]) -> Json:
        return {"seat": happened[0].seat, "moves": moves_of(squares, happened, match.board.last)}

    def undo(self) -> str:
        """Return what was taken back, in words."""
        match = self._follow()
        assert match
        dice, teller = self._remote.undo(), self._chronicle.teller
        faces = "+".join([str(face) for face in dice])
        return teller.say("taken_back", who=teller.who(match.position.seat), dice=faces)

    def shorten(self) -> None:
        self._follow()
        self._remote.shorten()

    def end(self) -> None:
        self._remote.end()

    def explain(self, turn: int) -> list[str]:
        """A turn of the history, from 0, with the print's own words for each rule that it cites."""
        self._follow()
        throw, teller = self._chronicle.throw_log.throws[turn], self._chronicle.teller
        teller.board = self._edition().board(throw.house_rules)
        return [
            text
            for sentence in Remote.explain(teller, throw.before, throw.dice)
            for text in (sentence, self._chronicle.quotation_after(sentence))
            if text
        ]

    def view(self) -> Json:
        remote, chronicle, match = self._remote, self._chronicle, self._follow()
        edition, throws = self._edition(), chronicle.throw_log.throws
        drawn = self._drawn_card(match) if match and match.position.drawing else None
        last = chronicle.turn_card(throws[-1]) if throws else None
        card = drawn or last
        can_undo = bool(match and match.can_undo())
        has_thrown = match and any(throw.before.seat != match.jester for throw in throws)
        return {
            "board": max(0, remote.status.board_number),
            "language": edition.language,
            "rules": remote.status.house_rules,
            "phase": _phase(match, drawn),
            "game": chronicle.standings(),
            "sides": match.dice if match else [],
            "dice": throws[-1].dice if throws else [],
            "card": card and card.__dict__,
            "history": chronicle.history,
            "canUndo": can_undo,
            "undoLimit": UNDOS if has_thrown and not can_undo else 0,
            "canShorten": remote.can_shorten,
            "notice": remote.notice and edition.text(remote.notice),
        }

    def save(self) -> str:
        self._follow()
        return saves.packed(self._journal, self._names, self._chronicle.throw_log.record())

    def _edition(self) -> Edition:
        return self._editions.get(self._remote.status.board_number, self._language)

    def _follow(self) -> Match | None:
        status, chronicle = self._remote.status, self._chronicle
        chronicle.throw_log.follow(status.match, status.house_rules, self._edition())
        chronicle.retell(self._edition())
        return status.match

    def _drawn_card(self, match: Match) -> Card | None:
        """The card that waits, or once it is answered, any verdict that is worth a press."""
        edition, teller = self._edition(), self._chronicle.teller
        drawn = Drawn(match, None, match.history[-1][0].drawn or (), edition)
        teller.board = edition.board(self._remote.status.house_rules)
        return whole_card(drawn, teller, edition, "") if drawn.waits else None


def _phase(match: Match | None, drawn: Card | None) -> str:
    if not match or drawn:
        return drawn.drawn if drawn else "none"
    return "over" if match.position.over else "jester" if match.jester_is_next else "throw"
