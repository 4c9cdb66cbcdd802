"""The plain Markov chain of every position that a game can reach. It is slow, and easy to trust.

The commands use `exact.py`, which the tests hold to this.

A state is a position's key, which leaves out the counters. It lists the seats from the one to
throw, which divides the number of states by the number of seats; each step records how far the
dice moved on. It does not hold which cards have been drawn, so each draw is independent.
"""

from array import array
from collections.abc import Callable

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import LinearOperator, bicgstab, gcrotmk

from gooselight.rules import Board, Position, play
from hostsim.files.board.draws import KNOWS, Draws
from hostsim.odds.exact import TooManyStates
from hostsim.odds.figures import LONGEST_GAME, TAIL, Cards, Floats, Odds, TooLong, landings

__all__ = ["MAX_STATES", "Chain", "TooManyStates", "exact_odds"]

MAX_STATES = 300_000


class Chain:
    def __init__(
        self,
        board: Board,
        seats: int,
        limit: int,
        progress: Callable[[int, int], object] = lambda done, known: None,
        with_visits: bool = False,
        knows: float = KNOWS,
    ) -> None:
        self.seats = seats
        self._knows = knows if board.cards else None
        states = [board.start(seats).key()]
        numbers = {states[0]: 0}
        plays, squares = Draws(board, knows).plays, board.last + 1
        sources, targets, shifts, chances = array("i"), array("i"), array("i"), array("d")
        wins, draws, visits = array("d"), array("d"), array("d")
        cards, readings = array("d"), array("d")
        for number, state in enumerate(states):  # which grows as new ones are found
            if len(states) > limit:
                raise TooManyStates
            if number % 2000 == 0:
                progress(number, len(states))
            before, landed = Position.from_key(state), [0.0] * squares if with_visits else []
            win = draw = card = reading = 0.0
            for faces, dealt, chance in plays(before):
                if dealt:
                    card += chance
                    reading += chance * dealt.deck.reading
                after, happened = play(board, before, faces, dealt.drawn if dealt else None)
                for square in landings(0, after, happened, board.last) if with_visits else ():
                    landed[square] += chance
                if after.winner is not None:
                    win += chance
                elif after.over:
                    draw += chance
                else:
                    reached = after.key()
                    target = numbers.setdefault(reached, len(states))
                    if target == len(states):
                        states.append(reached)
                    sources.append(number)
                    targets.append(target)
                    shifts.append(after.seat)
                    chances.append(chance)
            wins.append(win)
            draws.append(draw)
            visits.extend(landed)
            cards.append(card)
            readings.append(reading)
        self.size = size = len(states)
        self.wins, self.draws = np.array(wins), np.array(draws)
        self._cards = np.array([cards, readings])
        self.visits = (np.frombuffer(visits) if visits else np.zeros(size * squares)).reshape(
            size, -1
        )
        ends, shift, weight = np.array([targets, sources]), np.array(shifts), np.array(chances)
        self.by_shift = [
            sparse.csr_array((weight[these], (ends[0, these], ends[1, these])), shape=(size, size))
            for these in (shift == n for n in range(seats))
        ]
        self.step = sparse.csr_array((weight, (ends[0], ends[1])), shape=(size, size))

    def odds(self) -> Odds:
        self._require_an_end()
        lengths = self._lengths()
        throws = self._throws_from_each_state()
        from_state = throws.sum(axis=0)
        drawn, reading = map(float, self._cards @ from_state)
        return Odds(
            wins=[max(0.0, float(chance)) for chance in throws @ self.wins],
            draw=float(from_state @ self.draws),
            throws=float(from_state.sum()),
            lengths=lengths,
            visits=from_state @ self.visits,
            states=self.size,
            cards=None if self._knows is None else Cards(self._knows, drawn, reading),
        )

    def _require_an_end(self) -> None:
        """Seats can block each other on a board that each could finish alone."""
        can_end = self.wins + self.draws > 0
        while not can_end.all():
            more = can_end | (np.asarray(can_end.astype(np.float64) @ self.step) > 0)
            if (more == can_end).all():
                raise TooLong
            can_end = more

    def _lengths(self) -> Floats:
        playing, ending, lengths = np.zeros(self.size), self.wins + self.draws, [0.0]
        playing[0] = 1
        while playing.sum() > TAIL:
            if len(lengths) > LONGEST_GAME:
                raise TooLong
            lengths.append(float(playing @ ending))
            playing = np.asarray(self.step @ playing)
        return np.array(lengths)

    def _throws_from_each_state(self) -> Floats:
        """How often each seat is expected to throw from each state: x = start + step(x)."""
        seats, size = self.seats, self.size

        def less_a_step(flat: Floats) -> Floats:
            throws = flat.reshape(seats, size)
            left = throws.copy()
            for shift, step in enumerate(self.by_shift):
                for seat in range(seats if step.nnz else 0):
                    left[(seat + shift) % seats] -= step @ throws[seat]
            return left.ravel()

        start = np.zeros(seats * size)
        start[0] = 1
        system = LinearOperator((len(start), len(start)), less_a_step, dtype=np.float64)
        # BiCGSTAB is far quicker, but can break down. It always would from a guess of zeros,
        # since few throws lead back to the start.
        guess = np.random.default_rng(0).random(len(start)) / len(start)
        for solve in (bicgstab, gcrotmk):
            throws = np.asarray(solve(system, start, guess, rtol=1e-12, maxiter=2000)[0], float)
            if np.abs(less_a_step(throws) - start).sum() < 1e-8:
                return throws.reshape(seats, size)
        raise TooLong


def exact_odds(
    board: Board,
    seats: int,
    limit: int = MAX_STATES,
    progress: Callable[[int, int], object] = lambda done, known: None,
    with_visits: bool = True,
    knows: float = KNOWS,
) -> Odds:
    """Raises TooManyStates, at once if the squares that a lone seat can stand on foretell it.

    It is quicker not `with_visits`, which are then all 0.
    """
    if seats > 1 and Chain(board, 1, limit, knows=knows).size ** seats > limit:
        raise TooManyStates
    return Chain(board, seats, limit, progress, with_visits, knows).odds()
