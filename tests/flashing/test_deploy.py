import errno

import pytest
from serial import SerialException

from hostsim.cli import flashing as commands
from hostsim.drive.bytecode import bytecode_drive
from hostsim.drive.compiler import compile_drive
from hostsim.errors import BadInput
from hostsim.files.table import load_table
from hostsim.files.table.picos import PICOS
from hostsim.flashing import read_nvm
from hostsim.flashing.manifest import MANIFEST
from tests.support.fake_pico import NEW_DRIVE, Desk

SMALL = {"code.py": b"run()", "lib/game/rules.py": b"rules" * 600, "data/board.bin": b"\x03\x04"}


@pytest.fixture(autouse=True)
def desk(monkeypatch):
    return Desk(monkeypatch)


@pytest.fixture
def pico(desk):
    return desk.plug_in()


@pytest.fixture
def deploy(command, monkeypatch):
    """The command, with a drive of three files."""
    monkeypatch.setattr(commands, "_compile", lambda table: SMALL)
    return lambda *arguments: command("deploy", "--source", *arguments)


def refusal(result):
    message = [line for line in result.err.splitlines() if not line.startswith("  Pico")]
    assert result.status == 2 and len(message) == 1 and not result.out
    return result.err


def untouched(pico):
    return pico.drive.files == NEW_DRIVE and pico.state == "running" and not pico.held_open


@pytest.mark.slow
def test_a_new_pico_gets_the_whole_drive_and_is_reset(command, pico):
    result = command("deploy")
    files = bytecode_drive(compile_drive(load_table()).files)
    assert result.status == 0 and result.out.startswith(f"Deployed: {len(files)} of {len(files)}")
    assert pico.drive.files.pop(MANIFEST) and pico.drive.files == NEW_DRIVE | files
    assert (pico.state, pico.resets, pico.held_open) == ("running", 1, False)


def test_a_dragged_drive_is_sent_only_what_another_table_changes(command, desk, tmp_path):
    command("build", "out")
    out = tmp_path / "out"
    paths = (path for path in out.rglob("*") if path.is_file())
    dragged = {path.relative_to(out).as_posix(): path.read_bytes() for path in paths}
    pico = desk.plug_in(dragged | {"data/mine.txt": b"mine"})
    table = tmp_path / "table.toml"
    table.write_text('board = "mansion"')
    assert command("deploy", "--table", table).status == 0
    files = bytecode_drive(compile_drive(load_table(table)).files)
    assert "data/board2.json" in dragged.keys() - files.keys()
    assert pico.drive.files.pop(MANIFEST) and pico.drive.files == files | {"data/mine.txt": b"mine"}
    changed = {path for path in files if files[path] != dragged.get(path)}
    assert set(pico.drive.written) == changed | {MANIFEST, "code.py"}


def test_a_pico_that_is_up_to_date_is_not_written_to_even_if_mounted(deploy, pico):
    deploy()
    pico.drive.written.clear()
    pico.drive.lock.attach_computer()
    pico.runtime.autoreload = False
    assert "0 of 3 files copied" in deploy().out
    assert (pico.drive.written, pico.state, pico.resets) == ([], "running", 1)


def test_a_makers_own_code_is_kept(deploy, desk):
    pico = desk.plug_in({"code.py": b"blink()", "code.py.bak": b"older"})
    assert "Keeping your own code.py as code.py.bak2." in deploy().out
    assert pico.drive.files["code.py.bak2"] == b"blink()"
    assert pico.drive.files["code.py.bak"] == b"older"


def test_no_pico(deploy, desk):
    desk.plug_in(ids=(0x2341, 0x0043))
    message = refusal(deploy())
    assert "No Pico found" in message and "BOOTSEL" in message


def test_of_two_picos_one_must_be_named(deploy, desk, pico):
    other = desk.plug_in(device="COM4")
    assert "2 Picos: COM3, COM4. Choose one with --port" in refusal(deploy())
    assert deploy("--port", "COM4").status == 0
    assert untouched(pico) and MANIFEST in other.drive.files


def test_a_picos_data_port_is_not_a_second_pico(deploy, desk):
    desk.plug_in(device="COM10", number="E66")
    console = desk.plug_in(device="COM9", number="E66")
    assert deploy().status == 0 and MANIFEST in console.drive.files


@pytest.mark.parametrize(
    ("name", "version", "board", "message"),
    [
        ("micropython", (1, 26, 0), "", "runs MicroPython"),
        ("circuitpython", (9, 2, 8), "raspberry_pi_pico", "9.2.8, and Gooselight needs version 10"),
        ("circuitpython", (11, 0, 0), "raspberry_pi_pico", "runs CircuitPython 11.0.0"),
        ("circuitpython", (10, 2, 1), "adafruit_qtpy_rp2040", "is a adafruit_qtpy_rp2040"),
    ],
)
def test_an_unsupported_board_is_left_running(deploy, pico, name, version, board, message):
    pico.implementation.name, pico.implementation.version, pico.board_id = name, version, board
    assert message in refusal(deploy())
    assert untouched(pico)


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (SerialException(errno.EBUSY, "could not open port"), "COM3 is busy. Close"),
        (SerialException(errno.EAGAIN, "Could not exclusively lock port"), "COM3 is busy"),
        (SerialException("could not open port: PermissionError(13, 'Access is denied.')"), "busy"),
        (SerialException(errno.EACCES, "could not open port"), "no permission to use COM3. Join"),
    ],
)
def test_a_port_that_will_not_open(deploy, pico, error, message):
    pico.refusal = error
    assert message in refusal(deploy())


def test_a_port_that_is_not_there(deploy):
    assert "Could not open COM7. Check the name" in refusal(deploy("--port", "COM7"))
    assert "is not a port" in refusal(deploy("--port", "ftp://pico"))


def test_a_port_that_never_answers(deploy, pico):
    pico.deaf_until = float("inf")
    assert "Nothing answers on COM3" in refusal(deploy())
    assert untouched(pico)


@pytest.mark.parametrize("model", PICOS.values(), ids=PICOS)
def test_every_pico_is_found_and_gets_the_same_drive(deploy, desk, model):
    pico = desk.plug_in(ids=model.usb_ids)
    pico.board_id = model.board_id
    assert deploy().status == 0 and SMALL.items() <= pico.drive.files.items()


def test_safe_mode_is_ended_even_if_no_file_changes(deploy, pico):
    deploy()
    pico.runtime.autoreload = False
    pico.runtime.safe_mode_reason = "supervisor.SafeModeReason.USER"
    assert deploy().status == 0 and pico.resets == 2


def test_a_pico_in_its_bootloader(deploy, desk, tmp_path):
    drive = desk.add_drive(tmp_path / "RP2350")
    (drive / "INFO_UF2.TXT").write_text("UF2 Bootloader v1.0\nBoard-ID: RP2350\n")
    assert f"in its bootloader, as the drive {drive}" in refusal(deploy())


def test_a_pico_with_another_program(deploy, desk):
    desk.plug_in(ids=(0x2E8A, 0x000A))
    assert "COM3 is not a Pico with CircuitPython. Hold BOOTSEL" in refusal(deploy())


def test_a_full_drive_is_refused_before_any_change(deploy, desk):
    outcomes = set()
    for blocks in range(2, 20):
        pico = desk.plug_in()
        pico.drive.blocks = blocks
        result = deploy()
        outcomes.add(result.status)
        if result.status:
            assert "KB more. Delete some files" in refusal(result) and untouched(pico)
    assert outcomes == {0, 2}


def test_a_drive_that_fills_unforeseen_is_given_back_to_be_cleared(deploy, pico):
    pico.drive.hidden_blocks = 993
    assert "no room left" in refusal(deploy())
    assert pico.drive.readonly
    pico.drive.hidden_blocks = 0
    assert deploy().status == 0


def test_a_file_that_reads_back_wrong_is_not_put_in_place(deploy, pico):
    pico.drive.garbles = True
    assert "read back wrong" in refusal(deploy())
    assert not pico.drive.written


def test_an_unplugged_cable(deploy, pico):
    pico.trap = 80, pico.unplug
    assert "Lost the Pico on COM3. Check the cable" in refusal(deploy())


def test_ctrl_c_says_how_to_finish(deploy, pico):
    def interrupt():
        raise KeyboardInterrupt

    pico.trap = 80, interrupt
    assert "Run the command again to finish" in refusal(deploy())
    assert not pico.held_open


def test_the_watchdog_that_a_crash_left_armed_is_disarmed(deploy, desk, pico):
    pico.crash(seconds_left=8)
    pico.trap = 80, lambda: desk.clock.sleep(60)
    assert deploy().status == 0 and pico.resets == 1


def test_a_restart_by_the_watchdog_while_connecting_is_waited_out(deploy, pico):
    pico.crash(seconds_left=0.3)
    pico.deaf_until = 0.5
    assert deploy().status == 0 and pico.resets == 2


def test_the_journal_is_read_and_the_table_runs_on(pico):
    assert read_nvm(None) == read_nvm("COM3") == pico.nvm
    assert untouched(pico) and pico.resets == 0


def test_reading_the_journal_of_no_pico_is_refused():
    with pytest.raises(BadInput, match="No Pico found"):
        read_nvm(None)
