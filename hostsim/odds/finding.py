"""Finds a game's odds by the best method that it is small enough for."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import log10

from hostsim.errors import BadInput
from hostsim.files.board.draws import KNOWS, knowledge_counts
from hostsim.files.board.model import LENGTHS, BoardFile
from hostsim.odds._seats import Rules
from hostsim.odds.exact import MOST_STATES, QUICK_STATES, TooManyStates, size_of, solve
from hostsim.odds.figures import LONGEST_GAME, Odds, TooLong
from hostsim.odds.sampling import MOST_THROWS, play_games
from hostsim.progress import progress


def label(rules: Sequence[str]) -> str:
    return " + ".join(rules) or "as printed"


def alternatives(board: BoardFile, rules: Sequence[str]) -> Iterator[list[str]]:
    """`rules`, the printed rules, then `rules` with each other house rule. No game comes twice."""
    choices = [list(rules), []]
    for name in board.offered:
        kept = [rule for rule in rules if not (name in LENGTHS and rule in LENGTHS)]
        choices.append(board.chosen([*kept, name]))
    games: dict[frozenset[str], list[str]] = {}
    for names in choices:
        games.setdefault(frozenset(filter(board.is_changed_by, board.chosen(names))), names)
    return iter(games.values())


def refuse_beyond_reach(file: BoardFile, seats: int, rules: Sequence[str], knows: float) -> None:
    """Of exact odds, however long they may take."""
    if (size := size_of(Rules(file.rules(rules), seats, knows), seats)) > MOST_STATES:
        count = f"{size:,}" if size < 10**15 else f"about 10^{log10(size):.0f}"
        raise BadInput(
            f"--exact: {file.title} for {seats}, {label(rules)}, has {count} states. The limit "
            f"is {MOST_STATES:,}. Give fewer --players, or leave out --exact to simulate."
        )


def find_odds(
    file: BoardFile,
    seats: int,
    rules: Sequence[str],
    seed: int = 0,
    games: int | None = None,
    with_visits: bool = False,
    knows: float = KNOWS,
    most_states: int = QUICK_STATES,
    most_throws: int = MOST_THROWS,
) -> Odds:
    """Exact if the states allow, unless a number of `games` to simulate is given.

    The visits are always found, with or without `with_visits`.
    """
    board = file.rules(rules)
    try:
        if games is None:
            with suppress(TooManyStates), progress(f"Solving, {label(rules)}") as report:
                return solve(board, seats, most_states, report, knows)
        from hostsim.odds.confidence import estimated_odds  # scipy.stats is slow to load

        with progress(f"Simulating, {label(rules)}") as report:
            return estimated_odds(play_games(board, seats, seed, games, report, most_throws, knows))
    except TooLong:
        key, cause, remedy = "squares", "", "Take out some setbacks, or use fewer seats."
        if seats > 1 and board.meeting not in ("share", "relieve"):
            remedy += ' Meetings send players back too: try meeting = "share".'
        if knows != KNOWS and knowledge_counts(board):
            key = f"--knows {knows:g}"
            if knows in (0, 1):
                cause = f"every answer is {'right' if knows else 'wrong'}, and "
            remedy = f"Give a chance nearer {KNOWS}, or let the other answers lead on too."
        raise BadInput(
            f"{file.path}: {key}: {cause}with {seats} player{'s' * (seats > 1)}, {label(rules)}, "
            f"a game can run past {LONGEST_GAME:,} throws, or for ever. {remedy}"
        ) from None
