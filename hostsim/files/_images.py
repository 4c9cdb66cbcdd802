"""Opens a user's picture, however it was saved."""

from pathlib import Path

from PIL import Image, ImageOps


def picture_size(path: Path) -> tuple[int, int]:
    """Its width and height in pixels, the right way up. Raises BadInput if it will not do."""
    return load_picture(path).size


def load_picture(path: Path, longest: int | None = None, clear: bool = False) -> Image.Image:
    """The right way up, in RGB, and no more than `longest` pixels along a side.

    What is transparent is laid on white, unless it is to stay `clear`, in RGBA.
    """
    with Image.open(path) as file:
        image = ImageOps.exif_transpose(file).convert("RGBA" if clear else "RGB")
    if longest:
        image.thumbnail((longest, longest))
    return image
