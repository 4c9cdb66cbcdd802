"""The `tabletop` fixture, which pytest finds wherever Gooselight is installed."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from hostsim.simulator import Simulator


@pytest.fixture
def tabletop(tmp_path: Path) -> Iterator[Callable[..., "Simulator"]]:
    """Switches on simulated tables, and switches them off after the test.

    Call it with a table file's `Path` or its text, or with nothing for the default table:

        table = tabletop('board = "goose"\\nplayers = 2', seed=1)
        table.run("roll 4+2\\nexpect Bridge")
        assert table.game["squares"] == [12, 0]
    """
    # Imported here, so that other projects' tests do not pay for it.
    from hostsim.drive.compiler import compile_drive
    from hostsim.files.table import load_table
    from hostsim.simulator import Simulator

    tables: list[Simulator] = []

    def switch_on(table: str | Path = "", seed: int = 0, nvm: bytes | None = None) -> Simulator:
        if isinstance(table, str):
            (tmp_path / "table.toml").write_text(table, encoding="utf-8")
            table = tmp_path / "table.toml"
        tables.append(Simulator(compile_drive(load_table(table)), seed, nvm))
        return tables[-1]

    yield switch_on
    for table in tables:
        table.switch_off()
