"""One drawing of a board, for paper and for the window."""
