"""Data as classic scripts, which are all that a page on disk may load."""

import json
from collections.abc import Mapping
from hashlib import sha256


def script_setting(name: str, expression: str) -> bytes:
    """A script that sets `Gooselight[name]`."""
    return script_settings({name: expression})


def script_settings(expressions: Mapping[str, str]) -> bytes:
    """By their paths from `Gooselight`."""
    lines = ['"use strict";', "globalThis.Gooselight ??= {};"]
    lines += [f"Gooselight.{path} = {expression};" for path, expression in expressions.items()]
    return "".join(f"{line}\n" for line in lines).encode()


def literal(value: object) -> str:
    """In ASCII and with no `<`, so that it means the same however it is served or pasted."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def versioned(path: str, content: bytes) -> str:
    """An address that changes with the content, so that no cache can serve an earlier one."""
    return f"{path}?v={sha256(content).hexdigest()[:10]}"
