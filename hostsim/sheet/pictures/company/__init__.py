"""The company that the Goose's print keeps in its corners. Each fills a 100 x 100 box.

All of them are imagined from the few words that the print's record gives to each.
"""

from hostsim.sheet.pictures.company._drinkers import drinkers
from hostsim.sheet.pictures.company._jester import jester
from hostsim.sheet.pictures.company._medallions import (
    lucky_dice,
    lucky_goose,
    medallion,
    shepherd,
    wild,
)
from hostsim.sheet.pictures.company._promenade import promenade

__all__ = [
    "drinkers",
    "jester",
    "lucky_dice",
    "lucky_goose",
    "medallion",
    "promenade",
    "shepherd",
    "wild",
]
