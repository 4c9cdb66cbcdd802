"""Who wins and how long it takes, found by putting throws to the one rules core."""
