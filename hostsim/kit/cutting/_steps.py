"""The picture of one step: what is there already in pale lines, and what it adds in colour."""

from collections.abc import Sequence

from hostsim.kit.cutting._balloons import Tag, draw_tags
from hostsim.kit.cutting._scene import Body, View, see
from hostsim.sheet.palette import INK, LIGHT, mix
from hostsim.sheet.plan import Box
from hostsim.sheet.plate import Plate

Added = Sequence[tuple[str, list[Body]]]  # each new thing's number or letter, and its bodies

_FADED = mix(INK, LIGHT, 0.5)


def draw_step(plate: Plate, room: Box, there: list[Body], added: Added, below: bool) -> None:
    bodies = [body._replace(colour=mix(body.colour, LIGHT, 0.86), ink=_FADED) for body in there]
    tags = []
    for text, own in added:
        tags.append(Tag(text, range(len(bodies), len(bodies) + len(own))))
        bodies += own
    scene = see(bodies, View(tilt=-36) if below else View(), room.inset(2, 2))
    scene.draw(plate)
    draw_tags(plate, scene, tags, room)
