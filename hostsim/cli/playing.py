"""The commands that play: in a window, from a script, or by the rules alone."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from hostsim.cli import options
from hostsim.errors import BadInput

app = typer.Typer()


@app.command()
def play(
    board: Annotated[str | None, typer.Argument(metavar="[BOARD]", help=options.BOARD_HELP)] = None,
    table: options.Table = None,
    nvm: options.Nvm = None,
    seed: options.Seed = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Ignore the saved game.")] = False,
    kiosk: Annotated[
        bool, typer.Option("--kiosk", help="Fill the screen, for visitors who play by touch.")
    ] = False,
) -> None:
    """Play at the table: in a window, or else in the terminal."""
    from hostsim.drive.compiler import compile_drive
    from hostsim.files.board import load_board
    from hostsim.files.table import screen_table
    from hostsim.front import is_attended, play_somehow
    from hostsim.front.devices import open_screen
    from hostsim.sim.first_language import computers_language
    from hostsim.sim.saves import Save, save_path
    from hostsim.simulator import switched_on

    drive = compile_drive(screen_table(table), load_board(board) if board else None)
    if kiosk and not open_screen():
        raise BadInput("--kiosk: there is no screen to fill. Start it from a desktop.")
    saving = nvm is None and seed is None and is_attended()
    save = Save(save_path(drive, table), fresh) if saving else None
    language = "" if table else computers_language()
    with switched_on(drive, seed, nvm, save=save, language=language) as simulator:
        if kiosk:
            from hostsim.front.window.kiosk import play_in_kiosk

            play_in_kiosk(simulator, save)
        else:
            play_somehow(simulator, save)


@app.command()
def simulate(
    script: Annotated[
        Path, typer.Argument(metavar="SCRIPT", help="A script file, or - for stdin.")
    ],
    table: options.Table = None,
    nvm: options.Nvm = None,
    seed: options.Seed = None,
    board: Annotated[
        str | None, typer.Option("--board", metavar="BOARD", help=options.BOARD_HELP)
    ] = None,
) -> None:
    """Drive the table from a script, with no window."""
    from hostsim.drive.compiler import compile_drive
    from hostsim.files.board import load_board
    from hostsim.files.table import load_table
    from hostsim.files.toml_file import read_text
    from hostsim.sim.script import run_script
    from hostsim.simulator import ExpectationFailed, switched_on

    text = _read_stdin() if str(script) == "-" else read_text(script)
    drive = compile_drive(load_table(table), load_board(board) if board else None)
    with switched_on(drive, seed, nvm) as simulator:
        try:
            run_script(simulator, text, str(script))
        except ExpectationFailed as failure:
            print(failure, file=sys.stderr)
            raise typer.Exit(1) from None


def _read_stdin() -> str:
    from hostsim.files.toml_file import MAX_BYTES, decode_text

    if sys.stdin is None:
        raise BadInput("stdin: is closed. Pipe a script in, or give its file in place of -.")
    return decode_text(sys.stdin.buffer.read(MAX_BYTES + 1), "stdin")


@app.command()
def referee(
    board: options.Board,
    throws: Annotated[
        list[str],
        typer.Argument(
            metavar="THROW...",
            help="Such as 6+3, or 4 with one die. After a throw that draws: card=3 answer=1.",
        ),
    ],
    players: options.Players,
    rule: options.Rules = None,
    at: Annotated[
        str | None, typer.Option("--at", metavar="15,17", help="The squares to start from.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Tell what the rules make of some throws."""
    from hostsim.files.board import load_board
    from hostsim.referee import Unfinished, in_words, place_seats, summary, take_throws

    file = load_board(board)
    rules = file.rules(rule or ())
    unfinished = None
    try:
        turns = take_throws(rules, place_seats(rules, players, at), throws, file)
    except Unfinished as stop:
        turns, unfinished = stop.turns, stop
    if as_json:
        for _, position, _ in turns:
            print(json.dumps(summary(position, rules)))
    elif turns:
        print("\n\n".join(in_words(file, rules, turns)))
    if unfinished:
        raise unfinished
