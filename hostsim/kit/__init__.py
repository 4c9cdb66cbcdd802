"""Everything needed to build one table, drawn from the settings that its firmware gets."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from hostsim.drawing.pages import Paper, document, holds, paper_size, reading_size
from hostsim.errors import BadInput, warn
from hostsim.files.table import Contents, contents
from hostsim.files.table.crowding import crowding_doubts
from hostsim.files.table.model import TableFile
from hostsim.kit._led_parts import kind_doubts
from hostsim.kit._unlisted import adopt_an_unlisted_kit
from hostsim.kit.baffles import baffle_plan
from hostsim.kit.carrier.ordering import carrier_files
from hostsim.kit.carrier.suitability import carrier_doubts, uses_carrier
from hostsim.kit.case import build_case
from hostsim.kit.cutting.manual import draw_manual
from hostsim.kit.cutting.sheets import cutting_files, lay_out, summary
from hostsim.kit.cutting.templates import draw_knife_templates
from hostsim.kit.guide import draw_guide, guide_text
from hostsim.kit.labels import draw_labels
from hostsim.kit.light import light_doubts
from hostsim.kit.lists import parts_list
from hostsim.kit.panel import panel_plan
from hostsim.kit.pieces import draw_pieces
from hostsim.kit.power import Power
from hostsim.kit.strips import draw_templates
from hostsim.kit.wiring import wiring_diagram
from hostsim.output import OutputFolder
from hostsim.progress import progress, tracked

_LEAST_PAPER = 210, 279  # which both A4 and letter hold
_LIGHT_KEYS = {"lux", "lining", "diffuser_passes", "paper_passes"}


def write_kit(table: TableFile, folder: Path, paper: str = "a4") -> list[Path]:
    """Write the kit into `folder`, leaving no file of an earlier kit stale."""
    size, found = paper_size(paper), contents(table)
    if not holds(size, _LEAST_PAPER):
        raise BadInput(
            f"Paper of {size[0]:g} x {size[1]:g} mm is too small for the kit, whose markers and "
            "labels are printed at true size. Use a4, letter or a larger paper."
        )
    out = OutputFolder(folder, "kit", "gooselight-kit.txt")
    power = Power.of(found)
    warn(table.path, [*carrier_doubts(table, power), *kind_doubts(table, power)])
    with progress("Designing the case"):
        case = build_case(table)
        sheets = lay_out(case, table)
        to_cut = {"sheets.txt": summary(sheets, table).encode()} | cutting_files(sheets, table)
    warn(found.boards[0].path, crowding_doubts(table, found.boards[0]))
    warn(table.path, light_doubts(found))
    parts = parts_list(found, case, sheets)
    in_hand = reading_size(size)  # only the templates gain from large paper

    def pdf(
        title: str, draw: Callable[..., None], paper: Paper = in_hand, **given: object
    ) -> Callable[[], bytes]:
        return partial(document, title, partial(draw, paper=paper, **given))

    makers: dict[str, Callable[[], bytes]] = {
        "guide.pdf": pdf("Building the table", draw_guide, found=found, parts=parts, case=case),
        "strips.pdf": pdf("LED template", draw_templates, size, found=found),
        "labels.pdf": pdf("Button labels", draw_labels, found=found),
        "pieces.pdf": pdf("Markers and counters", draw_pieces, found=found),
        "assembly.pdf": pdf(
            "Assembling the case", draw_manual, found=found, case=case, sheets=sheets
        ),
        "templates.pdf": pdf("Paper templates", draw_knife_templates, size, case=case),
        "guide.txt": lambda: guide_text(found, parts, case).encode(),
        "wiring.svg": lambda: wiring_diagram(found).svg(),
        "baffles.svg": lambda: baffle_plan(table).svg(),
        "panel.svg": lambda: panel_plan(table).svg(),
    }
    ready = {f"cut/{name}": content for name, content in to_cut.items()}
    if uses_carrier(table, power):
        ready |= {f"carrier/{name}": content for name, content in carrier_files().items()}
    adopt_an_unlisted_kit(out, makers)
    out.check([*makers, *ready])
    files = {name: make() for name, make in tracked(makers.items(), "Drawing the kit")} | ready
    out.write(files)
    return [folder / name for name in files] + [out.list_file]


def kit_doubts(found: Contents) -> list[str]:
    """What `kit` would refuse, though the table can be played, and any doubt of its light."""
    table = found.table
    try:
        carrier_doubts(table, Power.of(found))  # for its refusal: a prototyping board is no fault
        build_case(table)
    except BadInput as refusal:
        return [line.removeprefix(f"{table.path}: ") for line in str(refusal).splitlines()]
    return light_doubts(found) if table.case.model_fields_set & _LIGHT_KEYS else []
