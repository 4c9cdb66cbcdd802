"""The shipped languages, as a test's parameters."""

import pytest

from hostsim.files.words import shipped_words


def every_language(*quick):
    """All but those in `quick` are slow."""
    return [
        pytest.param(code, marks=() if code in quick else pytest.mark.slow)
        for code in shipped_words()
    ]
