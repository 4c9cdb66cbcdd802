"""The firmware of the table. It runs on CircuitPython, and unchanged in the simulator."""

VERSION = "1.1.0"

try:
    import gooselight_aliases  # noqa: F401 - the old paths of names that have moved
except ImportError:  # they are not on the drive, since a Pico has no room for them
    pass
