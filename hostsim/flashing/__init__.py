"""Puts a compiled drive into a folder or onto a Pico, and reads a Pico's journal."""

from hostsim.flashing.pico import build, deploy, read_nvm

__all__ = ["build", "deploy", "read_nvm"]
