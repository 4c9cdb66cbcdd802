"""The odds as a table of text, with a column for each set of rules."""

from collections.abc import Callable, Mapping

from hostsim.files.board.draws import ANSWERING, READING
from hostsim.odds.figures import Interval, Odds

_GAMES_FOR_P99 = 368  # with fewer, even the longest is below it in one run of 40


def _column(odds: Odds, pace: float) -> dict[str, str]:
    spans = odds.intervals

    def cell(value: float, span: Interval | None, show: Callable[[float], str]) -> str:
        return show(value) + (f" ({show(span[0])}-{show(span[1])})" if span else "")

    share = ("{:.2%}" if odds.exact else "{:.1%}").format
    cells = {
        f"Seat {seat + 1} wins": cell(chance, spans.wins[seat] if spans else None, share)
        for seat, chance in enumerate(odds.wins)
    }
    cells["No winner"] = cell(odds.draw, spans.draw if spans else None, share)
    lengths = (
        ("mean", odds.throws, spans.throws if spans else None, "{:.1f}"),
        ("median", odds.percentile(0.5), spans.median if spans else None, "{:.0f}"),
        ("99th percentile", odds.percentile(0.99), spans.p99 if spans else None, "{:.0f}"),
    )
    for name, throws, span, form in lengths:
        cells[f"Throws, {name}"] = cell(throws, span, form.format)
    if odds.cards:
        cells["Cards drawn, mean"] = f"{odds.cards.drawn:.1f}"
    for name, throws, span, _ in lengths:
        cells[f"Minutes, {name}"] = cell(throws, span, lambda n: f"{odds.minutes(n, pace):.1f}")
    cells["Method"] = "exact" if odds.exact else "simulated"
    cells["States or games"] = f"{odds.states or odds.games:,}"
    return cells


def report(title: str, compared: Mapping[str, Odds], pace: float) -> str:
    columns = [{"": name} | _column(odds, pace) for name, odds in compared.items()]
    widths = [max(map(len, column.values())) for column in columns]
    rows = [
        f"{name:<25}"
        + "  ".join(
            f"{column[name]:>{width}}" for column, width in zip(columns, widths, strict=True)
        )
        for name in columns[0]
    ]
    notes = [f"Minutes are at {pace:g} seconds a throw."]
    if not all(odds.exact for odds in compared.values()):
        notes.append("Brackets are 95% confidence intervals.")
    if any(0 < odds.games < _GAMES_FOR_P99 for odds in compared.values()):
        notes.append("With so few games, the 99th percentile may lie above its bracket.")
    lines = [title, "", *rows, "", " ".join(notes)]
    if cards := next(iter(compared.values())).cards:
        lines += [
            f"A card adds {READING * pace:g} seconds, or {ANSWERING * pace:g} if it has answers.",
            "Each draw is independent: any card of the deck, even one that has just been drawn.",
            f"A question is answered rightly with a chance of {cards.knows:g} (--knows). "
            "A choice is made at random.",
        ]
    return "\n".join(lines)
