"""Rules: the decks, their cards, and questions pasted from a spreadsheet."""

import re
from typing import Any, NamedTuple

from hostsim.authoring.editing.change import Change
from hostsim.authoring.editing.exhibit import Exhibit
from hostsim.authoring.editing.keys import Address, as_list, value_at
from hostsim.authoring.editing.typed_text import plain
from hostsim.authoring.pasted_cards import REWARD, read_pasted
from hostsim.authoring.translating.in_step import rename_deck_in_translations
from hostsim.errors import BadInput
from hostsim.files.board.cards import MAX_CARDS, MOST_ANSWERS, deck_key
from hostsim.studio._forms import Forms, id_of
from hostsim.studio._pages import link
from hostsim.studio._routes import Call, Reply, Routes

PATH = "/rules/cards"
_FIRST_DECK = "Quiz"

routes = Routes()


class Deck(NamedTuple):
    name: str
    cards: dict[int, str]  # each one's text, by its place among all the board's
    squares: list[int]


def decks_of(exhibit: Exhibit) -> dict[str, Deck]:
    """By `deck_key`. A deck is there as soon as a card or a square names it."""
    decks: dict[str, Deck] = {}
    for place, card in enumerate(as_list(exhibit.snapshot.get(exhibit.board_at / "cards"))):
        name, text = (str(value_at(card, (key,)) or "") for key in ("deck", "text"))
        decks.setdefault(deck_key(name), Deck(name, {}, [])).cards[place] = text
    for entry in exhibit.entries:
        if entry and entry.draw:
            decks.setdefault(deck_key(entry.draw), Deck(entry.draw, {}, [])).squares.extend(
                entry.at
            )
    return decks


@routes.page(PATH)
def page(call: Call) -> dict[str, Any]:
    decks, card = decks_of(call.exhibit), call.number("card")
    name = plain(call.text("deck")) or next((deck.name for deck in decks.values()), _FIRST_DECK)
    deck = next((deck for deck in decks.values() if card in deck.cards), None)
    if not deck:
        deck, card = decks.setdefault(deck_key(name), Deck(name, {}, [])), None
    return {"decks": decks.values(), "deck": deck, "card": card, "most_answers": MOST_ANSWERS}


@routes.action(f"{PATH}/open")
def open_deck(call: Call) -> Reply:
    return Reply(go=link(PATH, deck=plain(call.text("name"))))


@routes.action(f"{PATH}/rename")
def rename(call: Call) -> Reply:
    """Its cards and its squares follow."""
    exhibit, name = call.exhibit, plain(call.text("name"))
    decks, old = decks_of(exhibit), deck_key(call.text("deck"))
    if not name or (deck_key(name) in decks and deck_key(name) != old):
        raise BadInput("Give the deck a name that no other deck has.")
    with call.change(f"renaming the deck to “{name}”") as change:
        for place in decks[old].cards if old in decks else ():
            change.set(exhibit.board_at / "cards" / place / "deck", name)
        for place, entry in enumerate(exhibit.entries):
            if entry and entry.draw and deck_key(entry.draw) == old:
                change.set(exhibit.board_at / "squares" / place / "draw", name)
        rename_deck_in_translations(change, exhibit, old, deck_key(name))
    return Reply(go=link(PATH, deck=name))


@routes.action(f"{PATH}/draw")
def draw(call: Call) -> Reply:
    """Makes some squares draw from a deck: the one given, or else the first."""
    exhibit, forms = call.exhibit, Forms(call.exhibit)
    board, typed = exhibit.board, re.findall(r"\d{1,9}", call.text("square"))
    squares = list(dict.fromkeys(map(int, typed)))
    if not squares or not all(board.start < each < board.last for each in squares):
        raise BadInput(f"Choose squares from {board.start + 1} to {board.last - 1}.")
    for square in squares:
        at = exhibit.entry_at(square)
        if not forms.value(at / "draw") and at / "draw" not in forms.rules_to_pick(at):
            raise BadInput(f"Square {square} has a rule already. Choose another, or remove that.")
    first = next((deck.name for deck in decks_of(exhibit).values() if deck.name), _FIRST_DECK)
    deck, listed = plain(call.text("deck")) or first, ", ".join(map(str, squares))
    with call.change(f"drawing a card on {listed}") as change:
        for square in squares:
            change.set((at := exhibit.provide_entry(change, square)) / "draw", deck)
    return Reply(f"Whoever lands on {listed} takes a card from “{deck}”.", focus=id_of(at / "draw"))


@routes.action(f"{PATH}/add")
def add(call: Call) -> Reply:
    kind, count = call.text("kind"), len(call.exhibit.board.cards)
    card: dict[str, Any] = {"text": ""}
    if kind == "fortune":
        card |= REWARD
    else:
        card["answers"] = [{"text": ""}, {"text": ""}]
    if kind == "question":
        card["answers"][count % 2] |= {"right": True, **REWARD}
    with call.change("adding a card") as change:
        (at,) = _append(call, change, [card])
    return Reply(go=link(PATH, card=at.keys[-1]), focus=id_of(at / "text"))


@routes.action(f"{PATH}/right")
def mark_right(call: Call) -> None:
    """The usual reward goes with the mark, unless the author has given the answer other rules."""
    card, answer = call.number("card") or 0, call.number("answer") or 0
    at, is_right = call.exhibit.board_at / "cards" / card / "answers" / answer, call.sent["texts"]
    with call.change("marking an answer") as change:
        rules = {k: v for k, v in (change.get(at) or {}).items() if k not in ("text", "right")}
        change.set(at / "right", True if is_right else None)
        if rules == ({} if is_right else REWARD):
            for key, value in REWARD.items():
                change.set(at / key, value if is_right else None)


@routes.action(f"{PATH}/paste")
def paste(call: Call) -> Reply:
    cards, faults, left = read_pasted(call.text("rows").encode(errors="replace").decode())
    if not cards:
        raise BadInput("\n".join(faults[:5]) or "Paste some rows first.")
    count = f"{len(cards)} question{'s' * (len(cards) > 1)}"
    with call.change(f"pasting {count}") as change:
        _append(call, change, cards)
    rest = ["These rows are still in the box, for you to put right:", *faults[:5]] if faults else []
    return Reply("\n".join([f"Added {count}.", *rest]), kept={"rows": left} if left else None)


def _append(call: Call, change: Change, cards: list[dict[str, Any]]) -> list[Address]:
    at = call.exhibit.board_at / "cards"
    if (count := len(as_list(change.get(at))) + len(cards)) > MAX_CARDS:
        raise BadInput(f"That would make {count} cards, and a game can have {MAX_CARDS}.")
    deck = plain(call.text("deck")) or _FIRST_DECK
    return [change.append(at, {"deck": deck, **card}) for card in cards]
