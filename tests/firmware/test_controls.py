from collections import Counter

import pytest

SOLO = 'board = "goose"\nplayers = 1'


def test_throw_during_an_animation_skips_it_and_throws_for_nobody(goose):
    goose.run("press throw\nwait 200ms\npress throw\nwait 100ms\nexpect Blue 2 to throw")
    goose.wait(10_000)
    assert goose.game["next"] == 2
    assert goose.game["squares"][1] == 0


@pytest.mark.parametrize("delay", range(0, 3000, 230))
def test_a_die_at_any_moment_of_an_animation_is_the_next_players_first(goose, delay):
    goose.run(f"press 4\npress 2\nwait {delay}ms\npress 3\nwait 100ms\nexpect Blue 2: 3 and ?")
    goose.roll(1)
    assert goose.game["squares"] == [12, 4]


def test_throw_does_nothing_between_two_real_dice(goose):
    goose.run("press 5\npress throw\nwait 5s\nexpect Red 1: 5 and ?")
    assert goose.game["squares"] == [0, 0]
    goose.roll(2)
    assert goose.game["squares"] == [7, 0]


def test_a_held_button_throws_once(goose):
    goose.press("throw", 30_000)
    goose.wait(5000)
    assert goose.game["next"] == 2
    assert goose.game["squares"][1] == 0


@pytest.mark.parametrize("chatter", [0.3, 1, 2, 3.7])
def test_a_bouncing_button_counts_once(goose, chatter):
    for settle in (goose.hold, goose.release):
        for _ in range(3):
            for change in (goose.hold, goose.release):
                change(4)
                goose.wait(chatter)
        settle(4)
        goose.wait(200)
    goose.expect("Red 1: 4 and ?")


def test_a_press_of_40_ms_is_never_missed(goose):
    for gap in range(25):
        goose.run(f"press menu 40ms\nwait {gap}ms\nexpect Undo\npress menu 40ms\nexpect to throw")


@pytest.mark.slow
def test_electronic_dice_are_fair(goose):
    faces = Counter()
    for _ in range(300):
        goose.run("press throw 20ms\npress throw 20ms")
        faces.update(" ".join(goose.screen).split("threw ")[1][:3].split("+"))
        goose.run("press menu 20ms\npress 1 20ms")
    assert sorted(faces) == list("123456")
    assert sum((count - 100) ** 2 / 100 for count in faces.values()) < 20.5  # chi-squared, p = .001


@pytest.mark.parametrize("seeding", [b"", b"import random\nrandom.seed(7)\n"])
def test_dice_differ_from_one_power_on_to_the_next_since_the_firmware_sets_no_seed(goose, seeding):
    goose.pico.files = goose.pico.files | {"code.py": seeding + goose.pico.files["code.py"]}
    first_turns = set()
    for _ in range(5):
        goose.run("cut\npress throw\nwait ready")
        first_turns.add(tuple(goose.screen))
        goose.run("press menu\npress 1")
    assert len(first_turns) == 1 if seeding else len(first_turns) > 2


def test_the_jester_leaves_time_to_read_and_then_throws(tabletop):
    table = tabletop(SOLO)
    table.run("press 4\npress 2\nwait 8s\nexpect Bridge\nexpect Jester 2 to throw")
    assert table.game["next"] == 2
    table.run("wait ready\nexpect Jester 2 threw\nexpect Red 1 to throw")


def test_real_dice_entered_early_hurry_the_jester_and_stay_in_step(tabletop):
    table = tabletop(SOLO, seed=1)
    table.run("press 1\npress 1\npress 1\nwait 100ms\nexpect Red 1: 1 and ?\nroll 1")
    assert table.game["squares"][0] == 4


def test_a_result_stays_up_until_the_next_throw(goose):
    goose.roll(4, 2)
    result = goose.screen
    assert " ".join(result).startswith(
        "Bridge Red 1 threw 4+2. Square 6 costs 1 counter and sends you on. Move Red 1 to 12."
    )
    goose.circuit.shortest_sleep = 500_000
    goose.wait(240_000)
    assert goose.screen == result


def test_an_early_die_does_not_hide_a_missed_turn(tabletop):
    table = tabletop(SOLO + '\nrules = "long-waits"', seed=3)
    table.run("roll 6+4\npress 6\npress 3\nwait 4s\nexpect Ale House\npress 2\nwait 1s")
    table.run("expect Red 1 misses a turn\nwait ready\nexpect Red 1: 2 and ?")


def test_a_goose_met_on_the_way_back_is_told_after_the_bounce(tabletop):
    table = tabletop('board = "ganzenbord"\nplayers = 2')
    table.run("roll 4+5\nroll 1+1\nroll 3+4\nroll 1+1\nroll 3+4")
    table.expect("count back 4. Goose on 59: 7 more back.")
