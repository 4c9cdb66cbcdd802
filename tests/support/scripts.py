"""Reads the scripts of data that a site is written with."""

import json
import re


def set_by(*scripts):
    """`Gooselight` as those scripts leave it."""
    gooselight = {}
    for path, value in re.findall(r"^Gooselight\.(\S+) = (.*);$", b"".join(scripts).decode(), re.M):
        *steps, last = (int(s) if s.isdigit() else s for s in re.findall(r"[\w-]+", path))
        place = gooselight
        for step in steps:
            place = place[step]
        if added := re.fullmatch(r"Object\.assign\(.*?, (.*)\)", value):
            place.setdefault(last, {}).update(json.loads(added[1]))
        else:
            place[last] = json.loads(value)
    return gooselight
