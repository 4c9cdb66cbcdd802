"""The commands that look into a table or a board without playing it."""

import typer

from hostsim.cli import options
from hostsim.cli.flashing import Port
from hostsim.errors import BadInput

app = typer.Typer()


@app.command()
def stats(
    port: Port = None,
    nvm: options.Nvm = None,
) -> None:
    """Print the usage counts as CSV, from the Pico or from a simulator's journal."""
    from hostsim.flashing import read_nvm
    from hostsim.nvm_file import read_nvm_file
    from hostsim.stats import usage_csv

    if port and nvm:
        raise BadInput("--port and --nvm exclude each other. Give one.")
    journal = read_nvm_file(nvm) if nvm else read_nvm(port)
    print(usage_csv(journal, str(nvm or port or "The Pico")), end="")
