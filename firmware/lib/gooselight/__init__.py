"""The firmware of the table. It runs on CircuitPython, and unchanged in the simulator."""
