"""What a player would see of a simulated table."""

from gooselight.show.scenes import COLOURS
from hostsim.simulator import strip_colours

NAMES = ("Red", "Blue", "Yellow", "Green", "White", "Pink")


def name_of(seat):
    return f"{NAMES[seat % 6]} {seat + 1}"


def seat_colour(rgb):
    """The index of the seat colour that `rgb` is a dimmed form of."""

    def distance(colour):
        full = (colour >> 16, colour >> 8 & 255, colour & 255)
        return sum(abs(a / max(rgb) - b / max(full)) for a, b in zip(rgb, full, strict=True))

    return COLOURS.index(min(COLOURS, key=distance))


def film(table):
    """A list that gains (milliseconds, {square: colour}) for each frame sent from now on."""
    frames = []
    layout = table.layout
    leds = {square: layout.leds_of(square)[0] for square in range(len(layout.squares))}

    def note(data):
        colours = strip_colours(data, table.table.leds.order, len(data) // 3)
        lit = {square: colours[led] for square, led in leds.items() if any(colours[led])}
        frames.append((table.now, lit))

    table.circuit.on_frame = note
    return frames


def listen(table, ms):
    """The notes that the piezo plays in the next `ms`."""
    notes = [0]
    for _ in range(ms // 5):
        table.wait(5)
        if table.tone != notes[-1]:
            notes.append(table.tone)
    return [note for note in notes if note]


def throw_and_skip(table):
    table.press("throw", 30)
    table.press("throw", 30)
    table.wait_ready()
