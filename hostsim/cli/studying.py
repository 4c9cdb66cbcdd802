"""The commands that look into a table or a board without playing it."""

import json
from pathlib import Path
from typing import Annotated

import typer

from hostsim.cli import options
from hostsim.cli.flashing import Port
from hostsim.errors import BadInput
from hostsim.output import refuse_to_lose
from hostsim.progress import progress

app = typer.Typer()


@app.command()
def stats(
    port: Port = None,
    nvm: options.Nvm = None,
) -> None:
    """Print the usage counts as CSV, from the Pico or from a simulator's journal."""
    from hostsim.flashing import read_nvm
    from hostsim.flashing.stats import usage_csv
    from hostsim.sim.nvm_file import read_nvm_file

    if port and nvm:
        raise BadInput("--port and --nvm exclude each other. Give one.")
    journal = read_nvm_file(nvm) if nvm else read_nvm(port)
    print(usage_csv(journal, str(nvm or port or "The Pico")), end="")


@app.command()
def check(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A board, table or word file.")],
    table: options.Table = None,
) -> None:
    """Name every mistake in a file, and how to fix it. With --table, a board must also fit it."""
    from hostsim.authoring import checking

    print("\n".join(checking.check(file, table)))


@app.command()
def odds(
    board: options.Board,
    players: options.Players,
    rule: options.Rules = None,
    as_json: options.Json = False,
    plot: Annotated[
        Path | None, typer.Option("--plot", metavar="FILE", help="Draw the lengths and visits.")
    ] = None,
    compare: Annotated[
        bool | None,
        typer.Option(help="Set the other house rules beside it. The default, up to two seats."),
    ] = None,
    games: Annotated[
        int | None, typer.Option("--games", metavar="N", min=30, help="Simulate N games instead.")
    ] = None,
    seed: options.Seed = 0,
    table: options.Table = None,
    knows: Annotated[
        str | None,
        typer.Option(
            "--knows",
            metavar="CHANCE",
            help="The chance of a right answer, from 0 to 1. The default is 0.5.",
        ),
    ] = None,
    exact: Annotated[
        bool, typer.Option("--exact", help="Never simulate, even if that takes minutes.")
    ] = False,
) -> None:
    """Work out who wins, and how long it takes."""
    from hostsim.files.board import load_board
    from hostsim.files.table import load_table
    from hostsim.odds.exact import MOST_STATES, QUICK_STATES
    from hostsim.odds.finding import alternatives, find_odds, label, refuse_beyond_reach
    from hostsim.odds.knowing import read_knows
    from hostsim.odds.report import report
    from hostsim.referee import place_seats

    if exact and games:
        raise BadInput("--exact and --games exclude each other. Give one.")
    file, settings = load_board(board), load_table(table)
    rules = file.chosen(rule or ())
    place_seats(file.rules(rules), players)
    chance = read_knows(knows, file)
    if plot:
        from hostsim.odds import plot as plotting

        plotting.require_format(plot)
        refuse_to_lose(plot, "a chart", plotting.is_own_plot)
    if compare is None:
        compare = players <= 2 and (plot is not None or not as_json)
    variants = list(alternatives(file, rules)) if compare else [rules]
    for each in variants if exact else ():
        refuse_beyond_reach(file, players, each, chance)
    most = MOST_STATES if exact else QUICK_STATES
    compared = {
        label(each): find_odds(file, players, each, seed or 0, games, True, chance, most)
        for each in variants
    }
    title = f"{file.title}, {players} player{'s' * (players > 1)}"
    if as_json:
        figures = {name: found.as_json(settings.pace) for name, found in compared.items()}
        print(json.dumps(figures[label(rules)] | ({"compared": figures} if compare else {})))
    else:
        print(report(title, compared, settings.pace))
    if plot:
        with progress("Drawing the chart"):
            plotting.plot(title, file, settings, rules, compared, plot)
