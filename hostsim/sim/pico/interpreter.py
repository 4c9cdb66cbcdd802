"""Runs a drive's Python with modules of its own, so that no stand-in ever reaches the host."""

import __future__

import array
import binascii
import builtins
import errno
import io
import json
import struct
from collections.abc import Mapping, Sequence
from functools import cache, partial
from types import CodeType, ModuleType

from hostsim.sim.pico.standins.modules import Module

# Built-in modules that behave the same on the host, or that have nothing to do there.
_COMMON: dict[str, object] = {
    "__future__": __future__,
    "array": Module(array=array.array),
    "binascii": Module(crc32=binascii.crc32),
    "errno": errno,
    "gc": Module(collect=lambda: None, mem_free=lambda: 170_000),
    "json": Module(load=json.load, loads=json.loads, dumps=partial(json.dumps, ensure_ascii=False)),
    "micropython": Module(const=lambda value: value),
    "struct": struct,
}


@cache
def _compiled(source: bytes, path: str) -> CodeType:
    # CircuitPython never evaluates an annotation, and Adafruit's libraries rely on that.
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(source, f"CIRCUITPY/{path}", "exec", flags, dont_inherit=True)
    return code


class Interpreter:
    """One run of CircuitPython's virtual machine."""

    def __init__(self, files: Mapping[str, bytes], built_in: Mapping[str, object]) -> None:
        self._files = files
        self.main = ModuleType("__main__")  # the globals of the file that it runs
        self.modules: dict[str, object] = {**_COMMON, **built_in}
        circuitpython = Module(name="circuitpython", version=(10, 2, 1))
        self.modules["sys"] = Module(implementation=circuitpython, modules=self.modules)
        self._builtins = vars(builtins) | {"__import__": self._import, "open": self._open}

    def run(self, path: str) -> None:
        self._execute(self.main, path)

    def _execute(self, module: ModuleType, path: str) -> None:
        vars(module)["__builtins__"] = self._builtins
        exec(_compiled(self._files[path], path), vars(module))

    def _open(self, path: str, mode: str = "r") -> io.BytesIO:
        if mode != "rb":
            raise OSError(errno.EROFS, "Read-only filesystem")
        if path.lstrip("/") not in self._files:
            raise OSError(errno.ENOENT, "No such file/directory", path)
        return io.BytesIO(self._files[path.lstrip("/")])

    def _import(
        self,
        name: str,
        _globals: object = None,
        _locals: object = None,
        fromlist: Sequence[str] | None = (),
        _level: int = 0,
    ) -> object:
        module = self._load(name)
        for child in fromlist or ():
            if not hasattr(module, child):
                self._load(f"{name}.{child}")
        return module if fromlist else self._load(name.partition(".")[0])

    def _load(self, name: str) -> object:
        package, _, child = name.rpartition(".")
        parent = self._load(package) if package else None
        if name not in self.modules:
            stem = "lib/" + name.replace(".", "/")
            path = next((p for p in (f"{stem}/__init__.py", f"{stem}.py") if p in self._files), "")
            if not path:
                raise ImportError(f"no module named '{name}'")
            module = self.modules[name] = ModuleType(name)
            try:
                self._execute(module, path)
            except Exception:
                del self.modules[name]
                raise
            if parent:
                setattr(parent, child, module)
        return self.modules[name]
