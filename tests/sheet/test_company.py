"""The Goose's large pictures leave room for the track and the inscriptions."""

import numpy as np
import pytest

from hostsim.drawing.burin import Burin
from hostsim.sheet.pictures import company
from tests.support.impressions import darkness, impression

Y, X = np.indices((100, 100)) + 0.5
RING = abs(np.hypot(X - 50, Y - 50) - 38.75) < 4.2
BARE = {
    "jester": abs(X - 50) > 40,
    "promenade": X / 52 + Y / 72 < 1,
    "drinkers": abs(X - 50) > 49,
    "wild": RING,
    "shepherd": RING,
    "lucky_goose": RING,
    "lucky_dice": RING,
}


@pytest.mark.parametrize("name", BARE)
def test_a_picture_keeps_to_its_room(name):
    inked = darkness(impression(getattr(company, name), Burin, 1)) > 0.2

    assert inked.mean() > 0.1
    assert not inked[BARE[name]].any()


@pytest.mark.parametrize("name", BARE)
def test_a_picture_still_draws_on_a_sheet_as_small_as_an_icon(name):
    assert darkness(impression(getattr(company, name), Burin, 30)).max() > 0.5
