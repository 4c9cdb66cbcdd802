"""Every picture that a board file can name.

A picture draws with a Pen in its square's 100 x 100 box, y downwards; a unit is a third of a
millimetre on the standard table. It is a vignette, with no frame and no background of its own:

- It may use x 8 to 92 and y 8 to 75. Feet stand at about y = 70.
- The corner above y = 24 and left of x = 30 is kept for the square's number.
- It has no words, so that it serves in every language.
- The name and the effect are lettered below y = 76.
- The LED shines through at (50, 50), where the sheet lays a pale halo behind the picture. Within
  14 units of that point use white or thin tints, and no solid ink or cross-hatching.
"""

from hostsim.drawing.engraver import Picture
from hostsim.files.board.picture_names import KNOWN_PICTURES
from hostsim.sheet.pictures import anywhere, emblems, geese, mansion, places

PICTURES: dict[str, Picture] = {
    **anywhere.PICTURES,
    **emblems.PICTURES,
    **geese.PICTURES,
    **places.PICTURES,
    **mansion.PICTURES,
}
KNOWN_PICTURES.append(PICTURES)
