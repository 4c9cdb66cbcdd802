"""Reads and checks board, table and word files, and knows where squares and LEDs lie."""

from hostsim.files import _kinds, schema

schema.MISTAKEN_KIND.append(_kinds.mistaken_kind)
