"""Text as it comes from a form or a spreadsheet."""

import unicodedata


def plain(text: str) -> str:
    """Without the characters that no file can hold."""
    lines = "\n".join(text.replace("\t", " ").splitlines())
    kept = (c for c in lines if c == "\n" or unicodedata.category(c) not in ("Cc", "Cs"))
    return unicodedata.normalize("NFC", "".join(kept)).strip()
