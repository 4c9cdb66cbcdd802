"""Deploying and the doctor, from the studio's page, with a fake Pico."""

import pytest

from tests.support.fake_pico import Desk
from tests.support.studio_making import all_in, ended, until
from tests.support.studio_pico import plug_in


def test_with_no_pico_there_is_help_and_no_talk_of_flags(tab, monkeypatch):
    Desk(monkeypatch)
    assert "BOOTSEL" in tab.page("/make/pico")
    status, message, _ = tab.post("/make/pico/start", errand="deploy")
    assert status == 422 and "No Pico found" in message and "--" not in message


def test_a_port_is_one_that_the_computer_lists(tab, monkeypatch, tmp_path):
    plug_in(monkeypatch, tmp_path / "drive").plug_in(device="COM4")
    assert "COM4 (a Pico)" in tab.page("/make/pico")
    assert "Found 2 Picos" in tab.post("/make/pico/start", errand="doctor").text
    assert "from the list" in tab.post("/make/pico/start", errand="doctor", port="COM9").text
    assert tab.studio.workers["pico"].task is None


@pytest.mark.slow
def test_a_stopped_deploy_leaves_a_dark_table_which_the_next_finishes(tab, monkeypatch, tmp_path):
    drive = tmp_path / "drive"
    plug_in(monkeypatch, drive, stalls=True)
    tab.do("/make/pico/start", errand="deploy")
    until((tmp_path / "stalled").exists)
    task = tab.studio.workers["pico"].task
    until(lambda: 0 < task.done < task.total)
    tab.do("/make/pico/stop")
    assert "the table stays dark" in tab.page("/make/pico")
    half = all_in(drive)
    assert "code.py" not in half

    plug_in(monkeypatch, drive)
    tab.do("/make/pico/start", errand="deploy", port="COM3")
    assert 0 < ended(tab, "pico").result < len(all_in(drive)) - 5
    assert "The game is on the Pico" in tab.page("/make/pico")
    assert "code.py" in all_in(drive) and "gooselight-part.tmp" not in all_in(drive)

    tab.do("/make/pico/start", errand="doctor")
    faults = [each.part for each in ended(tab, "pico").result if each.verdict.name == "FAULT"]
    assert faults == ["Display"] and "The doctor finds 1 to fix" in tab.page("/make/pico")
