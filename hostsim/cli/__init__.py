"""The `gooselight` command. Each command imports what it needs as it runs, to start quickly."""

import io
import os
import re
import sys
from typing import Annotated

import typer

from gooselight import VERSION
from hostsim.cli import (
    flashing,
    making,
    playing,
    screen,
    studio,
    studying,
    tracing,
    translating,
    web,
)
from hostsim.errors import BadInput, abridged, collect_doubts
from hostsim.output import protecting_inputs

app = typer.Typer(
    help="A lit table that referees the Game of the Goose and the Mansion of Happiness.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for commands in (playing, studio, tracing, translating, making, web, screen, flashing, studying):
    app.add_typer(commands.app)


def _tell_version(asked: bool) -> None:
    if asked:
        print(f"Gooselight {VERSION}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_tell_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old console may lack a name's letters
    try:
        with collect_doubts(_tell), protecting_inputs():
            app(prog_name="gooselight")
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except BadInput as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}." if error.filename else str(error))


def _fail(message: str) -> None:
    _tell(message)
    sys.exit(2)


def _tell(message: str) -> None:
    message = "\n".join(map(abridged, message.split("\n")))
    # A message may quote a file, and a control character from there must not reach the terminal.
    print(re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", "?", message), file=sys.stderr)
