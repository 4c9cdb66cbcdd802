"""The desktop side of Gooselight: simulator, printing and tools. CPython only."""
