"""The Python that runs in the page, on MicroPython, and so keeps to the firmware's language."""
