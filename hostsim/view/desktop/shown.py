"""Which of the standard texts a table can show, and so needs in each of its languages.

Those of the rules are found by wording the rules. Any other counts as shown unless a condition here
rules it out, so a new text is never hidden from a translator.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from hostsim.files.board.effects import KINDS, effects_of
from hostsim.files.board.model import LENGTHS, BoardFile, HouseRule
from hostsim.files.table.model import TableFile
from hostsim.files.words.keys import WordKey, display_keys, wording_keys
from hostsim.view.desktop._printed import worded_keys

_WORDED = ("sheet.", "signs.", "rules.")
_ON_EVERY_SHEET = ("rules.title", "rules.page", "rules.nothing")
_FACES = 6  # of the dice buttons

# Some texts, by their names in `standard_keys`, and whether they can be shown.
_Conditions = Iterator[tuple[str, object]]


def standard_keys() -> dict[str, WordKey]:
    """The display's by their names, and the others by "section.key"."""
    return display_keys() | wording_keys()


def shown_keys(table: TableFile, boards: Sequence[BoardFile]) -> frozenset[str]:
    """Of `standard_keys`. The boards must be sound."""
    met: defaultdict[str, bool] = defaultdict(bool)
    conditions = [*_of_the_table(table, boards)]
    shown = set(_ON_EVERY_SHEET)
    for board in boards:
        # With no table file, the window and the page show a drawn board as an oval.
        tracks = {table.track_of(board), *([] if table.model_fields_set else ["oval"])}
        for track in tracks:
            shown |= _worded(_Same(board), track)
            conditions += _of_the_track(board, track)
        conditions += [*_of_the_rules(board), *_of_the_dice(board, table), *_of_the_cards(board)]
        conditions += _of_the_lesson(board)
    for names, holds in conditions:
        for name in names.split():
            met[name] |= bool(holds)
    assert met.keys() <= standard_keys().keys(), met.keys() - standard_keys().keys()
    return frozenset(
        shown | {name for name in standard_keys() if met.get(name, not name.startswith(_WORDED))}
    )


class _Same:
    """Boards that differ only in their stories and long texts, as from one edit to the next."""

    def __init__(self, board: BoardFile) -> None:
        told: Any = {"__all__": {"story", "about", "picture"}}
        self.board = board
        self._likeness = repr(
            [
                board.model_dump(exclude={"squares": told, "cards": True, "details": True}),
                [(bool(entry.story), entry.only_tells) for entry in board.squares],
                [(card.deck, card.effects()) for card in board.cards],
            ]
        )

    def __hash__(self) -> int:
        return hash(self._likeness)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and self._likeness == other._likeness


@lru_cache(maxsize=32)
def _worded(same: _Same, track: str) -> set[str]:
    return worded_keys(same.board, track)


def _of_the_table(table: TableFile, boards: Sequence[BoardFile]) -> _Conditions:
    pins, is_exhibit = table.pins, table.mode == "exhibit"
    yield "join_countdown join_alone join_more join_full label.join label.languages", is_exhibit
    yield "welcome_back start_afresh how_many players_ask players_many label.choose", not is_exhibit
    yield "more_rules usual_and_long minutes_and_long", not is_exhibit
    yield "panel.purse_in", len(boards) > 1
    yield "staff usage clear_table clear_counts counts last_fault no_fault", pins.staff
    yield "panel.staff_hint", pins.staff
    yield "panel.menu_hint", pins.menu
    yield "panel.dice_hint", pins.dice
    yield "stays", False  # only a translation that lacks `leave_on` says it


def _of_the_track(board: BoardFile, track: str) -> _Conditions:
    theme, portraits = (
        board.sheet.theme if track in ("spiral", "oval") else "",
        board.sheet.portraits,
    )
    is_goose, saying = theme == "goose", portraits and track == "oval"
    yield "sheet.goose_verse", is_goose
    yield "sheet.mansion_verse sheet.view", theme == "mansion"
    yield "sheet.goose_saying", saying
    yield "sheet.new_verse", theme in ("goose", "mansion") or saying
    for motto in "wild", "shepherd", "goose", "dice":
        is_drawn = is_goose and portraits == (motto in ("wild", "shepherd"))
        yield f"sheet.{motto}_above sheet.{motto}_below", is_drawn
    jumps = [(at, entry, entry.destination(at)) for at, entry in board.by_square.items()]
    for name, up in ("ladder", True), ("snake", False):
        feet = [entry for at, entry, end in jumps if end is not None and (end > at) == up]
        yield f"{name} told_{name}", track == "rows" and feet
        yield f"named_{name}", track == "rows" and not all(entry.name for entry in feet)


def _of_the_rules(board: BoardFile) -> _Conditions:
    rules: list[BoardFile | HouseRule] = [board, *board.offered.values()]
    does = {row.key for outcome in board.outcomes for row in effects_of(outcome)}
    does |= {"wait" for rule in board.house_rules if rule.waits}
    finishes = {rule.finish for rule in rules}
    meetings = {rule.meeting for rule in rules} | {entry.meeting for entry in board.squares}
    meetings |= {opening.meeting for opening in board.openings}
    mover_pays, other_pays = (
        any(getattr(r, f"{w}_pays") for r in rules) for w in ("mover", "other")
    )
    detains = does & {"wait", "hold"}
    displaces = "swap" in meetings or does & {"offence", "hold"}
    unnamed = {KINDS[entry.kind(at)] for at, entry in board.by_square.items() if not entry.name}
    yield from ((name, name in unnamed) for name in KINDS.values())
    yield "named_again geese geese_many told_again", "again" in does
    yield "geese_back", "again" in does and "bounce" in finishes
    yield from (
        (f"past_{each}", each in finishes) for each in ("restart", "bounce", "reach", "stay")
    )
    yield "told_walk_back", "bounce" in finishes
    yield "label.win_reach web.win_reach", "reach" in finishes
    yield "label.win_exactly web.win_exactly", finishes - {"reach", None}
    yield "length_quick shorten shortened", "quick" in board.offered
    yield "label.shortened", "reach" in finishes and board.finish != "reach"
    yield "length_bounce", "bounce" in board.offered
    yield from ((f"rules.about_{name}", name in board.offered) for name in LENGTHS)
    yield "house_rule teacher.as_printed", board.offered
    is_numbered = any(board.printed.model_dump().values()) or any(e.rule for e in board.squares)
    yield "printed_rule rules.numbered_as_printed", is_numbered
    yield "opening_headline opening told_opening", board.openings
    yield "earned_opening told_sequel", any(opening.then for opening in board.openings)
    yield "leads told_lead", "leads" in does
    yield "stay stay_headline next_needs either", "needs" in does
    yield "do_go_on do_go_back do_onward do_backward", does & {"go", "forward"}
    yield "do_back", "back" in does
    yield "do_wait told_wait", "wait" in does
    yield "misses passed_over", detains
    yield "do_hold told_hold is_held", "hold" in does
    yield "do_restart released told_release", "restart" in does
    yield "do_out told_out out", "out" in does
    yield "no_winner stalemate teacher.nobody_wins", does & {"out", "hold"}
    yield "do_rethrow told_throw_again", "throw_again" in does
    yield "meet_rethrow told_rethrow", "restart" in does
    yield "meet_back", "return" in meetings or "restart" in does
    yield "told_back", "return" in meetings or does & {"back", "restart"}
    yield "do_swap told_displace", displaces
    yield "do_free told_freed told_relieve", detains
    yield "do_oust told_oust", "restart" in meetings
    yield "do_pay", "pay" in does
    yield "told_pay", "pay" in does or mover_pays or other_pays
    yield "meet_pay", mover_pays
    yield "do_other_pays", other_pays
    yield "do_both_pay", mover_pays and other_pays
    yield "do_receive_none told_receive_none", "receive" in does
    for each in "pay_each", "receive", "receive_each":
        yield f"do_{each} told_{each}", each in does
    yield "staked", board.stake
    yield "takes_pool told_win_pool purse purse_has purse_owes", board.moves_counters
    yield "counters_column owes has window.counters panel.counters", board.has_counters
    yield "panel.counters_advice", board.counters
    yield "panel.counters_advice_none", board.has_counters and not board.counters


def _of_the_dice(board: BoardFile, table: TableFile) -> _Conditions:
    yield "begin_dice foot_die", table.pins.dice
    yield "begin_teetotum foot_sum", table.pins.dice and board.most_sides > _FACES
    yield "earned_double", board.throw_again_on == "double"
    yield "earned_total", isinstance(board.throw_again_on, list)
    others = [*(entry.dice for entry in board.squares), *(each.then for each in board.openings)]
    for kind in "dice", "sides":
        for count, name in enumerate(("one", "many"), 1):
            alike = [d for d in others if d and len(d) == count and d != board.dice]
            yield f"next_{kind}_{name}", any((set(d) == {6}) == (kind == "dice") for d in alike)


def _of_the_cards(board: BoardFile) -> _Conditions:
    cards = board.cards
    asks = any(card.is_question for card in cards)
    offers = any(card.answers and not card.is_question for card in cards)
    yield "foot_card teacher.draws sheet.card_number rules.cards", cards
    yield "on_card", any(not card.answers for card in cards)
    yield "read_again foot_answer web.choose label.answer teacher.fair_answers", asks or offers
    yield "teacher.fair", not (asks or offers)
    yield "right_headline wrong_headline on_answer told_answer told_right told_wrong", asks
    yield "right_answer sheet.answers sheet.answers_hidden teacher.knows", asks
    yield "label.invitation_questions", asks
    yield "label.invitation", not asks
    yield "on_choice told_choice teacher.chooses", offers


def _of_the_lesson(board: BoardFile) -> _Conditions:
    finishes = {board.finish, *(rule.finish for rule in board.offered.values() if rule.finish)}
    compared = finishes | set(map(board.finish_unlike, finishes))
    yield from ((f"lesson.{each}", each in compared) for each in ("restart", "bounce", "stay"))
    start = board.by_square.get(board.start)
    is_pair = len((start and start.dice) or board.dice) == 2
    yield "lesson.add lesson.likeliest", is_pair
    yield "lesson.all_alike", not is_pair
    yield "lesson.no_card", board.cards
