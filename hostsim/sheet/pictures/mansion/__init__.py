"""The pictures of the Mansion of Happiness."""

from hostsim.sheet.engraver import Picture
from hostsim.sheet.pictures.mansion import (
    emblems,
    fables,
    follies,
    park,
    punishments,
    scenes,
    wayside,
)
from hostsim.sheet.pictures.mansion.park import oatlands

__all__ = ["PICTURES", "oatlands"]

PICTURES: dict[str, Picture] = {
    **emblems.PICTURES,
    **fables.PICTURES,
    **scenes.PICTURES,
    **follies.PICTURES,
    **wayside.PICTURES,
    **punishments.PICTURES,
    **park.PICTURES,
}
