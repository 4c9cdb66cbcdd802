"""What the table is doing. Each mode is a generator that yields after a few milliseconds of work,
so that the loop can poll the buttons and move the lights."""
