"""The places along the Goose's road."""

from hostsim.sheet.engraver import Pen, Picture
from hostsim.sheet.palette import BRICK, BROWN, ROSE, STONE, WHITE
from hostsim.sheet.paths import oval, rect
from hostsim.sheet.pictures.figure import Figure
from hostsim.sheet.pictures.scenery import ground, masonry, tree


def well(pen: Pen) -> None:
    ground(pen)
    tree(pen, 80, 68, 36)
    for x in (37, 63):
        pen.shape(rect(x, 26, 2.6, 32), BROWN, shade=1)
    pen.shape("M31 29 L39 16 H64 L72 29 Z", BRICK, shade=3)
    pen.shape(rect(39.6, 33, 23.4, 3.4), BROWN, shade=1.5)
    pen.rule("M51 36 V44", 0.4)
    wall = "M35 57 V69 Q51 75 68 69 V57 Z"
    pen.shape(wall, STONE, shade=6)
    masonry(pen, wall)
    pen.shape(oval(51.5, 57, 16.5, 3), WHITE, shade=0)
    with pen.at(20, 71, scale=0.46):
        Figure(gown=True, coat=ROSE, hat="cap", far_arm=((16, -70), (30, -76))).draw(pen)


PICTURES: dict[str, Picture] = {"well": well}
