"""Keeps every released path alive on a desktop. `gooselight` and `hostsim` both import it."""

import sys

# MicroPython comes through here for the stand-ins, and has no hooks for imports.
if sys.implementation.name != "micropython":
    from gooselight_aliases import _forwarding, table

    _forwarding.install(table.MODULES, table.NAMES, table.MEMBERS)
