"""Checks a board, table or word file, and says what it found."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from hostsim.authoring.catalogue.gaps import english_left
from hostsim.drive.compiler import check_texts
from hostsim.errors import BadInput, collect_doubts, warn
from hostsim.files.board import board_path, load_board
from hostsim.files.board.cards import deck_key, with_cards_quoted
from hostsim.files.board.deadlocks import endless_doubts
from hostsim.files.board.dice import throws_from
from hostsim.files.board.doubts import unreached_doubts
from hostsim.files.board.effects import effects_of
from hostsim.files.board.model import BoardFile
from hostsim.files.schema import Section, first_few, tidy_key
from hostsim.files.table import Contents, contents, load_table
from hostsim.files.table.crowding import crowding_doubts
from hostsim.files.table.model import TableFile
from hostsim.files.toml_file import read_toml
from hostsim.files.words import WordFile, load_words
from hostsim.files.words.doubts import board_near, word_doubts

_KINDS: tuple[type[Section], ...] = (TableFile, BoardFile, WordFile)
_RARER_KEYS = ("throw_again", "pay_each", "receive", "receive_each", "out")


def check(name: str, table: Path | None = None) -> list[str]:
    """Lines that describe the file `name`. Raises BadInput, with every mistake, if it has any,
    and warns of each doubt."""
    path = board_path(name)
    with collect_doubts() as doubts:
        kind, *details = _describe(path, table)
    if doubts:
        count = "1 warning" if len(doubts) == 1 else f"{len(doubts)} warnings"
        return [f"{path}: a doubtful {kind}, with {count}.", *details]
    return [f"{path}: a sound {kind}.", *details]


def kind_of(keys: Iterable[str]) -> type[Section]:
    """The model of the file that has these keys at its top."""
    tidy = set(map(tidy_key, keys))
    return max(_KINDS, key=lambda model: len(tidy & model.model_fields.keys()))


def _describe(path: Path, table: Path | None) -> Iterator[str]:
    """What kind of file this is, then the details."""
    data = read_toml(path)
    if not data:
        warn(path, ["is empty, so it gives the default table. Was it saved?"])
    kind = kind_of(data)
    if kind is BoardFile:
        return _board(path, table)
    if table:
        raise BadInput(f"{path}: is not a board file, so --table does not apply. Leave it out.")
    return _words(path) if kind is WordFile else _table(path)


def _board(path: Path, table_path: Path | None) -> Iterator[str]:
    board, table = load_board(path), load_table(table_path)
    found = contents(table, board) if table_path else Contents(table, [board], ["en"], [])
    check_texts(found)
    dice = " and ".join(f"d{sides}" for sides in board.dice)
    doubts = [*unreached_doubts(board), *endless_doubts(board), *crowding_doubts(table, board)]
    warn(path, with_cards_quoted(doubts, [{"text": card.text} for card in board.cards]))
    yield "board"
    yield (
        f"{board.title}: {board.last} squares, {len(board.by_square)} of them named; {dice}; "
        f"finish {board.finish}; meeting {board.meeting}; {board.counters} counters a seat; "
        f"house rules: {', '.join(board.offered) or 'none'}."
    )
    if further := list(_further_rules(board)):
        yield f"Also: {'; '.join(further)}."
    yield from _decks(board)
    yield from _needs_cancelled(board, table if table_path else TableFile(mode="exhibit"))
    try:
        table.layout(board)
    except BadInput:
        yield (
            f"It is too big for the default table. To play or print it, give --table a file whose "
            f"[grid] has at least {board.cells} cells."
        )
    yield from _english_left(found)


def _further_rules(board: BoardFile) -> Iterator[str]:
    if board.start:
        yield f"starts on {board.start}"
    if board.stake:
        yield f"a stake of {board.stake}"
    if isinstance(earning := board.throw_again_on, list):
        yield f"throws again on {' or '.join(map(str, earning))}"
    elif earning:
        yield "throws again on a double"
    if any(opening.first for opening in board.openings):
        yield "openings for a first throw"
    if any(opening.then for opening in board.openings):
        yield "an opening that earns a throw"
    squares: dict[str, list[str]] = {}
    for at, entry in sorted(board.by_square.items()):
        for row in effects_of(entry):
            if row.standing or row.key in _RARER_KEYS:
                squares.setdefault(row.key, []).append(str(at))
    yield from (f"{key} on {' '.join(places)}" for key, places in squares.items())


def _decks(board: BoardFile) -> Iterator[str]:
    for deck, places in board.decks.items():
        cards = [board.cards[place] for place in places]
        questions = sum(card.is_question for card in cards)
        fortunes = sum(not card.answers for card in cards)
        counts = {
            ("question", "questions"): questions,
            ("choice", "choices"): len(cards) - questions - fortunes,
            ("card of fortune", "cards of fortune"): fortunes,
        }
        held = ", ".join(f"{count} {noun[count > 1]}" for noun, count in counts.items() if count)
        squares = sorted(at for at, e in board.by_square.items() if deck_key(e.draw) == deck)
        where = f"drawn on {' '.join(map(str, squares))}" if squares else "never drawn"
        yield f'Deck "{board.deck_names[deck]}": {held}; {where}.'


def _needs_cancelled(board: BoardFile, table: TableFile) -> Iterator[str]:
    """A short finish lets a throw pass over the last squares and win. That may well be meant."""
    short = [name for name in table.rules_for(board) if board.offered[name].finish == "reach"]
    if not short or board.finish == "reach":
        return
    game = board.rules(short)
    needs = {at: entry.needs for at, entry in sorted(board.by_square.items()) if entry.needs}
    overshooting = [
        at
        for at in range(board.start, board.last)
        if at + max(needs.get(at) or [sum(dice) for dice, _ in throws_from(game, at)]) > board.last
    ]
    passed = [str(at) for at in needs if at > min(overshooting, default=board.last)]
    if passed:
        why = ", which is an exhibit's default," if table.rules is None else ""
        yield (
            f"In {board.title}, the house rule {short[0]}{why} cancels `needs` on "
            f"{' '.join(passed)} for anyone who passes over: a throw past {board.last} wins. "
            "To keep the board's own finish, write rules = [] in the table file."
        )


def _table(path: Path) -> Iterator[str]:
    found = contents(table := load_table(path))
    check_texts(found)
    for board in found.boards:
        warn(board.path, crowding_doubts(table, board))
    if table.case.model_fields_set:  # it is meant to be built
        from hostsim.kit import kit_doubts

        warn(path, kit_doubts(found))
    games = [" + ".join([board.title, *table.rules_for(board)]) for board in found.boards]
    yield "table"
    yield (
        f"Mode {table.mode}; plays {', '.join(games)}; players: {table.players or 'asked'}; "
        f"speaks {', '.join(found.languages)}; {_lights(table, found.boards[0])}; "
        f"buttons: {', '.join(table.pins.buttons)}."
    )
    for board in found.boards:
        yield from _needs_cancelled(board, table)
    yield from _english_left(found)


def _lights(table: TableFile, board: BoardFile) -> str:
    if not table.has_mask(board):
        return f"{table.grid.columns} x {table.grid.rows} cells of {table.grid.pitch:.1f} mm"
    layout = table.layout(board)
    width, height = layout.size
    sheet = "a print" if board.scan else "an oval"
    return (
        f"a string of {len(layout.led_areas)} LEDs under {sheet} of {width:.0f} x {height:.0f} mm"
    )


def _english_left(found: Contents) -> Iterator[str]:
    for language in found.languages:
        yield from english_left(language, found.word_files, found.table, found.boards)


def _words(path: Path) -> Iterator[str]:
    file, table = load_words(path), TableFile()
    usual = contents(table).boards
    named = list(filter(None, (board_near(file, name) for name in file.boards)))
    check_texts(Contents(table, usual, [file.language], [file]))
    for board in named:
        check_texts(Contents(table, [board], [file.language], [file]))
    warn(path, first_few(word_doubts(file, {})))
    yield f"word file, in {file.language}"
    yield from english_left(file.language, [file], table, named or usual)
