"""The released keys that nothing shows any longer, each with the English that it had.

A word file may still give one, and a stand-in may still be made of one.
"""

RETIRED: dict[str, str | dict[str, str]] = {}
