"""The lines that model a form."""

import numpy as np
import pytest

from hostsim.drawing.burin import Burin
from hostsim.drawing.engraver import Pen
from hostsim.drawing.modelling import Modeller
from hostsim.drawing.palette import RED
from tests.support.impressions import darkness, impression

BALL = "500 200, 712 288, 800 500, 712 712, 500 800, 288 712, 200 500, 288 288"


@pytest.mark.parametrize("pixel", [0, 0.4, 1])
@pytest.mark.parametrize("flip", [False, True])
def test_the_light_falls_from_the_left_on_a_form_and_on_its_mirror_image(pixel, flip):
    def ball(pen):
        tool = Modeller(pen)
        with tool.at(1000 * flip, 0, flip=flip):
            tool.form(BALL, tone=0.1, edge=0)

    ink = darkness(impression(ball, Pen, pixel))

    assert ink[50:60, 68:76].mean() > ink[40:50, 24:32].mean() + 0.2
    assert ink[:19].max() == ink[:, 81:].max() == 0


@pytest.mark.parametrize("pixel", [0, 0.4, 1])
def test_more_tone_takes_more_ink(pixel):
    def inked(tone):
        image = impression(lambda pen: Modeller(pen).form(BALL, tone=tone, relief=0), Pen, pixel)
        return darkness(image)[40:60, 40:60].mean()

    assert min(np.diff([inked(tone) for tone in (0, 0.2, 0.45, 0.7)])) > 0.1


def test_a_plain_engraving_does_not_show_the_tint():
    def drawn(pen, **tint):
        return impression(lambda pen: Modeller(pen).form(BALL, **tint), pen, 1).tobytes()

    assert drawn(Burin, tint=RED) == drawn(Burin)
    assert drawn(Pen, tint=RED) != drawn(Pen)
