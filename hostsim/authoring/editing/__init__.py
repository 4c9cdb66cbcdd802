"""Edits the files in one folder, so that no comment, no layout and no other change is lost."""
