"""Reads and checks board, table and word files, and compiles them into a CIRCUITPY drive."""
