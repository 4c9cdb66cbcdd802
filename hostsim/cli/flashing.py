"""The commands that put the firmware on a Pico."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hostsim.cli import options
from hostsim.errors import BadInput

if TYPE_CHECKING:
    from hostsim.flashing.plan import Plan

app = typer.Typer()

Port = Annotated[
    str | None,
    typer.Option(
        "--port", metavar="PORT", help="A serial port or socket://HOST:PORT. Found if left out."
    ),
]
_Source = Annotated[
    bool, typer.Option("--source", help="Write the firmware as .py files, to edit on the Pico.")
]


@app.command()
def build(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A folder, or the mounted CIRCUITPY drive.")
    ],
    table: options.Table = None,
    source: _Source = False,
) -> None:
    """Write the whole CIRCUITPY drive into a folder."""
    from hostsim import flashing
    from hostsim.flashing.progress import progress_bar

    files = _compile(table) if source else _as_bytecode(_compile(table))
    with progress_bar() as bar:
        plan = flashing.build(files, folder, bar)
    print(f"{folder}: {_summary(plan, len(files))}.")
    if plan.restarted:
        print("The table is restarting.")
    elif (folder / "boot_out.txt").is_file():  # CircuitPython's mark on its own drive
        print("Eject the drive, then unplug the Pico and plug it in again.")
    else:
        print("Drag all that is in it onto CIRCUITPY, eject that, and plug the Pico in again.")


@app.command()
def deploy(
    port: Port = None,
    table: options.Table = None,
    source: _Source = False,
    drive: Annotated[
        Path | None,
        typer.Option("--drive", metavar="DIR", help="The mounted CIRCUITPY. Found if left out."),
    ] = None,
) -> None:
    """Put the drive on a Pico over USB, and restart it."""
    from hostsim import flashing
    from hostsim.flashing.progress import progress_bar

    files = _compile(table) if source else _as_bytecode(_compile(table))
    with progress_bar() as bar:
        plan = flashing.deploy(files, port, bar, drive)
    print(f"Deployed: {_summary(plan, len(files))}. The table is restarting.")


@app.command()
def doctor(port: Port = None, table: options.Table = None) -> None:
    """Ask a plugged-in Pico what is wrong, and say how to mend it."""
    from rich.console import Console

    from hostsim._doctor.examination import Examination
    from hostsim._doctor.finding import Verdict
    from hostsim._doctor.report import print_report

    examination = Examination(table)
    try:
        with Console(file=sys.stdout).status("Asking the Pico"):
            findings = examination.of(port)
    except KeyboardInterrupt:
        raise BadInput("Stopped. To restart the table, unplug it and plug it in.") from None
    print_report(findings)
    if any(finding.verdict is Verdict.FAULT for finding in findings):
        raise typer.Exit(1)


def _compile(table: Path | None) -> dict[str, bytes]:
    from hostsim.drive.compiler import compile_drive
    from hostsim.files.tables import load_table

    return compile_drive(load_table(table)).files


def _as_bytecode(files: dict[str, bytes]) -> dict[str, bytes]:
    from hostsim.drive.bytecode import NoCompiler, bytecode_drive

    try:
        return bytecode_drive(files)
    except NoCompiler as reason:
        print(f"Writing source, as {reason}. The table will take a few seconds to start.")
        return files


def _summary(plan: "Plan", total: int) -> str:
    return f"{len(plan.changed)} of {total} files copied, {len(plan.stale)} removed"
