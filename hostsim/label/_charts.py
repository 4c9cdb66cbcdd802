"""The odds for a class: a table of figures, and charts of the dice and of the squares."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import product

from babel.numbers import format_decimal, format_percent

from hostsim.drawing.box import Box
from hostsim.drawing.lettering import Style, centre, write
from hostsim.drawing.palette import INK, RED_INK, STONE, STRAW, Colour
from hostsim.drawing.paths import rect
from hostsim.drawing.plate import Plate
from hostsim.drive.durations import LONG_GAME
from hostsim.files.words.locales import locale_of
from hostsim.files.words.phrasebook import Phrasebook
from hostsim.odds.figures import Odds
from hostsim.sheet.plan import Plan
from hostsim.sheet.wording import TINTS

FIGURES_DEPTH = 140
_ROW = 17
_COLUMN = 66
_CAPTION = Style(10.5, italic=True)
_SCALE = Style(8)


def minutes(odds: Odds, pace: float) -> int:
    """Of a usual game."""
    return max(1, round(odds.minutes(odds.percentile(0.5), pace)))


def percent(chance: float, language: str) -> str:
    locale = locale_of(language)
    # The pattern's own decimals would round 50.4% to 50%, and hide the first player's edge.
    pattern = locale.percent_formats[None].pattern.replace("0", "0.0", 1)
    return format_percent(float(chance), pattern, locale).replace("\u202f", "\xa0")


def assumptions(plan: Plan) -> str:
    """What the odds take for granted about the cards, if there are any."""
    cards = plan.board.cards
    needed = {
        "draws": bool(cards),
        "knows": any(card.is_question for card in cards),
        "chooses": any(card.answers and not card.is_question for card in cards),
    }
    return " ".join(plan.words.say(f"teacher.{key}") for key, applies in needed.items() if applies)


def draw_figures(
    plate: Plate, box: Box, words: Phrasebook, compared: Sequence[tuple[str, Odds]], pace: float
) -> None:
    """A column for each of the `compared`, under its heading."""
    columns = [(heading, _figures(odds, words.language, pace)) for heading, odds in compared]
    rows = list(columns[0][1])
    if not any(odds.draw > 0 for _, odds in compared):
        rows.remove("nobody_wins")
    left = box.right - _COLUMN * len(columns)
    for place, (heading, figures) in enumerate(columns):
        cell = Box(left + place * _COLUMN, box.y, _COLUMN, _ROW)
        centre(plate, cell, heading, _CAPTION)
        for row, key in enumerate(rows, 1):
            centre(plate, cell._replace(y=box.y + row * _ROW), figures[key], Style(11.5, bold=True))
    for row, key in enumerate(rows, 1):
        y = box.y + row * _ROW
        plate.pen().rule(f"M{box.x} {y} H{box.right}", 0.3, STONE)
        _write_within(plate, box.x, y + 12, words.say(f"teacher.{key}"), Style(11.5), left - box.x)
    games = min((odds.games for _, odds in compared if not odds.exact), default=0)
    method = words.say("teacher.simulated", n=games) if games else words.say("teacher.exact")
    _write_within(plate, box.x, box.y + (len(rows) + 1.8) * _ROW, method, _CAPTION, box.width)


def _figures(odds: Odds, language: str, pace: float) -> dict[str, str]:
    chances = {"first_wins": odds.wins[0], "second_wins": odds.wins[1], "nobody_wins": odds.draw}
    counts = {
        "usual_throws": odds.percentile(0.5),
        "long_throws": odds.percentile(LONG_GAME),
        "usual_minutes": minutes(odds, pace),
    }
    locale = locale_of(language)
    return {key: percent(chance, language) for key, chance in chances.items()} | {
        key: format_decimal(count, locale=locale).replace("\u202f", "\xa0")
        for key, count in counts.items()
    }


def _write_within(plate: Plate, x: float, y: float, text: str, style: Style, width: float) -> None:
    write(plate, x, y, text, style.sized(style.size * min(1, width / style.width(text))), align=0)


def draw_totals(plate: Plate, box: Box, plan: Plan) -> None:
    ways = Counter(map(sum, product(*(range(1, sides + 1) for sides in plan.board.dice))))
    caption, chart = box.above(_ROW)
    centre(plate, caption, plan.words.say("teacher.totals", ways=ways.total()), _CAPTION)
    bars = _draw_bars(plate, chart.inset(0, 11), ways, dict.fromkeys(ways, STRAW))
    for total, bar in bars.items():
        write(plate, bar.middle, bar.y - 2.5, str(ways[total]), _SCALE.sized(min(9, bar.width)))


def draw_landings(plate: Plate, box: Box, plan: Plan, odds: Odds) -> None:
    """Each square is in the tint that the sheet gives its effect."""
    visits = {at: float(odds.visits[at]) for at in _on_the_way(plan)}
    caption, chart = box.above(_ROW)
    centre(plate, caption, plan.words.say("teacher.landings"), _CAPTION)
    tints = {at: TINTS[plan.kind(at)] for at in visits}
    busiest = busiest_square(plan, odds)
    bar = _draw_bars(plate, chart.inset(0, 12), visits, tints | {busiest: RED_INK})[busiest]
    most = format_decimal(round(visits[busiest], 2), locale=locale_of(plan.words.language))
    write(plate, bar.middle, bar.y - 2.5, most, Style(9, bold=True, colour=RED_INK))


def busiest_square(plan: Plan, odds: Odds) -> int:
    return max(_on_the_way(plan), key=lambda at: odds.visits[at])


def _on_the_way(plan: Plan) -> range:
    """The start and the last would dwarf the rest, if there are any others."""
    first, last = plan.board.start + 1, plan.board.last
    return range(first, last) or range(last, last + 1)


def _draw_bars(
    plate: Plate, box: Box, heights: Mapping[int, float], tints: Mapping[int, Colour]
) -> dict[int, Box]:
    """Numbered beneath, as often as there is room."""
    step, scale = box.width / len(heights), box.height / (max(heights.values()) or 1)
    every = next((n for n in (1, 2, 5) if n * step > 13), 10)
    bars = {}
    for place, (number, height) in enumerate(sorted(heights.items())):
        bar = Box(box.x + place * step, box.bottom - height * scale, step, height * scale)
        bars[number] = bar = bar.inset(step * 0.1, 0)
        plate.pen().solid(rect(*bar), tints[number])
        plate.pen().rule(rect(*bar), 0.3, INK)
        if number % every == 0:
            write(plate, bar.middle, box.bottom + 9, str(number), _SCALE)
    return bars
