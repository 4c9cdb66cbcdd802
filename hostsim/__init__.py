"""The desktop side of Gooselight: simulator, printing and tools."""

import sys

# MicroPython comes through here for the stand-ins, which are all of this package that it can run.
if sys.implementation.name != "micropython":
    from hostsim import _aliases, _forwarding

    _forwarding.install(_aliases.MODULES, _aliases.NAMES, _aliases.MEMBERS)
