"""What the log knows of one game, from the glimpses that the table's reports give of it."""

from dataclasses import dataclass, field
from datetime import datetime
from uuid import uuid4

ENDINGS = WON, NOBODY_WON, ABANDONED, NOT_SEEN = "won", "nobody won", "abandoned", "not seen"
COLUMNS = ("began", "game", "language", "players", "minutes", "throws", "ending", "winner")
Row = tuple[str, ...]  # under COLUMNS, or empty

_LONGEST_TURN_S = 120  # a longer pause is not play, here or in the table's own counts
_TRAIL = 200  # an undo also steps over a run of the Jester's throws, which may be long
_UNDONE_AT_ONCE = 5  # but not at the start of a game


def new_id() -> str:
    return uuid4().hex[:12]


@dataclass(frozen=True)
class Sighting:
    """A game at one moment. A position is known by a number that only its equals share."""

    number: int | None  # the table's own, which outlasts a restart
    title: str
    players: int
    language: str
    position: int
    before: int | None  # the position from which the last throw was made
    dice: tuple[int, ...]
    unplayed: bool
    over: bool
    winner: str
    by_a_card: bool = False  # the last turn drew one, and is over


@dataclass
class Game:
    number: int | None
    title: str
    players: int
    began: float  # like `moved`, in seconds since 1970
    moved: float
    language: str  # at the last sighting
    throws: int | None  # None once any may have been missed
    trail: list[int]  # the latest positions, by which an undo is known
    dice: tuple[int, ...]
    unplayed: bool
    seconds: float = 0
    spoken: dict[str, int] = field(default_factory=dict)  # the throws made in each language
    ending: str = NOT_SEEN
    winner: str = ""
    in_sight: bool = True
    closed: bool = False  # the table has gone on to something else
    unplugged: bool = False  # it is out of sight because the table has gone
    id: str = field(default_factory=new_id)

    @staticmethod
    def first_seen(seen: Sighting, now: float) -> "Game":
        return Game(
            seen.number,
            seen.title,
            seen.players,
            began=now,
            moved=now,
            language=seen.language,
            throws=0 if seen.unplayed else None,
            trail=[seen.position],
            dice=seen.dice,
            unplayed=seen.unplayed,
        )

    def is_shown_by(self, seen: Sighting) -> bool:
        """Clearing the counts makes this game's number 0, and may give it to a later one."""
        lately = self.trail[-_UNDONE_AT_ONCE:] if self.in_sight else self.trail[-1:]
        begun_anew = seen.unplayed and seen.position not in lately
        return seen.number in (self.number, 0) and seen.players == self.players and not begun_anew

    def follow(self, seen: Sighting, now: float) -> None:
        moved = seen.position != self.trail[-1]
        # While everyone else is held, a throw may leave the position just as it was.
        if seen.before == self.trail[-1] and (moved or seen.dice != self.dice):
            self._count(1, seen, now)
            self.trail = [*self.trail[-_TRAIL:], seen.position]
        elif (
            moved
            and seen.by_a_card
            and (self.trail[-2:-1], self.dice) == ([seen.before], seen.dice)
        ):
            self._count(0, seen, now)  # its throw was counted when it stopped for the card
            self.trail[-1] = seen.position
        elif moved and seen.position in self.trail:
            undone = self.trail[::-1].index(seen.position)
            self._count(-undone, seen, now)
            del self.trail[-undone:]
        elif moved:
            self._count(None, seen, now)
            self.trail = [seen.position]
        self.dice, self.language, self.winner = seen.dice, seen.language, seen.winner
        self.ending = WON if seen.winner else NOBODY_WON if seen.over else NOT_SEEN
        self.in_sight, self.unplugged = True, False

    def _count(self, throws: int | None, seen: Sighting, now: float) -> None:
        if self.unplayed:  # a table may set a game out hours before anyone comes to it
            self.began = self.moved = now
            self.unplayed = False
        self.seconds += min(max(now - self.moved, 0), _LONGEST_TURN_S)
        self.moved = now
        self.throws = None if throws is None or self.throws is None else self.throws + throws
        self.spoken[seen.language] = self.spoken.get(seen.language, 0) + (throws != 0)

    def close(self) -> None:
        if self.ending == NOT_SEEN and self.in_sight:
            self.ending = ABANDONED
        self.closed, self.trail = True, []

    @property
    def row(self) -> Row:
        """Empty while the game is being played, and if it is known to have had no throw."""
        may_have_been_played = not self.in_sight and (self.unplugged or self.closed)
        if self.throws == 0 and not may_have_been_played:
            return ()
        if self.ending == NOT_SEEN and self.in_sight:
            return ()
        return (
            f"{datetime.fromtimestamp(self.began):%Y-%m-%d %H:%M:%S}",
            _as_text(self.title),
            max(self.spoken, key=self.spoken.__getitem__, default=self.language),
            str(self.players),
            f"{self.seconds / 60:.1f}" if self.spoken else "",
            str(self.throws or ""),
            self.ending,
            _as_text(self.winner),
        )


def _as_text(cell: str) -> str:
    """A spreadsheet may run or convert a cell that begins with anything but a letter."""
    cell = "".join(each for each in cell if each.isprintable() or each.isspace())
    return f"'{cell}" if cell and not cell[0].isalpha() else cell
