"""Does to a workbook what a translator would."""

from tests.support.pseudo import pseudo


def cell_of(book, key):
    """Of the translation."""
    return next(row[4] for row in book["Texts"] if row[5].value == key)


def translate_all(book):
    for row in book["Texts"].iter_rows(min_row=2):
        if not row[3].value.startswith("https://"):
            row[4].value = pseudo(row[3].value)
