"""The stand-ins of the section [lesson]. See `_later_keys`.

No older text will do for any of them, so a language that lacks one has no worksheet.
"""

_LEFT_OUT = (
    "title answers name predict_lead predict tally_lead tally total marks look compare_lead add "
    "compare ways expected first_lead first no_card chance change_lead before after reach "
    "bounce restart stay guess shorter same longer play our_game likeliest all_alike varies"
)

LESSON_STAND_INS: dict[str, str] = {f"lesson.{name}": "" for name in _LEFT_OUT.split()}
