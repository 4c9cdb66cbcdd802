"""Starts the table."""
