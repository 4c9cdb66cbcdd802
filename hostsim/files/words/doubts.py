"""What a word file leaves out, and what it says of boards and squares that are not there."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from hostsim.errors import BadInput, collect_doubts, nearest
from hostsim.files.board import SHIPPED, load_board
from hostsim.files.board.doubts import uncited_doubts
from hostsim.files.board.model import BoardFile
from hostsim.files.schema import tidy_choice
from hostsim.files.toml_file import read_text
from hostsim.files.words import BoardWords, WordFile
from hostsim.files.words._checks import slot_doubts
from hostsim.files.words.comments import comments_in
from hostsim.files.words.moved_cards import Noted, moves_of, noted_cards


def word_doubts(file: WordFile, boards: Mapping[str, BoardFile]) -> Iterator[str]:
    """A board that is not among `boards` is sought beside the file, then among the shipped."""
    yield from slot_doubts(file)
    for name, words in file.boards.items():
        if board := boards.get(name) or board_near(file, name):
            yield from _unused(f"boards.{name}", words, board)
            yield from _card_doubts(file, name, board)
        else:
            yield (
                f"boards.{name}: is neither a shipped board nor a board file in this folder. "
                f"{nearest(name, SHIPPED)} For a board kept elsewhere, check its table file."
            )


def board_near(file: WordFile, name: str) -> BoardFile | None:
    paths = file.path.parent.glob("*.toml")
    beside = next((path for path in paths if tidy_choice(path.stem) == name), None)
    with collect_doubts(lambda _: None):  # the board's own doubts are not the word file's
        if beside:
            with suppress(BadInput):
                return load_board(beside)
        return load_board(name) if name in SHIPPED else None


def _card_doubts(file: WordFile, name: str, board: BoardFile) -> Iterator[str]:
    given = {number: said for number, said in file.boards[name].cards.items() if said.has_words}
    if not given:
        return
    key, again = f"boards.{name}.cards", f"Run `gooselight words {file.language}` on this file"
    noted = noted_cards(comments_in(read_text(file.path)), name)
    moves = moves_of(noted, board.cards)
    moved = [number for number in given if number in moves and moves[number].number != number]
    if moved:
        others = f", and {len(moved) - 1} more have moved" * (len(moved) > 1)
        yield (
            f"{key}.{moved[0]}: translates what is now card {moves[moved[0]].number}{others}. "
            f"Players would read the wrong card's words. {again} to renumber them."
        )
    for number, said in given.items():
        if number in moved:
            continue
        if not 1 <= number <= len(board.cards):
            yield (
                f"{key}.{number}: {board.title} has no such card. "
                f"Count its [[cards]] from 1, through every deck: it has {len(board.cards)}."
            )
        elif any(said.answers) and not said.answers_for(card := board.cards[number - 1]):
            yield (
                f"{key}.{number}.answers: gives {len(said.answers)}, but the card "
                f'"{card.text:.60}" has {len(card.answers)}, so these are not used. Give one for '
                "each, or see whether a card has been added or removed before this one."
            )
        elif moves and number not in moves and _is_another(noted.get(number), board, number):
            yield (
                f'{key}.{number}: translates "{noted[number].text:.60}", but that card is now '
                f"another. {again}, and translate it afresh."
            )
        elif any(said.answers) and number in moves and moves[number].order:
            yield (
                f"{key}.{number}.answers: the board file now has these in another order, so a "
                f"wrong one could count as right. {again} to reorder them."
            )


def _is_another(was: Noted | None, board: BoardFile, number: int) -> bool:
    """A card that is only reworded keeps most of its answers."""
    now = {answer.text for answer in board.cards[number - 1].answers}
    return was is not None and 2 * len(now.intersection(was.answers)) < len(was.answers)


def _unused(key: str, words: BoardWords, board: BoardFile) -> Iterator[str]:
    named, offered = board.by_square, board.offered
    told_of = {at for entry in board.squares for at in entry.at}
    for at, said in words.squares.items():
        if at not in (named if said.name or said.story else told_of):
            why = "that square is plain" if 0 <= at <= board.last else f"it ends at {board.last}"
            yield (
                f"{key}.squares.{at}: {board.title} shows no words there, as {why}. "
                "Use the number of a named square."
            )
    for number in words.details:
        if not 1 <= number <= len(board.details):
            yield (
                f"{key}.details.{number}: {board.title} has no such detail. "
                f"Count its [[details]] from 1: it has {len(board.details)}."
            )
    for deck in sorted(words.decks.keys() - board.decks.keys()):
        offer = nearest(deck, board.decks) if board.decks else "Remove it: there are none."
        yield f"{key}.decks.{deck}: is not a deck of {board.title}. {offer}"
    added = [n for n, text in words.transcription.items() if text and n not in board.transcription]
    yield from (f"{key}.{doubt}" for doubt in uncited_doubts(board, added))
    for name in words.house_rules:
        if name not in offered:
            offer = nearest(name, offered) if offered else "Remove it: there are none."
            yield f"{key}.house_rules.{name}: is not a house rule of {board.title}. {offer}"
