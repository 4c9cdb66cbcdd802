"""Whether a board's games end: the rules core is asked where every throw leads."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from gooselight.rules import Board, play
from gooselight.rules.position import HELD, OUT, Position
from hostsim.files.board.draws import Draw, Drawn, Draws

# A player's places are the squares, and these.
_CELL = -1  # held until another player takes the square
_GONE = -2  # out of the game
_UNTHROWN = -3  # on the start, with the first throw to come
_SEQUELS = -4  # and below: where an opening has led, with the throw that it earned to come

_ASIDE = -1  # a square on which a second seat is never met


class _Step(NamedTuple):
    """What one throw does to a player who meets nobody."""

    faces: tuple[int, ...]
    draw: Draw | None
    square: int
    wait: int
    prisoner: bool
    throws_again: bool
    place: int  # from which the player throws next


def _spread(starts: Iterable[int], leads: Mapping[int, set[int]]) -> dict[int, int]:
    """Each place that `starts` lead to, and in how few steps."""
    found = dict.fromkeys(starts, 0)
    frontier = deque(found)
    while frontier:
        place = frontier.popleft()
        for fresh in leads.get(place, ()):
            if fresh not in found:
                found[fresh] = found[place] + 1
                frontier.append(fresh)
    return found


class _Routes:
    """Every way in which one player can go round a board."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._draws = Draws(board)
        squares = range(board.first_square, board.last)
        earned = {(board.openings[tuple(faces)], *dice) for faces, dice, _ in board.sequels if dice}
        unfinished = sorted(sequel for sequel in earned if sequel[0] != board.last)
        self._sequels = {sequel: _SEQUELS - n for n, sequel in enumerate(unfinished)}
        # By place: its square, and then the dice of its sequel.
        self.stands: dict[int, tuple[int, ...]] = {_UNTHROWN: (board.first_square,)}
        self.stands |= {at: (at,) for at in squares}
        self.stands |= {place: sequel for sequel, place in self._sequels.items()}
        self.steps = {place: self._steps_from(place) for place in self.stands}
        onwards: dict[int, set[int]] = defaultdict(set)
        backwards: dict[int, set[int]] = defaultdict(set)
        for place, steps in self.steps.items():
            for step in steps:
                onwards[place].add(step.place)
                backwards[step.place].add(place)
                if step.prisoner and board.meeting_on(step.square) == "relieve":
                    onwards[place].add(step.square)
        meetings = {*map(board.meeting_on, squares), *(meeting for *_, meeting in board.sequels)}
        for (square, *_), place in self._sequels.items():
            if meetings & {"swap", "return"}:  # which leave someone where the sequel was thrown
                onwards[place].add(square)
            if square in board.lonely:  # it is earned only in company
                onwards[_UNTHROWN].add(place)
        # A meeting may send a player back to the start when no square does.
        sent_back = meetings & {"swap", "restart"}
        self.starts = [_UNTHROWN, board.first_square] if sent_back else [_UNTHROWN]
        self.places = set(_spread(self.starts, onwards)) - {_CELL, _GONE}
        self.reached = {self.square_of(place) for place in self.places}
        # A cell ends nothing, since players can go on freeing each other from it.
        self.throws_left = _spread([board.last, _GONE], backwards)

    def square_of(self, place: int) -> int:
        return place if place >= 0 else self.stands[place][0]

    def place_of(self, position: Position) -> int:
        """That of seat 0, which is about to throw."""
        if position.sequel:
            return self._sequels[(position.squares[0], *position.sequel)]
        return _UNTHROWN if position.yet_to_throw & 1 else position.squares[0]

    def _steps_from(self, place: int) -> list[_Step]:
        position = Position([self.square_of(place), _ASIDE], [0, 0])
        position.yet_to_throw = int(place == _UNTHROWN)
        position.sequel = self.stands[place][1:]
        steps = []
        for faces, draw, _ in self._draws.plays(position):
            after, _ = play(self.board, position, faces, draw.drawn if draw else None)
            again = after.seat == 0 and not after.over
            state = after.squares[0], after.waits[0], after.prisoners[0]
            onto = self.place_of(after) if after.sequel else self._place(*state)
            steps.append(_Step(faces, draw, *state, again, onto))
        return steps

    def _place(self, square: int, wait: int, prisoner: bool) -> int:
        if wait == OUT:
            return _GONE
        if wait == HELD and self.board.meeting_on(square) != "relieve":
            return _CELL
        return self.board.first_square if prisoner else square

    def best_first(self, place: int) -> list[_Step]:
        """The steps from `place`, beginning with the one that brings its end nearest."""
        never = len(self.steps) + 1
        return sorted(self.steps[place], key=lambda step: self.throws_left.get(step.place, never))


def _card_key(board: Board, drawn: Drawn, dealt: Sequence[int]) -> tuple[str, str]:
    """An outcome's key in the board file, and its name in words."""
    card, answer = drawn
    number = (dealt[card] if dealt else card) + 1
    if len(board.cards[card]) == 1:
        return f"cards[{number}]", f"card {number}"
    return f"cards[{number}].answers[{answer + 1}]", f"answer {answer + 1} of card {number}"


def why_endless(board: Board, dealt: Sequence[int] = ()) -> tuple[str, str] | None:
    """The key at fault, then what is wrong and its remedy; or None if someone can win, and every
    player who meets nobody can finish or go out, with the best of cards and answers.

    `dealt` is the board file's, by which a card is named.
    """
    routes = _Routes(board)
    if board.last not in routes.reached:
        cards = "their cards, " if board.cards else ""
        return "squares", (
            f"square {board.last}, the end, cannot be reached: nobody gets past "
            f"{max(routes.reached)}. Change the squares that stand in the way, {cards}or the dice."
        )
    trapped = routes.places - routes.throws_left.keys()
    if not trapped:
        return None
    place = max(trapped, key=lambda place: (routes.square_of(place), place))
    ways_in = [
        step
        for free in sorted(routes.places - trapped - {board.last})
        for step in routes.steps[free]
        if step.place in trapped
    ]
    by_cards = {step.draw.drawn: step.place for step in ways_in if step.draw}
    if by_cards and all(step.draw for step in ways_in) and trapped.isdisjoint(routes.starts):
        drawn, place = min(by_cards.items())
        key, name = _card_key(board, drawn, dealt)
        return key, (
            f"{name} leaves a player on square {place}, who {_fate(routes, place)}. "
            "Make it lead to another square, or give that square a way to the end."
        )
    square = routes.square_of(place)
    here = board.squares.get(square)
    key, remedy = "squares", "Change the squares that its throws lead to."
    if place <= _SEQUELS:
        key, remedy = "openings", "Change the go or the then of the opening that leads there."
    elif here and (here.needs or here.leads or here.dice):
        remedy = "Change its dice, needs or leads, or the squares that they lead to."
    elif board.finish == "stay" and trapped == {board.last - 1}:
        key, remedy = "finish", 'Use one die or another finish, or give that square a "go".'
    elif any(step.draw for step in routes.steps[place]):
        remedy = "Change the squares that its throws lead to, or their cards."
    return key, f"a player on square {square} {_fate(routes, place)}. {remedy}"


def _fate(routes: _Routes, place: int) -> str:
    again = all(step.throws_again for step in routes.steps[place])
    return "could throw again for ever" if again else "could be left throwing for ever"


def why_stalling(board: Board, dealt: Sequence[int] = ()) -> tuple[str, str] | None:
    """As `why_endless`, for a player who meets nobody and picks answers so as never to finish.

    A setback that some throw or card avoids is no way to stall, since luck will end that game.
    """
    if all(len(outcomes) == 1 for outcomes in board.cards):
        return None
    routes = _Routes(board)
    for keeps_dice in (True, False):
        if found := sorted(_Stalling(routes, keeps_dice).deciding_answers()):
            drawn, square, origin = found[0]
            key, name = _card_key(board, drawn, dealt)
            if others := len({card for (card, _), *_ in found}) - 1:
                name += f", and such answers to {others} more card{'s' * (others > 1)},"
            fate = "keeps the dice for ever" if keeps_dice else "never finishes"
            without = " without throw_again" if keeps_dice else ""
            return key, (
                f"from square {origin}, a player who always gives {name} {fate}, whatever the "
                f"dice do. Let that answer lead on{without}, or leave a way past square {square} "
                "that needs no answer."
            )
    return None


class _Stalling:
    """The places among which a player can stay for ever, by having an answer to every card that
    any throw can draw. If that player `keeps_dice`, each must also earn another throw."""

    def __init__(self, routes: _Routes, keeps_dice: bool) -> None:
        self.routes, self.keeps_dice = routes, keeps_dice
        self.places = routes.places - {routes.board.last}
        comes_from: dict[int, set[int]] = defaultdict(set)
        for place in self.places:
            for step in routes.steps[place]:
                comes_from[self._onto(place, step)].add(place)
        doubtful = set(self.places)
        while doubtful:
            place = doubtful.pop()
            if not self._can_stay(place):
                self.places.remove(place)
                doubtful |= comes_from[place] & self.places

    def _onto(self, place: int, step: _Step) -> int:
        """A held player goes on from where the next one to come this way would put them."""
        if step.place != _CELL:
            return step.place
        board = self.routes.board
        freed = {"swap": self.routes.square_of(place), "restart": board.first_square}
        return freed.get(board.meeting_on(step.square), _GONE)

    def _stays(self, place: int, step: _Step) -> bool:
        return self._onto(place, step) in self.places and (step.throws_again or not self.keeps_dice)

    def _cards(self, place: int) -> Iterator[tuple[int, int, list[bool]]]:
        """Each square and card that can come next, and whether each of its answers stays."""
        throws: dict[object, dict[Drawn, bool]] = defaultdict(dict)
        draws: dict[object, Draw] = {}
        for step in self.routes.steps[place]:
            if step.draw:
                draws[step.faces] = step.draw
                throws[step.faces][step.draw.drawn] = self._stays(place, step)
        for faces, stays in throws.items():
            if not all(stays.values()):
                for card, answers in draws[faces].deck.cards.items():
                    yield draws[faces].square, card, [stays[drawn] for drawn in answers]

    def _can_stay(self, place: int) -> bool:
        plain = (step for step in self.routes.steps[place] if not step.draw)
        return all(self._stays(place, step) for step in plain) and all(
            any(staying) for _, _, staying in self._cards(place)
        )

    def deciding_answers(self) -> set[tuple[Drawn, int, int]]:
        """Each answer that stays where another would not, its square, and the throw's origin."""
        return {
            ((card, staying.index(True)), square, self.routes.square_of(place))
            for place in self.places
            for square, card, staying in self._cards(place)
            if not all(staying)
        }
