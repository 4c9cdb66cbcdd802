"""`python -m hostsim` is the `gooselight` command."""

from hostsim.cli import main

main()
