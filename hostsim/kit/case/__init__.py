"""A table's case, in flat parts and bought things that are placed in three dimensions."""

from hostsim.kit.case._assembly import build_case

__all__ = ["build_case"]
