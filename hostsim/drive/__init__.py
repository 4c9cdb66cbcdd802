"""Compiles a table, its boards and their words into a CIRCUITPY drive."""
