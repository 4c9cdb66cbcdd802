"""The studio: one place in the browser in which a game is made, from a scan to an exhibit."""
