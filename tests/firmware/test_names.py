"""How the display shows the players' names and seats."""

import re

import pytest

from hostsim.errors import BadInput


def test_a_seats_number_is_a_badge_that_scripts_read_as_its_digits(tabletop):
    table = tabletop('board = "goose"\nplayers = 12\nnames = ["Ada", "Zoé"]')
    table.run("roll 1+1\nexpect Move Ada 1 to 2\nexpect Zoé 2 to throw")
    assert table.drive.font.on_pico.image("2") not in table.pixels[-1]
    table.run("press menu\npress 3\npress throw\npress throw\nexpect Green 10\nexpect Pink 12")


@pytest.mark.parametrize(
    ("name", "why"), [("Bartholomew Maximilian", "not fit"), ("愛", "no glyph")]
)
def test_a_name_that_cannot_be_shown_is_refused_by_name(tabletop, name, why):
    with pytest.raises(BadInput, match=rf"names\[2\].*({why}.*{name}|{name}.*{why})"):
        tabletop(f'names = ["Ada", "{name}"]')


@pytest.mark.parametrize("name", ["Lillilli Illillillili", "Mmmm Wwwwmmmm"])
def test_a_name_fits_once_it_is_shortened_as_advised_and_no_sooner(tabletop, name):
    with pytest.raises(BadInput) as refusal:
        tabletop(f'names = ["{name}"]')
    letters = int(re.search(r"Shorten it by about (\d+)", str(refusal.value))[1])
    tabletop(f'names = ["{name[:-letters]}"]')
    with pytest.raises(BadInput, match=r"by about 1 letter\."):
        tabletop(f'names = ["{name[: 1 - letters]}"]')
