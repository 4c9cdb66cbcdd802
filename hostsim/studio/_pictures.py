"""Takes a picture into the folder, and lists those that are there."""

from pathlib import Path

from hostsim.authoring.marking.beginning import safe_stem
from hostsim.errors import BadInput
from hostsim.files.images import check_picture
from hostsim.files.images.picture_file import MAX_PIXELS, opened
from hostsim.studio._forms import PICTURE_SUFFIXES
from hostsim.studio._routes import Call

MOST_SCAN, MOST_PICTURE = 1_000_000_000, 50_000_000  # bytes
LIMITS = {"scan": MOST_SCAN, "picture": MOST_PICTURE, "pixels": MAX_PIXELS}
_SUFFIXES = {"JPEG": ".jpg", "PNG": ".png", "TIFF": ".tif"}


def pictures_in(call: Call) -> list[str]:
    names = call.studio.folder.look().names
    return [name for name in names if name.lower().endswith(PICTURE_SUFFIXES)]


def picture_of(call: Call) -> Path:
    """The one that was uploaded, under a free name, or else the one in the folder that is named."""
    folder, name = call.studio.folder, call.text("name")
    if not isinstance(path := call.sent.get("upload"), Path):
        if name not in pictures_in(call):
            raise BadInput(f"There is no picture called {name:.80} in this folder.")
        check_picture(folder.path / name)
        return folder.path / name
    try:
        with opened(path) as file:
            free = folder.look().free_name(safe_stem(Path(name).stem), _SUFFIXES[file.format or ""])
        check_picture(path := path.rename(folder.path / free))
    except BadInput as error:
        path.unlink()
        raise BadInput(str(error).replace(f"{path}:", f"{name:.80}" or "That file")) from None
    return path
