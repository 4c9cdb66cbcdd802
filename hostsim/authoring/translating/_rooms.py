"""Where each text is shown, and how much room it has there, as a translator is told."""

from functools import cache

from hostsim.authoring.catalogue.entries import Entry
from hostsim.drive.fitting import ROOM
from hostsim.files.shipped import data_folder
from hostsim.files.words.comments import comments_in, place_of

_COLUMNS_A_LETTER = 5
_ON_THE_DISPLAY = {
    "headlines": "The display's headline",
    "choices": "A choice in one of the display's menus",
    "labels": "The name of a setting, a count or a house rule, on the display",
    "values": "A name or a value, in a column of the display",
    "rows": "One row of the display, mostly its foot",
    "sentences": "A sentence on the display",
    "pages": "A notice that fills the display",
    "pieces": "Joined with others, to tell a turn on the display",
    "account": "The display's full account of a turn",
    "unnamed": "The display's headline, for a square with no name of its own",
    "titles": "The game's name, on the display, the sheet and the label",
    "names": "The square's name, on the display and the sheet",
    "stories": "The square's story, on the display and the teacher's sheet",
    "decks": "The deck's name, on its printed cards, and for its squares that have no name",
    "cards": "A card, on the display and in print. The display shows a long text in pages",
    "answers": "The card's answers, on the display and in print. Keep their order",
}
_BEST = {"cards": ", but a question reads best in 3", "answers": " each, and 1 row reads best"}
_OWN_PLACES = {
    "language_name": (
        "The menu of languages. Give your language's own name, not its word for English"
    ),
    "right_headline": "The display's headline, after a right answer to a card",
    "wrong_headline": "The display's headline, after a wrong answer to a card. Make it kind",
    "read_again": "A choice below a card's answers, which shows its text again",
    "foot_answer": "The display's foot, below a card's answers. {last} is how many there are",
    "told_answer": "The display's full account of a turn. {name} is an answer to a card",
    "told_choice": "The display's full account of a turn. {name} is an answer to a card",
    "right_answer": "The display, after a wrong answer to a card. {name} is the right one",
}
_OF_A_BOARD = {
    "heading": ("The sheet's heading. It reads best if it ends in the title", "about 60 letters"),
    "credit": ("Small print, on the sheet and under the rules and the label", "about 200 letters"),
    "rules": ("What the house rule does, among the printed rules", "any length"),
    "fact": ("The object's label. If it is left empty, the original is shown", "one line"),
    "object": (
        "The object's label and the teacher's sheet",
        "a line for the technique, and about 150 words for the story",
    ),
    "prose": ("The teacher's sheet", "any length"),
    "transcription": ("The print's own rule, on screens and the teacher's sheet", "any length"),
}


def place_and_room(entry: Entry) -> tuple[str, str]:
    if entry.area in _ON_THE_DISPLAY:
        rows, columns = ROOM[entry.area]
        room = f"{rows} row{'s' * (rows > 1)} of about {columns // _COLUMNS_A_LETTER} letters"
        return _OWN_PLACES.get(entry.key, _ON_THE_DISPLAY[entry.area]), room + _BEST.get(
            entry.area, ""
        )
    if entry.heading.startswith("boards."):
        return _OF_A_BOARD[entry.area]
    place, room = _notes()[place_of(entry.heading)]
    own_place, own_room = _notes().get(place_of(entry.heading, entry.key), ("", ""))
    return ". ".join(filter(None, (place, own_place))), own_room or room


@cache
def _notes() -> dict[str, tuple[str, str]]:
    """The shipped English has "# place | room" after each heading, and any key that differs."""
    notes = {}
    for path in data_folder("boards").glob("words/en/*.toml"):
        for at, comment, trailing in comments_in(path.read_text(encoding="utf-8")):
            place, _, room = comment.partition("|")
            if trailing:
                notes[at] = place.strip(), room.strip()
    return notes
