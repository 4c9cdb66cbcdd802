"""The one error that reaches a user as a message."""


class BadInput(Exception):
    """Something a user gave is wrong. The message names the cause and, if it can, the mend."""
