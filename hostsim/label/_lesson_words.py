"""The texts of a lesson in one language, with the board's figures in them."""

from hostsim.files.words.keys import wording_keys
from hostsim.label._charts import percent
from hostsim.label._lesson import Lesson
from hostsim.sheet.plan import Plan
from hostsim.sheet.wording import dice_in_words

_CHANGE = "change_lead before after guess shorter same longer play our_game"
_FINISHES = "reach bounce restart stay"


def lesson_texts(plan: Plan, lesson: Lesson) -> dict[str, str]:
    """Each that this lesson needs, by its key in [lesson]. One that is not translated is empty."""
    words, ways = plan.words, len(lesson.ends)
    name = plan.words.name(lesson.target)
    slots = {
        "dice": dice_in_words(plan, lesson.dice),
        "throws": lesson.throws,
        "ways": ways,
        "totals": ", ".join(map(str, lesson.likeliest)),
        "at": f"{lesson.target}\xa0({name})" if name else lesson.target,
        "last": plan.board.last,
    }
    is_english = words.language.split("-")[0] == "en"

    def say(key: str, **more: object) -> str:
        is_given = is_english or f"lesson.{key}" in words.translated
        return words.say(f"lesson.{key}", **slots | more) if is_given else ""

    def chance(count: int) -> str:
        return say("chance", count=count, ways=f"{ways} ({percent(count / ways, words.language)})")

    texts = {key: say(key, count="_" * 6) for key in _needed(plan, lesson)}
    if texts["chance"]:
        texts["likeliest_chance"] = chance(max(lesson.ways.values()))
        texts["target_chance"] = chance(len(lesson.hits))
    return texts


def _needed(plan: Plan, lesson: Lesson) -> list[str]:
    unused = set(_FINISHES.split())
    if lesson.change:
        unused -= set(lesson.change.finishes)
    else:
        unused.update(_CHANGE.split())
    if not plan.board.cards:
        unused.add("no_card")
    if not lesson.asks_for_sums:
        unused.add("add")
    unused.add("likeliest" if len(lesson.dice) == 1 else "all_alike")
    names = [key.name for key in wording_keys().values() if key.section == "lesson"]
    return [name for name in names if name not in unused]
