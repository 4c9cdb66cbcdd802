"""Marks the squares of a scanned print, in a window, and keeps them in a board file."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
