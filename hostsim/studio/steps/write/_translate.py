"""Languages are added and removed, and their texts translated side by side."""

import re
from typing import Any

from hostsim.authoring.editing.change import Change
from hostsim.authoring.editing.exhibit import Exhibit
from hostsim.authoring.editing.findings import Finding
from hostsim.authoring.editing.form_wording import DISPLAY
from hostsim.authoring.editing.keys import as_list
from hostsim.authoring.editing.typed_text import plain
from hostsim.authoring.previewing.draft import notes_on
from hostsim.authoring.translating.boxes import LONG_AREAS, Listed, examples_in
from hostsim.authoring.translating.codes import USUAL, code_of, english_name
from hostsim.authoring.translating.languages import add_language, names_in, remove_language, spoken
from hostsim.authoring.translating.lenient import word_files
from hostsim.authoring.translating.translation import (
    borrowable,
    entries_for,
    entry_at,
    has_sound_board,
    set_text,
    vouch_for,
)
from hostsim.authoring.workbook.reading import MOST_BYTES
from hostsim.errors import BadInput
from hostsim.files.words import shipped_words
from hostsim.files.words.locales import code_doubts
from hostsim.studio._pages import link
from hostsim.studio._routes import Call, Reply, Routes
from hostsim.studio._translation_names import OWN_GROUPS, PATH, STANDARD_GROUPS, label_of
from hostsim.studio.steps.write._listing import PAGE, Listing

routes = Routes()


@routes.page(PATH)
def translate(call: Call) -> dict[str, Any]:
    """With no `language` it offers them all. `at` reaches the text that has that address."""
    exhibit, language = call.exhibit, call.text("language")
    languages = _languages(exhibit)
    if language not in languages:
        return {
            "listing": None,
            "languages": [(code, english_name(code), _left(exhibit, code)) for code in languages],
            "spoken": spoken(exhibit),
            "ready": sorted(english_name(code) for code in shipped_words() if code != "en"),
            "shipped": list(shipped_words()),
            "offered": sorted(
                (english_name(code), code) for code in USUAL if code not in languages
            ),
        }
    listing = _listing(call, language)
    shown = [listing.entries[place] for place in listing.shown]
    found = _findings(exhibit, language)
    notes = list(notes_on(exhibit, shown))
    for listed, by_box in zip(shown, notes, strict=True):
        if not any(by_box):
            by_box[-1] = [(f.message, f.is_mistake) for f, about in found if about is listed]
    return {
        "listing": listing,
        "name": english_name(language),
        "rows": list(zip(shown, map(label_of, shown), notes, strict=True)),
        "strays": [finding for finding, about in found if not about],
        "groups": {"Your own texts": OWN_GROUPS, "The table's standard texts": STANDARD_GROUPS},
        "counts": examples_in(language),
        "is_shipped": language in shipped_words(),
        "most": MOST_BYTES,
        "can_be_sent": has_sound_board(exhibit)
        and all(DISPLAY in each.message for each, _ in found if each.is_mistake),
        "borrowable": len(borrowable(exhibit, language)),
    }


@routes.action(f"{PATH}/text")
def text(call: Call) -> None:
    exhibit, address = call.exhibit, call.address
    listed = entry_at(exhibit, language := language_in(call), address.keys)
    if not listed or address.file not in names_in(exhibit, language):
        raise BadInput("That text is no longer in the game.")
    texts = [plain(str(each)) for each in as_list(call.sent.get("texts"))]
    if listed.entry.area not in LONG_AREAS:
        texts = [each.replace("\n", " ") for each in texts]
    with call.change(f"the translation of “{label_of(listed)}”", run=listed.address) as change:
        set_text(change, exhibit, listed, texts)


@routes.action(f"{PATH}/borrow")
def borrow(call: Call) -> Reply:
    with call.change("using Gooselight's translations") as change:
        count = _borrow(change, call.exhibit, language_in(call))
    return Reply(f"Filled in {count} of your texts.")


def _borrow(change: Change, exhibit: Exhibit, language: str) -> int:
    known = borrowable(exhibit, language)
    for listed, translation in known:
        set_text(change, exhibit, listed, [translation])
    return len(known)


@routes.action(f"{PATH}/vouch")
def vouch(call: Call) -> None:
    if listed := entry_at(call.exhibit, language_in(call), call.address.keys):
        with call.change(f"checking “{label_of(listed)}”") as change:
            vouch_for(change, listed)


@routes.action(f"{PATH}/add")
def add(call: Call) -> Reply:
    if not (typed := plain(call.text("language"))):
        raise BadInput("Choose a language first.")
    name = english_name(language := code_of(typed))
    with call.change(f"adding {name}", run=(run := object())) as change:
        add_language(change, call.exhibit, language)
    with call.change(f"adding {name}", run=run) as change:
        _borrow(change, call.exhibit, language)
    doubts = [doubt.removeprefix("language: ") for doubt in code_doubts(language)]
    return Reply(
        " ".join([f"The table now speaks {name}.", *doubts]), link(PATH, language=language)
    )


@routes.action(f"{PATH}/remove")
def remove(call: Call) -> Reply:
    name = english_name(language := language_in(call))
    with call.change(f"removing {name}") as change:
        remove_language(change, call.exhibit, language)
    return Reply(f"Removed {name}. Its translations are kept, in case you add it again.", PATH)


@routes.action(f"{PATH}/find")
def find(call: Call) -> Reply:
    entries = entries_for(call.exhibit, language := language_in(call))
    listing = Listing(entries, language, "game", plain(call.text("find")))
    return Reply(go=listing.link, focus="texts")


def _languages(exhibit: Exhibit) -> list[str]:
    """Also any that has a word file but is not spoken, for its mistakes count all the same."""
    written = (file.language for file in word_files(exhibit).values())
    return list(dict.fromkeys([*spoken(exhibit), *written]))


def language_in(call: Call) -> str:
    if (language := call.text("language")) not in _languages(call.exhibit):
        raise BadInput("The table no longer speaks that language. Add it again first.")
    return language


def _left(exhibit: Exhibit, language: str) -> tuple[int, int]:
    """How many texts are left to translate, and of how many."""
    entries = entries_for(exhibit, language)
    return sum(each.is_left for each in entries), len(entries)


def _listing(call: Call, language: str) -> Listing:
    exhibit, group = call.exhibit, call.text("group")
    listing = Listing(
        entries_for(exhibit, language),
        language,
        group if group in OWN_GROUPS | STANDARD_GROUPS else "game",
        call.text("find"),
        bool(call.text("left")),
        call.number("start") or 0,
        tuple(int(n) for n in re.findall(r"[0-9]{1,5}", call.text("rows"))[:PAGE]),
    )
    wanted = call.text("at") and entry_at(exhibit, language, call.address.keys)
    return listing.holding(wanted) if wanted else listing


def _findings(exhibit: Exhibit, language: str) -> list[tuple[Finding, Listed | None]]:
    """Those in the language's word files, each with the text that it is about."""
    names = names_in(exhibit, language)
    found = [each for each in exhibit.findings if each.address.file in names]
    return [(each, entry_at(exhibit, language, each.address.keys)) for each in found]
