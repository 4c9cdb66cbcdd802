"""What outlasts a power cut. docs/journal.md gives the format."""
