"""The mistakes in a board's decks, and what is doubtful in its cards."""

from collections.abc import Iterator, Sequence

from hostsim.errors import nearest
from hostsim.files.board.cards import CardEntry, Outcome, deck_key
from hostsim.files.board.model import BoardFile

_A_PATTERN = 3  # questions: with fewer, right answers often share a place by chance


def card_mistakes(board: BoardFile) -> Iterator[str]:
    yield from _missing_decks(board)
    for number, card in enumerate(board.cards, 1):
        yield from (f"cards[{number}]{mistake}" for mistake in _answer_mistakes(card))
    for key, outcome, _ in board.card_outcomes():
        yield from (key + mistake for mistake in _outcome_mistakes(outcome, board))


def _missing_decks(board: BoardFile) -> Iterator[str]:
    decks = board.deck_names
    for index, entry in enumerate(board.squares, 1):
        if entry.draw and deck_key(entry.draw) not in decks:
            add = f'Add [[cards]] with deck = "{entry.draw}".'
            offer = nearest(deck_key(entry.draw), decks) if decks else add
            yield f'squares[{index}].draw: no card is in the deck "{entry.draw}". {offer}'


def _answer_mistakes(card: CardEntry) -> Iterator[str]:
    if len(card.answers) == 1:
        yield (
            ".answers: has only one answer. Give two to four, "
            "or none for a card that simply happens."
        )
    elif card.answers and all(answer.right for answer in card.answers):
        yield (
            ".answers: every answer is right. Add a wrong one, "
            "or remove every right = true to make it a choice."
        )
    for key in card.given() if card.answers else ():
        yield (
            f".{key}: a card with answers does only what the chosen answer says. "
            f"Move {key} into each answer that it is for."
        )


def _outcome_mistakes(outcome: Outcome, board: BoardFile) -> Iterator[str]:
    if outcome.hold == "alone":
        yield '.hold: "alone" is only for a square. Use hold = "displaced", or wait.'
    if outcome.go is not None and not board.start <= outcome.go <= board.last:
        yield f".go: square {outcome.go} is off the board. Use {board.start} to {board.last}."


def card_doubts(board: BoardFile) -> Iterator[str]:
    drawn = {deck_key(entry.draw) for entry in board.squares if entry.draw}
    for deck, places in board.decks.items():
        if deck not in drawn:
            name, offer = board.deck_names[deck], nearest(deck, drawn)
            remedy = f'Give a square draw = "{name}", or remove its cards.'
            yield (
                f'cards[{places[0] + 1}].deck: no square draws the deck "{name}". '
                f"{offer if offer.endswith('?') else remedy}"
            )
        yield from _unmarked(board, places)
        yield from _repeats(board, places)
    yield from _patterns(board)


def _unmarked(board: BoardFile, places: Sequence[int]) -> Iterator[str]:
    """Choices that look like questions whose right answer nobody has marked."""
    is_quiz = 2 * sum(board.cards[place].is_question for place in places) >= len(places)
    for place in places:
        card = board.cards[place]
        if not card.answers or card.is_question:
            continue
        if not any(answer.given() for answer in card.answers):
            why = "none does anything"
        elif is_quiz and card.explain:
            why = "it is played as a choice among the deck's questions"
        else:
            continue
        yield (
            f"cards[{place + 1}].answers: no answer is right, and {why}. "
            "For a question, give one answer right = true."
        )


def _repeats(board: BoardFile, places: Sequence[int]) -> Iterator[str]:
    """Only of questions: any other card may be repeated to make it likelier."""
    first: dict[tuple[str, ...], int] = {}
    for place in places:
        card = board.cards[place]
        answers = [answer.text for answer in card.answers]
        for text in dict.fromkeys(answers):
            if answers.count(text) > 1:
                yield f'cards[{place + 1}].answers: "{text}" is there twice. Reword one.'
        words = tuple(map(str.casefold, (card.text, *sorted(answers, key=str.casefold))))
        if card.is_question and first.setdefault(words, place) != place:
            yield (
                f"cards[{place + 1}]: asks the same question as cards[{first[words] + 1}]. "
                "Remove one."
            )


def _patterns(board: BoardFile) -> Iterator[str]:
    groups = {
        f'of the deck "{board.deck_names[deck]}"': [board.cards[place] for place in places]
        for deck, places in board.decks.items()
    }
    if len(groups) > 1 and _right_place(board.cards):
        groups = {"of the board": board.cards}
    for whose, cards in groups.items():
        if place := _right_place(cards):
            yield (
                f"cards: the {place} answer is right in every question {whose}, and players will "
                "notice. Answers are shown in the file's order, so move some of them."
            )


def _right_place(cards: Sequence[CardEntry]) -> str | None:
    questions = [card.answers for card in cards if card.is_question]
    places = {"first": 0, "second": 1, "third": 2, "fourth": 3, "last": -1}
    for name, place in places.items() if len(questions) >= _A_PATTERN else ():
        if all(place < len(answers) and answers[place].right for answers in questions):
            return name
    return None
