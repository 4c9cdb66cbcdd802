"""Notices a board, table or word file that was given where another kind is needed."""

# By the name of its model: what a kind is called, where it goes, and the keys that give it away.
_KINDS = {
    "BoardFile": ("board", "Give it as BOARD, or name it in a table file's `board`.", "last"),
    "WordFile": (
        "word",
        "Name it in a table file's `words`.",
        "[headlines] [choices] [labels] [values] [rows] [sentences] [pages] [pieces] [account] "
        "[unnamed] [signs] [rules] [panel] [window] [web] [look] [kiosk] [screen] [label] "
        "[teacher] [lesson] [boards]",
    ),
    "TableFile": (
        "table",
        "Give it with --table.",
        "mode board players names idle rules language languages words brightness sound "
        "reduced_motion pace pico [grid] [leds] [display] [pins] [case]",
    ),
}


def mistaken_kind(wanted: str, data: dict[str, object]) -> str | None:
    """What to say of a file that has none of the keys of the model `wanted`."""
    written = {f"[{key}]" if isinstance(value, dict) else key for key, value in data.items()}
    for model, (name, remedy, keys) in _KINDS.items():
        if wanted in _KINDS and model != wanted and written.intersection(keys.split()):
            return f"is a {name} file, where a {_KINDS[wanted][0]} file is needed. {remedy}"
    return None
