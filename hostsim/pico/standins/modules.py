"""The built-in modules of one boot, by name."""

from __future__ import annotations

from hostsim.pico.standins.pins import I2C, DigitalInOut, PWMOut
from hostsim.pico.standins.pixelbuf import PixelBuf

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from hostsim.pico.standins.circuit import Circuit


class Module:
    def __init__(self, **names: object) -> None:
        for name in names:
            setattr(self, name, names[name])


def built_in_modules(circuit: Circuit, randrange: Callable[[int], int]) -> dict[str, object]:
    claimed: set[str] = set()

    def claim(pin: str) -> str:
        if pin in claimed:
            raise ValueError(pin + " in use")
        claimed.add(pin)
        return pin

    def i2c(scl: str, sda: str, *, frequency: int = 100_000) -> I2C:
        bus = I2C(circuit, scl, sda, frequency)
        claim(scl)
        claim(sda)
        return bus

    return {
        "adafruit_pixelbuf": Module(PixelBuf=PixelBuf),
        "board": Module(**{f"GP{number}": f"GP{number}" for number in range(29)}),
        "busio": Module(I2C=i2c),
        "digitalio": Module(
            DigitalInOut=lambda pin: DigitalInOut(circuit, claim(pin)),
            Direction=Module(INPUT="INPUT", OUTPUT="OUTPUT"),
            Pull=Module(UP="UP", DOWN="DOWN"),
        ),
        "neopixel_write": Module(
            neopixel_write=lambda io, data: circuit.send_to_strip(io.pin, bytes(data))
        ),
        "pwmio": Module(PWMOut=lambda pin, variable_frequency=False: PWMOut(circuit, claim(pin))),
        "random": Module(randrange=randrange),
        "supervisor": Module(
            ticks_ms=circuit.ticks_ms,
            runtime=Module(autoreload=True),
            status_bar=Module(console=True),
        ),
        "time": Module(sleep=circuit.sleep),
    }
