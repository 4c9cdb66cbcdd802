"""Every text of a table, and which of them are still in English."""
