"""What a table reports on its second serial port, and what the host makes of it."""

import pytest

from hostsim._reports import MIRRORING, Reader
from hostsim.drive.compiler import compile_drive
from hostsim.files.table_file import TableFile
from hostsim.simulator import Simulator


def drive_of(**keys):
    return compile_drive(TableFile.model_validate({"board": "goose", "players": 2} | keys))


def test_a_throw_is_mirrored():
    drive = drive_of()
    table = Simulator(drive, seed=1)
    reader = Reader(drive)
    table.plug_in_reader()
    table.press("throw")
    for _ in range(300):
        table.wait(20)
        data = table.read_reports()
        reader.feed(data)
    assert reader.state == MIRRORING
    assert vars(reader.status.match.position) == vars(table.status.match.position)
    assert reader.status.page.foot == table.status.page.foot
    assert reader.lights.keys() == table.lit.keys()
