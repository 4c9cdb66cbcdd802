"""Keeps each card's translation with its card, when cards are added, removed or reordered."""

from collections.abc import Sequence
from itertools import count

from hostsim.files.board.model import BoardFile
from hostsim.files.schema import tidy_choice
from hostsim.files.words.comments import OURS, Comment
from hostsim.files.words.model import WordFile
from hostsim.files.words.moved_cards import card_at, cards_place, moves_of, noted_cards


def renumbered(
    file: WordFile, comments: Sequence[Comment], board: BoardFile
) -> tuple[WordFile, list[Comment]]:
    """The file and its comments, with the numbers that the cards of `board` have now."""
    name = str(tidy_choice(board.path.stem))
    moves = moves_of(noted_cards(comments, name), board.cards)
    if name not in file.boards or not moves:
        return file, list(comments)
    words = file.boards[name]
    numbers = {was: move.number for was, move in moves.items()}
    taken = set(numbers.values())
    # The words of a card that is gone are kept too, after the last card.
    spare = count(max(len(board.cards), *words.cards, 0) + 1)
    numbers |= {was: next(spare) for was in words.cards if was not in moves and was in taken}
    cards = {}
    for was, said in words.cards.items():
        order = moves[was].order if was in moves else []
        answers = [said.answers[n] for n in order] if len(order) == len(said.answers) else None
        cards[numbers.get(was, was)] = said.model_copy(update={"answers": answers or said.answers})
    kept = []
    for place, comment, trailing in comments:
        was, part = card_at(place, name) or (0, "")
        if was in moves and moves[was].order and part == ".answers" and comment.startswith(OURS):
            continue  # its English has not changed, but for the order
        now = f"{cards_place(name)}.{numbers[was]}{part}" if was in numbers else place
        kept.append((now, comment, trailing))
    boards = file.boards | {name: words.model_copy(update={"cards": cards})}
    return file.model_copy(update={"boards": boards}), kept
