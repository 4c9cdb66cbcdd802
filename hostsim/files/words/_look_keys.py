"""The stand-ins of the section [look]. See `_later_keys`."""

LOOK_STAND_INS: dict[str, str] = {}
