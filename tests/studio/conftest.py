from contextlib import ExitStack

import pytest

from tests.support.studio import RACE, studio_in


@pytest.fixture
def open_studio(tmp_path):
    """`open_studio("examples/quiz.toml", other="...")` is a tab on a folder with those files."""
    with ExitStack() as studios:
        yield lambda *copied, **files: studios.enter_context(
            studio_in(tmp_path / "game", *copied, **files)
        )


@pytest.fixture
def tab(open_studio):
    return open_studio(race=RACE)
