"""The lighting of a scan or an oval: a string of LEDs, under a mask with a well a square."""

from collections.abc import Iterator

from hostsim.kit._led_string import LedString
from hostsim.kit._wells import Wells
from hostsim.kit.case._blank import Blank
from hostsim.kit.case._lighting import Lighting
from hostsim.kit.case._materials import how_to_line_a_mask
from hostsim.kit.case._stage import Stage
from hostsim.kit.case._string import in_case, string_lighting
from hostsim.kit.case._top import Top
from hostsim.kit.power import Power


def mask(wells: Wells, top: Top, power: Power) -> Lighting:
    how_to_fit = (
        f"Glue the {wells.layers} layers into one block, numbers upwards and edges flush, under a "
        f"weight. {how_to_line_a_mask(top.plan.keys)}Lower it on to the deck, with no glue: the "
        "walls put it in its place. It must lie flat, with an LED in the middle of every well. If "
        "it rocks, a wire is out of its slot."
    )
    stage = Stage("The mask", how_to_fit, list(_layers(wells, top)))
    return string_lighting(LedString(wells, power), top, stage, [])


def _layers(wells: Wells, top: Top) -> Iterator[Blank]:
    plan, thickness = top.plan, top.plan.keys.thickness
    holes = [in_case(well, plan) for well in wells.outlines if well]
    for n in range(wells.layers):
        floor = plan.deck + n * thickness
        layer = top.layer("Mask layer", plan.board, (floor, floor + thickness))
        for hole in holes:
            layer.remove(hole)
        yield layer
