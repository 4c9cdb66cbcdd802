"""Gives each module's private names the same few short ones.

A Pico keeps every name that it has loaded, for ever, and searches them all at each import.
"""

import ast
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from string import ascii_letters

_PRIVATE = re.compile(r"\b_[A-Za-z]\w*")
_SHORT = ["_" + "".join(each) for size in (1, 2) for each in product(ascii_letters, repeat=size)]


def with_short_names(sources: Sequence[bytes]) -> list[bytes]:
    """No line moves. A name is left as it is if another module might use it."""
    shared = frozenset(name for source in sources for name in _maybe_shared(source))
    return [_shortened(source, shared) for source in sources]


@lru_cache(maxsize=512)
def _maybe_shared(source: bytes) -> set[str]:
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    shared: set[str] = set()
    for node in nodes:
        match node:
            case ast.Attribute(value=ast.Name("self")):
                pass
            case ast.Attribute(attr=text) | ast.alias(name=text) | ast.keyword(arg=str(text)):
                shared.update(_PRIVATE.findall(text))
            case ast.ImportFrom(module=str(text)):
                shared.update(_PRIVATE.findall(text))
            case ast.Constant(value=str() | bytes() as value) if node not in docstrings:
                shared.update(_PRIVATE.findall(str(value)))
            case ast.ClassDef(bases=[_, *_]):  # it may use or replace its base's members
                shared.update(_PRIVATE.findall(ast.unparse(node)))
    return shared


@lru_cache(maxsize=512)
def _shortened(source: bytes, shared: frozenset[str]) -> bytes:
    text = source.decode()
    own = (name for name in dict.fromkeys(_PRIVATE.findall(text)) if name not in shared)
    short = dict(zip(own, (name for name in _SHORT if name not in shared), strict=False))
    return _PRIVATE.sub(lambda found: short.get(found[0], found[0]), text).encode()
