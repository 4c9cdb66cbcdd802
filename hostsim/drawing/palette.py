"""The colourist's box. Every tint is thin, so that an LED shines through it."""

Colour = tuple[float, float, float]


def _hex(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code)
    return red / 255, green / 255, blue / 255


def mix(colour: Colour, other: Colour, part: float) -> Colour:
    """`colour` with `part` (0 to 1) of `other` stirred in."""
    red, green, blue = (a + (b - a) * part for a, b in zip(colour, other, strict=True))
    return red, green, blue


INK = _hex("2e2118")
RED_INK = _hex("8f2a1e")
GREEN_INK = _hex("2c5a3c")
BLUE_INK = _hex("2b4570")
GUIDE = _hex("1c5a96")  # cutting lines and the ruler
LIGHT = _hex("ffffff")  # bare paper, over an LED
WHITE = _hex("fffefa")
PAPER = _hex("faf3df")

SKIN = _hex("f8dcc2")
ROSE = _hex("eeb0a6")
RED = _hex("d9705c")
BRICK = _hex("dfa283")
ORANGE = _hex("eda356")
YELLOW = _hex("f3d97e")
STRAW = _hex("efdfae")
BROWN = _hex("bd9468")
OLIVE = _hex("c2c06c")
GRASS = _hex("c9d69a")
GREEN = _hex("93b486")
SKY = _hex("cfe2e4")
WATER = _hex("aacfd6")
BLUE = _hex("86a6c6")
LILAC = _hex("c4aecb")
STONE = _hex("e4dac3")
SLATE = _hex("a9b0b5")
BLACK = _hex("5c544f")

# The pigments of a print coloured by hand, at full strength.
GAMBOGE = _hex("eebb2a")
VERDIGRIS = _hex("3f9478")
CARMINE = _hex("c8384a")
INDIGO = _hex("3f6694")
UMBER = _hex("96683a")
