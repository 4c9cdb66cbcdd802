"""The released keys that nothing shows any longer, each with the English that it had.

A word file may still give one, and a stand-in may still be made of one.
"""

RETIRED: dict[str, str | dict[str, str]] = {
    "web.buttons": "The table’s buttons",
    "web.enlarge": "Enlarge the board",
    "web.zoom_in": "Larger",
    "web.zoom_out": "Smaller",
    "web.naming_hint": "Choose a player’s plate to type a name.",
    "web.jester_about": "Switch this off, and it waits until you press {throw}.",
    "web.back_key": "go back",
    "web.escape_key": "Esc",
    "web.standings_key": "say where everyone is",
}
