"""What the modes work with: the loop, the keys, the settings, the boards and the match."""
