"""Turns events into light, text and sound, a frame at a time."""
