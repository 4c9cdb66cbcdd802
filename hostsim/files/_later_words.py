"""The word keys that the first release lacked, and what a translation made for it shows instead.

Each maps to a text made only of that translation's own, named in <angles>. An empty one leaves the
line out. So a translation that was whole stays whole, with no English in it.
"""

import re
from collections.abc import Callable

STAND_INS: dict[str, str] = {
    "test_paper": "",
}


def stand_in(key: str, text_of: Callable[[str], str]) -> str:
    return re.sub(r"<(\w+)>", lambda found: text_of(found[1]), STAND_INS[key])
