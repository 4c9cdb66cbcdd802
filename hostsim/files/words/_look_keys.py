"""The stand-ins of the section [look]. See `_later_keys`."""

_LEFT_OUT = (
    "keys print_says detail previous next maker date place technique collection number link details"
)

LOOK_STAND_INS: dict[str, str] = {
    "look.whole": "web.zoom_out",
    "look.follow": "web.zoom_in",
    "look.rule": "web.rules",
    "look.here": "web.players",
    "look.object": "web.enlarge",
    "look.larger": "web.zoom_in",
    "look.smaller": "web.zoom_out",
    **{f"look.{name}": "" for name in _LEFT_OUT.split()},
}
