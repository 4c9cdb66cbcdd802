"""The pictures of the Mansion of Happiness."""

from hostsim.sheet.engraver import Pen, Picture

PICTURES: dict[str, Picture] = {}


def oatlands(pen: Pen) -> None:
    """A view of Oatlands Park, in a box 200 wide and 100 high."""
