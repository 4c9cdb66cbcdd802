"""The word keys that the first release lacked, and what a translation made for it shows instead.

Each maps to a text made only of that translation's own, named in <angles>. An empty one leaves the
line out. So a translation that was whole stays whole, with no English in it.
"""

import re
from collections.abc import Mapping

from hostsim.files.words._lesson_keys import LESSON_STAND_INS
from hostsim.files.words._look_keys import LOOK_STAND_INS

STAND_INS: dict[str, str] = {
    "test_paper": "",
    "stay_headline": "<square>",
    "out": "",
    "foot_sum": "<foot_die>",
    "begin_teetotum": "<begin_throw>",
    "staked": "",
    "leads": "",
    "stay": "",
    "earned_double": "",
    "earned_total": "",
    "next_needs": "",
    "next_dice_one": "",
    "next_dice_many": "",
    "next_sides_one": "",
    "next_sides_many": "",
    "either": "{others}, {n}",
    "do_pay_each": "",
    "do_receive": "",
    "do_receive_none": "",
    "do_receive_each": "",
    "do_out": "",
    "do_oust": "",
    "told_lead": "<told_jump>",
    "told_pay_each": "",
    "told_receive": "",
    "told_receive_none": "",
    "told_receive_each": "",
    "told_out": "",
    "told_oust": "<told_displace>",
    "told_relieve": "",
    "told_throw_again": "",
    "named_out": "<named_hold>",
    "named_throw": "<named_again>",
    "named_receive": "<named_again>",
    "named_special": "<named_plain>",
    "shorten": "<length_quick>",
    "usual_and_long": "",
    "minutes_and_long": "<minutes>",
    "leave_on": "<stays>",
    "leave_on_start": "<stays>",
    "both": "{others}, {last}",
    "geese_many": "<geese>",
    "do_onward": "<do_go_on>",
    "do_backward": "<do_go_back>",
    "meet_back": "<do_back>",
    "meet_rethrow": "<do_rethrow>",
    "meet_pay": "<do_pay>",
    "purse_has": "<has>",
    "purse_owes": "<owes>",
    "meets_on": "<meets>",
    "meets_on_start": "<meets>",
    "ladder": "",
    "snake": "",
    "told_ladder": "<told_jump>",
    "told_snake": "<told_jump>",
    "named_ladder": "<named_forward>",
    "named_snake": "<named_backward>",
    "right_headline": "<yes>",
    "wrong_headline": "<no>",
    "read_again": "?",
    "foot_card": "<foot_on>",
    "foot_answer": "<mark> {who}: 1-{last}",
    "earned_opening": "",
    "on_card": "<on_square>",
    "on_answer": "<on_square>",
    "on_choice": "<on_square>",
    "told_sequel": "",
    "told_answer": "{who}: {name}",
    "told_choice": "{who}: {name}",
    "told_right": "<yes>.",
    "told_wrong": "<no>.",
    "right_answer": "<mark> {name}",
}

# The same for the texts beyond the display that the second release lacked: each with an older key
# whose text will do, or with none if it can be left out.
WORDING_STAND_INS: dict[str, str] = {
    "sheet.new_verse": "",
    "sheet.goose_saying": "",
    "rules.players": "sheet.start",
    "rules.any_number": "signs.dice",
    "rules.pool_is": "",
    "rules.ladder": "rules.go_on",
    "rules.snake": "rules.go_back",
    "label.find_out_more": "",
    "label.shortened": "",
    "teacher.history": "",
    "teacher.details": "",
    "teacher.print_says": "",
    "window.print_says": "",
    "label.invitation_questions": "label.invitation",
    "label.answer": "",
    "web.about": "",
    "web.win_reach": "label.win_reach",
    "web.win_exactly": "label.win_exactly",
    "web.alone": "",
    "web.name_limit": "",
    "web.play": "label.join_lead",
    "web.look_hint": "",
    "web.throw_for": "<panel.throw>: {who}",
    "web.enter_for": "window.dice_hint",
    "web.skip": "panel.throw",
    "web.hurry": "panel.throw",
    "web.go_on": "panel.throw",
    "web.choose": "",
    "web.rename": "web.players",
    "web.story": "window.history",
    "web.story_hint": "",
    "web.undo_limit": "display.nothing_to_undo",
    "web.real_dice": "window.dice_hint",
    "web.real_dice_about": "",
    "web.die": "",
    "web.dice_ask": "window.dice_hint",
    "web.dice_more": "window.dice_hint",
    "web.jester_waits": "",
    "web.keys_about": "",
    "kiosk.invitation": "",
    "kiosk.touch": "label.join_lead",
    "kiosk.how_many": "display.how_many",
    "kiosk.against": "+ <display.jester>",
    "kiosk.stay": "display.keep_playing",
}

# No game of the second release needs these, and no older text will do. A game that does need them
# cannot be played without them, so each stands in for itself, in English.
_OF_LATER_RULES = {
    "sheet": (
        "olive olive_does card_number answers answers_hidden "
        "if_right if_wrong if_answer quoted right_answer"
    ),
    "signs": "draw draw_from gaol",
    "rules": (
        "cards questions choices fortunes draw go no_effect hold_there hold_there_relieved "
        "opening_share opening_oust opening_return opening_relieve opening_then "
        "opening_then_unless shuffle_one shuffle_each take_top card_sends card_stops card_wins "
        "question question_under question_aside choice fortune shuffle_back gaol"
    ),
    "teacher": "draws knows chooses fair_answers",
}
WORDING_STAND_INS |= {
    f"{section}.{name}": f"{section}.{name}"
    for section, names in _OF_LATER_RULES.items()
    for name in names.split()
}
WORDING_STAND_INS |= LOOK_STAND_INS | LESSON_STAND_INS


def made_of(key: str) -> set[str]:
    return set(re.findall(r"<(\w+)>", STAND_INS[key]))


def stand_in(key: str, texts: Mapping[str, str]) -> str:
    return re.sub(r"<(\w+)>", lambda found: texts[found[1]], STAND_INS[key])
