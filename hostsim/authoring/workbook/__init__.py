"""A language's texts as a spreadsheet: written for a translator, and taken back."""
