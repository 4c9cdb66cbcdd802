"""What a table shows while nobody plays."""

from itertools import pairwise

import numpy as np
import pytest

EXHIBIT = 'mode = "exhibit"\nboard = "mansion"\n'


def test_an_idle_home_table_spares_its_pixels_and_the_next_press_acts_as_usual(goose):
    goose.roll(4, 2)
    goose.circuit.shortest_sleep = 500_000
    goose.wait(6 * 60_000)
    lit = np.zeros(8192)
    for _ in range(400):
        goose.wait(4100)
        lit += np.unpackbits(np.frombuffer(b"".join(goose.pixels), np.uint8))
    assert lit.max() < 40 and goose.screen == ["▶ Blue 2 to throw"]
    goose.circuit.shortest_sleep = 0
    goose.wait(600)
    goose.run("roll 1+1\nexpect Move Blue 2 to 2")


@pytest.mark.slow
def test_any_five_seconds_of_an_idle_exhibit_name_the_game_and_say_what_to_press(tabletop):
    table, named, prompted = tabletop(EXHIBIT, seed=1), [0], [0]
    table.circuit.shortest_sleep = 50_000
    stories = 0
    for _ in range(200):
        table.wait(400)
        shown = " ".join(table.screen)
        if not shown:  # caught between two pages
            table.wait(40)
            shown = " ".join(table.screen)
        sentences = table.status.page.sentences if table.status.page else ()
        texts = [" ".join(table.font.decode(text).split()) for text in sentences]
        stories += len(texts) > 2 and all(text in shown for text in texts)
        named += [table.now] * ("Happiness" in shown or "Bonheur" in shown)
        prompted += [table.now] * ("THROW" in shown or "LANCER" in shown)
    assert stories > 5
    for times in named, prompted:
        assert max(b - a for a, b in pairwise([*times, table.now])) <= 5300  # and a sample's slack


def test_an_exhibit_takes_its_most_players_and_its_patience_from_the_table_file(tabletop):
    table = tabletop(EXHIBIT + "players = 6\nidle = 90")
    table.run("press throw\n" * 7 + "expect 6 players\nexpect is full\nwait ready")
    table.run("wait 80s\nexpect Red 1 to throw\nwait 8s\nexpect Still there")
