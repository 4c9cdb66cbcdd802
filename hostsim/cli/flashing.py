"""The commands that put the firmware on a Pico."""

import typer

app = typer.Typer()
