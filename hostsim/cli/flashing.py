"""The commands that put the firmware on a Pico."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hostsim.cli import options
from hostsim.errors import BadInput
from hostsim.output import refuse_input, refuse_to_lose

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
        Path,
        typer.Argument(
            metavar="DIR|FILE.uf2",
            help="A folder, the mounted CIRCUITPY drive, or a UF2 file for the BOOTSEL drive.",
        ),
    ],
    table: options.Table = None,
    source: _Source = False,
    circuitpython: Annotated[
        Path | None,
        typer.Option(
            "--circuitpython",
            metavar="IMAGE.uf2",
            help="For a UF2 file: CircuitPython 10, as downloaded for your Pico.",
        ),
    ] = None,
) -> None:
    """Write the whole CIRCUITPY drive into a folder, or with CircuitPython into one UF2 file."""
    from hostsim import flashing
    from hostsim.files.table import load_table
    from hostsim.flashing.dragging import overfill_warnings
    from hostsim.flashing.progress import progress_bar
    from hostsim.flashing.single_file import is_bootsel_drive

    if circuitpython or (folder.suffix.lower() == ".uf2" and not folder.is_dir()):
        _build_uf2(folder, circuitpython, table, source)
        return
    if is_bootsel_drive(folder):
        raise BadInput(
            f"{folder}: is a Pico's BOOTSEL drive, which takes only a UF2 file. "
            f"Build {folder / 'table.uf2'}, with --circuitpython IMAGE.uf2."
        )
    files = _drive(table, source)
    for name in files:
        refuse_input(folder / name)
    with progress_bar() as bar:
        plan = flashing.build(files, folder, bar)
    print(f"{folder}: {_summary(plan, len(files))}.")
    if plan.restarted:
        print("The table is restarting.")
    elif (folder / "boot_out.txt").is_file():  # CircuitPython's mark on its own drive
        print("Eject the drive, then unplug the Pico and plug it in again.")
    else:
        print("Drag all that is in it onto CIRCUITPY, eject that, and plug the Pico in again.")
        for warning in overfill_warnings(files, load_table(table).named_pico):
            print(warning)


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

    files = _drive(table, source)
    with progress_bar() as bar:
        plan = flashing.deploy(files, port, bar, drive)
    print(f"Deployed: {_summary(plan, len(files))}. The table is restarting.")


@app.command()
def doctor(port: Port = None, table: options.Table = None) -> None:
    """Ask a plugged-in Pico what is wrong, and say how to fix it."""
    from rich.console import Console

    from hostsim.flashing.doctor.examination import Examination
    from hostsim.flashing.doctor.finding import Verdict
    from hostsim.flashing.doctor.report import print_report

    examination = Examination(table)
    try:
        with Console(file=sys.stdout).status("Asking the Pico"):
            findings = examination.of(port)
    except KeyboardInterrupt:
        raise BadInput("Stopped. To restart the table, unplug it and plug it in.") from None
    print_report(findings)
    if any(finding.verdict is Verdict.FAULT for finding in findings):
        raise typer.Exit(1)


def _build_uf2(out: Path, circuitpython: Path | None, table: Path | None, source: bool) -> None:
    from hostsim.files.table import load_table
    from hostsim.files.table.picos import where_to_download
    from hostsim.flashing import single_file
    from hostsim.flashing.image import read_image

    if circuitpython is None:
        raise BadInput(
            f"{out}: a UF2 file holds CircuitPython too, so add --circuitpython IMAGE.uf2. "
            f"{where_to_download(load_table(table).named_pico)}"
        )
    if out.suffix.lower() != ".uf2":
        raise BadInput(
            f"{out}: --circuitpython makes a UF2 file. Give a name that ends in .uf2, "
            "or leave --circuitpython out to write a folder."
        )
    image = read_image(circuitpython, load_table(table).named_pico)
    refuse_input(out, [circuitpython])
    refuse_to_lose(out, "a UF2 file", single_file.is_own_uf2)
    files = _drive(table, source)
    single_file.save_uf2(out, single_file.single_file(image, files))
    pico = image.pico
    print(f"Wrote {out}: CircuitPython {image.version} and {len(files)} files, for a {pico.name}.")
    if not single_file.is_bootsel_drive(out.parent):
        print(f"Hold BOOTSEL while you plug the Pico in, and drop it on {pico.bootsel_drive}.")
    print("It replaces all that is on CIRCUITPY, your own files too. A saved game is kept.")


def _compile(table: Path | None) -> dict[str, bytes]:
    from hostsim.drive.compiler import compile_drive
    from hostsim.files.table import load_table

    return compile_drive(load_table(table)).files


def _drive(table: Path | None, source: bool) -> dict[str, bytes]:
    from hostsim.authoring.making import as_bytecode

    return _compile(table) if source else as_bytecode(_compile(table))


def _summary(plan: "Plan", total: int) -> str:
    return f"{len(plan.changed)} of {total} files copied, {len(plan.stale)} removed"
