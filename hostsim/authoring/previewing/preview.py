"""The display's picture of a text, on the page where a player would meet it."""

from typing import Annotated, NamedTuple

from pydantic import TypeAdapter

from gooselight.show.card_texts import PARTS, TEXT
from gooselight.show.page import Page
from hostsim.authoring.editing.exhibit import Exhibit
from hostsim.authoring.editing.keys import Keys
from hostsim.authoring.previewing._screens import Picture, Screens
from hostsim.authoring.previewing._standard import standard_page
from hostsim.authoring.previewing.draft import (
    Draft,
    Slot,
    fitting_faults,
    slot_of,
    texts_for,
    wording_faults,
)
from hostsim.authoring.translating.lenient import board_key, word_files, worded_board
from hostsim.files.board.cards import Unbroken, deck_key
from hostsim.files.board.model import BoardFile, SquareEntry
from hostsim.files.schema import tidy_choice
from hostsim.files.words import Phrase
from hostsim.files.words.keys import display_keys
from hostsim.files.words.plurals import forms_in

_MOST_PAGES = 4
_UNBROKEN = TypeAdapter[str](Annotated[str, Unbroken])


class Preview(NamedTuple):
    caption: str  # when a player sees it
    pictures: list[Picture]
    mistakes: list[str]
    doubts: list[str]


def board_draft(exhibit: Exhibit, keys: Keys, text: str, square: int | None) -> Draft:
    """Of a text in the board file. A plain `square` has no entry by which to know it."""
    text, table = " ".join(text.split()), exhibit.table
    match keys:
        case ["squares", int(place), part]:
            entry = dict(enumerate(exhibit.entries)).get(place)
            if entry and square not in entry.at:
                square = entry.at[0]
            keys = () if square is None else ("squares", square, part)
        case ["house_rules", int(place), "title"]:
            name = exhibit.snapshot.get(exhibit.board_at / "house_rules" / place / "name")
            keys = "house_rules", str(tidy_choice(name))
        case ["cards", int(place), "answers", int(answer), "text"]:
            keys = "cards", place + 1, "answers", answer
        case ["cards", int(place), "text" | "explain" as part]:
            keys = "cards", place + 1, part
        case _ if keys != ("title",):
            keys = ()
    if keys[:1] == ("cards",) or keys[-1:] == ("story",):
        text = _UNBROKEN.validate_python(text)
    # The board file is in the table's first language, unless that has a translation of it.
    said = [
        f.boards.get(board_key(exhibit)[1])
        for f in word_files(exhibit).values()
        if f.language == table.language
    ]
    is_translated = any(words and words.title for words in said)
    return Draft("en" if is_translated else table.language, keys, text)


def preview(exhibit: Exhibit, draft: Draft) -> Preview | None:
    """None if the display never shows such a text. An empty one leaves what the files have."""
    board = _with_square(worded_board(exhibit), draft.keys)
    if not (slot := slot_of(board, draft)):
        return None
    texts = texts_for(exhibit, board, draft.language)
    mistakes, doubts = wording_faults(draft)
    if draft.text and not mistakes:
        mistakes = fitting_faults(texts, slot, draft.text)
        for place in slot.places:
            texts.runs[slot.run][place] = Phrase(draft.text, slot.area, "")
    screens = Screens(board, exhibit.table, texts)
    caption, pages, more = _pages(screens, draft, slot)
    pictures = [screens.picture(page) for page in pages[:_MOST_PAGES]]
    return Preview(caption, pictures, mistakes, doubts + ([] if mistakes else more))


def _with_square(board: BoardFile, keys: Keys) -> BoardFile:
    """A plain square is about to get an entry."""
    match keys:
        case ["squares", int(at), _] if (
            at not in board.by_square and board.start <= at <= board.last
        ):
            return board.model_copy(update={"squares": [*board.squares, SquareEntry(at=[at])]})
    return board


def _pages(screens: Screens, draft: Draft, slot: Slot) -> tuple[str, list[Page], list[str]]:
    """With their caption, and any doubt."""
    board, keys = screens.board, draft.keys
    if slot.run == "titles":
        return "As a game begins", [screens.welcome()], []
    if slot.run == "house_rules":
        return "In the menu of house rules", [screens.house_rules()], []
    if slot.area in ("cards", "answers"):
        card, part = divmod(slot.places[0] - 2 * board.last - 2, PARTS)
        pages = screens.card(card, part, _deck_name(screens, card))
        return "After the card" if "explain" in keys else "When this card is drawn", pages, []
    if slot.run == "squares":
        square = int(keys[1]) if keys[0] == "squares" else slot.places[0] // 2
        return _landing(screens, square, slot.area == "stories")
    key, count = display_keys()[slot.run], None
    if key.counted:
        numbers = forms_in(draft.language)[str(keys[2])]
        count = next(filter(None, numbers), 0)
    return "An example", [standard_page(screens, key, slot.places[0], count)], []


def _landing(screens: Screens, square: int, is_story: bool) -> tuple[str, list[Page], list[str]]:
    words, board = screens.words, screens.board
    name, story = words.place(square) or words.say("square", n=square), words.story(square)
    caption, alone = f"When someone lands on {square}", screens.alone(name, story)
    if (deck := board.by_square[square].draw) and not is_story:
        first = board.dealt.index(board.decks[deck_key(deck)][0])
        return caption, screens.card(first, TEXT, name)[:1], []
    page = screens.landing(square)
    if not page or not (is_story or page.headline == name):
        return f"Square {square}, by itself", [alone], []
    if is_story and not screens.shows(page, story):
        doubt = (
            "This turn leaves no room for the story, so the table skips it. A shorter one may fit."
        )
        return f"The story by itself, and when someone lands on {square}", [alone, page], [doubt]
    return caption, [page], []


def _deck_name(screens: Screens, card: int) -> str:
    """A card is headed by the name of its square."""
    board = screens.board
    deck = deck_key(board.cards[board.dealt[card]].deck)
    squares = (at for at, entry in board.by_square.items() if deck_key(entry.draw) == deck)
    return next(map(screens.words.place, squares), "")
