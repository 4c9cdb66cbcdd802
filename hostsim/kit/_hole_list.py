"""The prototyping board in words: every part's holes, and every wire's."""

from collections import defaultdict
from collections.abc import Iterator

from hostsim.kit._netlist import CHIP, PICO
from hostsim.kit._protoboard import Protoboard

_Row = tuple[str, str, str]

NOTES = (
    "Letters and rails differ between makers, so go by the drawing. Any hole of the same rail will "
    "do. Test each rail from end to end with a meter, and bridge any that is split.",
    "Solder the links first, then the small parts, the sockets and the leads. Keep the lead to DIN "
    "short, and twist it with its ground if it passes 50 cm. With a four-pin display, leave out "
    "the leads to RES, DC and CS.",
)


def hole_rows(board: Protoboard) -> Iterator[_Row]:
    yield from _seats(board)
    by_job: dict[str, list[str]] = defaultdict(list)
    for link in board.links:
        by_job[link.job].append(f"{link.start} to {link.end}")
    for job, links in by_job.items():
        yield f"{len(links)} links" if links[1:] else "Link", "; ".join(links), job
    for lead in board.leads:
        chained = ", from one to the next" if lead.to[1:] else ""
        yield "Lead", str(lead.hole), lead.name + chained
    for join in board.joins:
        yield join.name, "Off the board", join.how


def _seats(board: Protoboard) -> Iterator[_Row]:
    for name, top in ((PICO, "USB socket"), (CHIP, "notch")):
        holes = list(board.seats[name].values())
        half = len(holes) // 2
        lines = f"{holes[0]} to {holes[half - 1]}, and {holes[-1]} to {holes[half]}"
        title = ", ".join(filter(None, (name, board.components[name].value)))
        yield title, lines, f"Its {top} towards row 1, and leg 1 in {holes[0]}"
    for name, legs in sorted(board.seats.items()):
        if len(legs) == 2:
            component = board.components[name]
            named = (
                str(hole) if pin.isdecimal() else f"{pin} in {hole}" for pin, hole in legs.items()
            )
            yield f"{name}, {component.value}", ", ".join(named), component.job
