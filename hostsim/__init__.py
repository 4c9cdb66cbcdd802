"""The desktop side of Gooselight: simulator, printing and tools."""

import gooselight_aliases  # noqa: F401
