"""A new board, its length, and the centres marked on its scan, with no user interface."""
