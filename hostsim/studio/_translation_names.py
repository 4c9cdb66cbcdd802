"""What the page for translating calls each text, in which group it has it, and the way there."""

from urllib.parse import urlencode

from hostsim.authoring.editing.exhibit import Exhibit
from hostsim.authoring.editing.keys import Address
from hostsim.authoring.translating.boxes import Listed
from hostsim.authoring.translating.codes import english_name
from hostsim.authoring.translating.lenient import word_files
from hostsim.authoring.translating.translation import entry_at
from hostsim.studio._forms import id_of

PATH = "/write/translate"
# Each group's name, and its keys under the board's heading or its sections of a word file.
OWN_GROUPS = {
    "game": (
        "Title and house rules",
        ("title", "heading", "credit", "note", "house_rules", "about"),
    ),
    "squares": ("Squares", ("squares",)),
    "cards": ("Cards", ("decks", "cards")),
    "object": ("The object", ("object", "transcription", "details")),
}
STANDARD_GROUPS = {
    "menus": ("Headlines and menus", ("headlines", "choices", "labels", "values", "rows")),
    "turns": ("Telling a turn", ("sentences", "pieces", "account", "unnamed", "pages")),
    "print": ("Sheet and rules", ("sheet", "signs", "rules", "panel")),
    "label": ("Label and lessons", ("label", "teacher", "lesson")),
    "screens": ("Web page and screens", ()),  # and any other
}
_PARTS = {"about": "longer text", "text": "what it says", "explain": "what is said afterwards"}


def group_of(listed: Listed) -> str:
    groups, keys = OWN_GROUPS if listed.is_own else STANDARD_GROUPS, listed.address.keys
    key = keys[2 if listed.is_own else 0]
    return next((group for group, (_, own) in groups.items() if key in own), list(groups)[-1])


def label_of(listed: Listed) -> str:
    match listed.address.keys[2:] if listed.is_own else ():
        case ["squares" | "cards" | "details" as kind, number, str(part)]:
            keys = listed.entry.key, *listed.entry.aliases
            numbers = ", ".join(key.split(".")[1] for key in keys) if keys[1:] else number
            noun = kind if keys[1:] else kind[:-1]
            return f"{noun.capitalize()} {numbers}: {_PARTS.get(part, part)}"
        case ["house_rules" | "about" as part, name]:
            return f"House rule {name}: {'what it changes' if part == 'about' else 'name'}"
        case ["decks", name]:
            return f"The deck {name}"
        case ["object", part]:
            return f"The object: {'story' if part == 'about' else part}"
        case ["transcription", number]:
            return f"The print's rule {number}"
    return listed.entry.key.replace("_", " ").capitalize()


def place_of_translation(exhibit: Exhibit, address: Address) -> tuple[str, str] | None:
    """A place in a word file in words, and the page on which to put it right.

    None if it can only be put right in the file's text.
    """
    file = word_files(exhibit).get(address.file)
    if not file or len(address.keys) < 2:
        return None
    language, query = english_name(file.language), {"language": file.language}
    if not (listed := entry_at(exhibit, file.language, address.keys)):
        return f"{language}: a text that is not used", f"{PATH}?{urlencode(query)}#strays"
    query["at"] = listed.address.text
    return f"{language}: {label_of(listed)}", f"{PATH}?{urlencode(query)}#{id_of(listed.address)}"
