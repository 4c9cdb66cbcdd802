"""A turn: count the throw out, obey the square, settle a meeting, pass the dice on."""

from __future__ import annotations

from gooselight.rules import events
from gooselight.rules._moves import Moves
from gooselight.rules.position import HELD, OUT, Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gooselight.rules.board import Board, Square
    from gooselight.rules.events import Event


def play(
    board: Board, before: Position, dice: Sequence[int], drawn: Sequence[int] | None = None
) -> tuple[Position, list[Event]]:
    """Take one throw, and every passed-over turn that follows it. `before` is left as it was.

    A throw that ends on a deck stops there, and the position has `drawing`. Play it again from
    `before`, and say what was `drawn`: the card and its answer, as `rules.cards` numbers them.
    """
    if before.over:
        raise ValueError("the game is over")
    turn = _Turn(board, before.copy())
    turn.take(dice, drawn or before.drawn)
    return turn.position, turn.events


class _Turn(Moves):
    def take(self, dice: Sequence[int], drawn: Sequence[int] | None) -> None:
        board, position = self.board, self.position
        second_throw, position.rethrow = position.rethrow, False
        square = None if self.skips_the_count(dice) else self.count_out(sum(dice))
        if square and not (square := self.obey(square, drawn)):
            return
        if position.squares[self.mover] == board.last:
            self.win()
            return
        if not self.settle_meeting(square, second_throw):
            square = None
        if square:
            self.detain(square)
        if not (position.rethrow or self.earns_another(dice, square)):
            self.pass_the_dice()

    def skips_the_count(self, dice: Sequence[int]) -> bool:
        board, here = self.board, self.board.squares.get(self.origin)
        may_open = board.openings and self.origin == board.first_square
        if not (may_open or self.position.yet_to_throw or (here and (here.needs or here.leads))):
            return False
        from gooselight.rules import _rare

        return _rare.skip_the_count(self, dice)

    def count_out(self, total: int) -> Square | None:
        """Walk the throw, and again from each goose. Return the square that acts, if any."""
        board, mover = self.board, self.mover
        step, rule = total, board.printed["throw"]
        while True:
            end = self.position.squares[mover] + step
            if end > board.last:
                if not self.overthrow(end - board.last, rule):
                    return None
                end, step, rule = 2 * board.last - end, -total, board.printed["overthrow"]
            self.move(events.WALK, mover, max(end, board.first_square), rule)
            square = board.squares.get(end) if end > board.first_square else None
            if not (square and square.again):
                return square
            rule = square.rule
            self.settle_up(square)
            self.note(events.AGAIN, mover, step, rule)

    def overthrow(self, excess: int, counted_by: int | str) -> bool:
        """Deal with a count past the last square. Return whether it bounces."""
        board, mover, rule = self.board, self.mover, self.board.printed["overthrow"]
        if board.finish != "stay":
            self.move(events.WALK, mover, board.last, counted_by)
        self.note(events.OVERTHROW, mover, excess, rule)
        if board.finish == "restart":
            self.move(events.JUMP, mover, board.first_square, rule)
        elif board.finish == "stay" and self.position.squares[mover] != self.origin:
            self.move(events.BACK, mover, self.origin, rule)
        return board.finish == "bounce"

    def obey(self, square: Square, drawn: Sequence[int] | None) -> Square | None:
        """Return the square as it has acted, or None if it waits for a card."""
        self.cause = events.BY_SQUARE
        self.note(events.LAND, self.mover, 0, square.rule)
        if square.draw:
            from gooselight.rules import cards

            outcome = cards.outcome_on(self, square, drawn)
            return outcome and self.act(outcome)
        return self.act(square)

    def act(self, square: Square) -> Square:
        self.settle_up(square)
        if square.out:
            self.position.waits[self.mover] = OUT
            self.note(events.OUT, self.mover, 0, square.rule)
        elif square.back:
            self.move(events.BACK, self.mover, self.origin, square.rule)
        elif square.go is not None:
            self.move(events.JUMP, self.mover, square.go, square.rule)
        return square

    def settle_up(self, square: Square) -> None:
        self.pay(self.mover, square.pay, square.rule)
        if square.pay_each or square.receive or square.receive_each:
            from gooselight.rules import _rare

            _rare.share_out(self, square)

    def settle_meeting(self, square: Square | None, second_throw: bool) -> bool:
        """Return whether the mover keeps the square that the throw led to."""
        board, position, mover = self.board, self.position, self.mover
        company = self.those_met()
        if not company:
            return True
        self.cause = events.BY_MEETING
        at, other = position.squares[mover], company[0]
        meeting, here = self.meeting or board.meeting_on(at), board.squares.get(at)
        rule = here.rule if here and here.meeting else board.printed["meeting"]
        offender = square is not None and square.offence
        if meeting == "relieve" or position.prisoners[other]:
            from gooselight.rules import _rare

            if meeting != "relieve":
                return _rare.meet_prisoner(self, other, offender, second_throw)
            _rare.relieve(self, company, rule)
            return True
        if offender:
            rule = board.printed["special_meeting"]
        self.note(events.MEET, mover, other, rule)
        if not offender:
            self.pay(mover, board.mover_pays, rule)
            self.pay(other, board.other_pays, rule)
        if offender or meeting == "swap":
            self.displace(other, self.origin, rule)
        elif meeting == "restart":
            self.move(events.OUST, other, board.first_square, rule)
            self.set_free(other)
        else:
            self.move(events.BACK, mover, self.origin, rule)
            return False
        return True

    def those_met(self) -> list[int]:
        """The others on the mover's square, unless it is shared: the next to throw first."""
        board, position, mover = self.board, self.position, self.mover
        at = position.squares[mover]
        if at == self.origin or position.squares.count(at) == 1 or position.waits[mover] == OUT:
            return []
        if at == board.first_square:
            shared = not board.meet_at_start
        else:
            shared = (self.meeting or board.meeting_on(at)) == "share"
        company = [] if shared else position.company(at)
        return [n for n in company if n > mover] + [n for n in company if n < mover]

    def earns_another(self, dice: Sequence[int], square: Square | None) -> bool:
        """For the `square` that the mover has kept, or else for the dice."""
        if self.sequel:
            from gooselight.rules import _rare

            if _rare.earns_a_sequel(self, self.is_stuck(self.mover)):
                return True
        earning, total = self.board.throw_again_on, sum(dice)
        if square and square.throw_again:
            cause, rule, total = events.BY_SQUARE, square.rule, 0
        elif isinstance(earning, str) and len(dice) == 2 and dice[0] == dice[1]:
            cause, rule, total = events.BY_THROW, self.board.printed["throw"], 0
        elif not isinstance(earning, str) and total in earning:
            cause, rule = events.BY_THROW, self.board.printed["throw"]
        else:
            return False
        if self.position.waits[self.mover] or self.is_stuck(self.mover):
            return False
        self.cause = cause
        self.note(events.RETHROW, self.mover, total, rule)
        return True

    def detain(self, square: Square) -> None:
        position, mover = self.position, self.mover
        self.cause = events.BY_SQUARE
        if square.out:
            return
        if square.wait:
            position.waits[mover] = square.wait
            position.prisoners[mover] = square.restart
            self.note(events.WAIT, mover, square.wait, square.wait_rule or square.rule)
        elif square.hold == "displaced":
            position.waits[mover] = HELD
        if square.hold and self.is_stuck(mover):
            self.note(events.HOLD, mover, 0, square.rule)

    def is_stuck(self, seat: int) -> bool:
        position, at = self.position, self.position.squares[seat]
        return position.waits[seat] == HELD or (
            at in self.board.lonely and len(position.company(at)) == 1
        )

    def pass_the_dice(self) -> None:
        position = self.position
        self.cause = events.BY_WAITING
        seats = len(position.squares)
        stuck_in_a_row = 0
        while stuck_in_a_row < seats:
            seat = position.seat = (position.seat + 1) % seats
            if position.waits[seat] > 0:
                stuck_in_a_row = 0
                self.sit_out(seat)
            elif position.waits[seat] == OUT:
                stuck_in_a_row += 1
            elif self.is_stuck(seat):
                stuck_in_a_row += 1
                self.note(events.PASS, seat, 1, self.rule_holding(seat))
            else:
                return
        position.over = True
        self.note(events.STALEMATE, self.mover, 0, 0)

    def sit_out(self, seat: int) -> None:
        position, rule = self.position, self.rule_holding(seat)
        position.waits[seat] -= 1
        self.note(events.PASS, seat, 0, rule)
        if position.prisoners[seat] and not position.waits[seat]:
            position.prisoners[seat] = False
            self.move(events.RELEASE, seat, self.board.first_square, rule)

    def rule_holding(self, seat: int) -> int | str:
        """The rule of the square that keeps `seat` here: this one, or the one that sent it."""
        at, squares = self.position.squares[seat], self.board.squares
        here = squares.get(at)
        if here and (here.wait or here.hold or here.draw):
            return here.wait_rule or here.rule
        for square in squares.values():
            if (square.wait or square.hold) and square.go == at:
                return square.wait_rule or square.rule
        return 0

    def win(self) -> None:
        position = self.position
        self.cause = events.BY_FINISH
        self.note(events.WIN, self.mover, position.pool, self.board.printed["win"])
        position.counters[self.mover] += position.pool
        position.pool = 0
        position.winner = self.mover
        position.over = True
