"""The LED strip: the one place that knows colour order, brightness and current."""

from __future__ import annotations

import board
import neopixel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_MILLIAMPS_A_CHANNEL = 20  # of a WS2812B at full level


class Strip:
    def __init__(self, pin: str, count: int, per_square: int, order: str, milliamps: int) -> None:
        self.count = count
        self.per_square = per_square
        self._pixels = neopixel.NeoPixel(
            getattr(board, pin), count, bpp=len(order), auto_write=False, pixel_order=order
        )
        self._most_levels = milliamps * 255 // _MILLIAMPS_A_CHANNEL
        self.shown: tuple[dict[int, int], int] = {}, 0  # the colours, and the brightness they got
        self._pixels.show()  # a strip can wake with its first LED lit

    def show(
        self, colours: dict[int, int], first_leds: Sequence[int | None], brightness: int
    ) -> None:
        """Light each square in its 0xRRGGBB, at `brightness` out of 256 or at as much of that as
        the current limit allows."""
        pixels = self._pixels
        pixels.fill(0)
        levels = 0
        for square, colour in colours.items():
            first = first_leds[square]
            if first is None:  # square 0, on a board that starts on 1
                continue
            levels += (colour >> 16) + (colour >> 8 & 255) + (colour & 255)
            for extra in range(self.per_square):
                pixels[first + extra] = colour
        levels *= self.per_square
        if levels * brightness > self._most_levels * 256:
            brightness = self._most_levels * 256 // levels
        pixels.brightness = brightness / 256
        pixels.show()
        self.shown = colours, brightness
