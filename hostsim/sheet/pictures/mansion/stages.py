"""Views along the road, for the squares of an oval Mansion that have no name."""

from hostsim.drawing.engraver import Picture
from hostsim.sheet.pictures.emblems import PICTURES

STAGES: tuple[Picture, ...] = (PICTURES["sundial"],)
