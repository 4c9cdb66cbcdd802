"""MicroPython's WebAssembly build, as one classic script that asks for no other file."""

from base64 import b64encode
from importlib import metadata
from pathlib import Path

from hostsim.errors import BadInput
from hostsim.web._npm import Package
from hostsim.web._scripts import script_setting

MICROPYTHON = Package(
    "MicroPython for the browser",
    "@micropython/micropython-webassembly-pyscript",
    "1.27.0",
    "sha512-DnXx4EqxgkeaFESrS3uKrL7mLMk4mRTd0mMzaOd3HUSiZUOAE7t11uLnjf3ftF87N2xm4knHnWEKcVK4IYIUDA==",
)

_EDITS = {
    "export default _createMicroPythonModule;": "",
    "export async function loadMicroPython(": "async function loadMicroPython(",
    # Given the bytes, Emscripten fetches nothing, and so never needs the script's own address.
    "let Module={locateFile:": "let Module={wasmBinary:options.wasmBinary,locateFile:",
    "import.meta.url": "location.href",
}
# The module awaits at its top level, which a classic script may do only within a function.
_LOADER = """async (options) => {{
{module}
const wasmText = atob("{wasm}");
const wasmBytes = new Uint8Array(wasmText.length);
for (let at = 0; at < wasmText.length; at++) wasmBytes[at] = wasmText.charCodeAt(at);
return loadMicroPython({{ ...options, wasmBinary: wasmBytes }});
}}"""


def runtime_files() -> dict[str, bytes]:
    module, wasm = MICROPYTHON.read("micropython.mjs", "micropython.wasm")
    return {
        "runtime.js": classic_script(module.decode(), wasm),
        "licenses/micropython.txt": _licence(),
    }


def classic_script(module: str, wasm: bytes) -> bytes:
    """It defines `Gooselight.loadMicroPython(options)`."""
    for old, new in _EDITS.items():
        if old not in module:
            raise BadInput(
                f"{MICROPYTHON.spec}: micropython.mjs lacks `{old}`, so it cannot be made a "
                "classic script. Bring the edits in hostsim/web/_runtime.py up to that version."
            )
        module = module.replace(old, new)
    loader = _LOADER.format(module=module, wasm=b64encode(wasm).decode())
    return script_setting("loadMicroPython", loader)


def _licence() -> bytes:
    """The npm package names its licence but has no copy. mpremote is of the same project."""
    copy = next(file for file in metadata.files("mpremote") or () if file.name == "LICENSE")
    heading = f"runtime.js holds MicroPython, from the npm package {MICROPYTHON.spec}.\n\n"
    return heading.encode() + Path(copy.locate()).read_bytes()
