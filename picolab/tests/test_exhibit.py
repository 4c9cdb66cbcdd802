from hostsim.drive.compiler import compile_drive
from hostsim.files.table_file import TableFile
from picolab.twins import Twins


def test_a_game_in_french_and_the_staffs_self_test_are_as_simulated(image):
    twins = Twins(compile_drive(TableFile(mode="exhibit")), image)
    real, simulated = twins.real, twins.simulated
    real.wait_for("Press THROW")
    for table in real, simulated:
        for button in "menu", "throw", "throw":
            table.press(button)
    twins.require_same_display(patience_ms=7000)
    for dice in (5, 4), (3, 3), (2, 1), (5, 4):
        assert real.shows("de jouer"), real.screen
        twins.roll(*dice)
    assert simulated.game["winner"] == 2
    twins.press("menu")
    assert real.shows("wins!")

    twins.press("staff")
    for table in real, simulated:
        table.press(3)
    real.wait_for("One light should walk")
    twins.press("throw")
    twins.require_same_lights()
    assert real.leds[0][0] > 0 == real.leds[0][1] == real.leds[0][2]
    simulated.switch_off()
