"""Shows a text on the table's display, by the firmware's own code, before it is even saved."""
