"""The PDF canvas that everything is drawn on."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import BinaryIO

from PIL.Image import Image
from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import PDFObject
from reportlab.pdfgen.canvas import Canvas

from hostsim.drawing.box import CELL, Box
from hostsim.drawing.engraver import Pen, Picture
from hostsim.drawing.fonts import font

# Wrapping streams in ASCII85 makes a PDF a quarter larger, and takes longer than drawing it.
rl_config.useA85 = 0


class Plate(Canvas):
    """The same drawing always gives the same bytes, and names no font that it does not embed.

    `pixel` is the size of a screen's pixel in drawing units, or 0 for paper.
    """

    def __init__(self, file: BinaryIO, pixel: float = 0) -> None:
        super().__init__(
            file,
            invariant=True,
            pageCompression=not pixel,
            initialFontName=font(),  # type: ignore[arg-type]  # the stubs mistake it for a number
        )
        self.pixel = pixel
        self._pen = Pen
        self._forms: dict[Hashable, str] = {}

    def pen(self) -> Pen:
        return self._pen(self, self.pixel)

    @contextmanager
    def worked(self, pen: type[Pen] | None = None, scale: float = 1) -> Iterator[None]:
        """Draw everything with another kind of pen, in units `scale` times as large."""
        before = self._pen, self.pixel
        self._pen, self.pixel = pen or self._pen, self.pixel / scale
        with self.at(0, 0, scale):
            yield
        self._pen, self.pixel = before

    def begin_page(self, width: float, height: float) -> None:
        """Start a page on which lengths are millimetres from the top left."""
        self.setPageSize((width * mm, height * mm))
        self.transform(mm, 0, 0, -mm, 0, height * mm)

    @contextmanager
    def saved(self) -> Iterator[None]:
        """Colours, lines, clipping and the origin are as they were once the block ends."""
        self.saveState()
        yield
        self.restoreState()

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Iterator[None]:
        """Move the origin, turning clockwise in degrees. Unlike a pen's, this scales lines too."""
        with self.saved():
            self.transform(scale, 0, 0, scale, x, y)
            self.rotate(turn)
            yield

    def image(self, image: Image, box: Box) -> None:
        with self.saved():
            self.transform(box.width, 0, 0, -box.height, box.x, box.bottom)  # its y axis points up
            self.drawImage(ImageReader(image), 0, 0, 1, 1)

    def stamp(self, key: Hashable, picture: Picture, width: float = CELL, scale: float = 1) -> None:
        """Draw a picture, which the document stores once under `key` however often it appears."""
        with self.worked(scale=scale):
            self.stamp_within(key, lambda: picture(self.pen()), Box(0, 0, width, CELL))

    def stamp_within(self, key: Hashable, draw: Callable[[], None], bounds: Box) -> None:
        """The same, for any drawing on this plate."""
        name = self._forms.setdefault((key, self._pen), f"picture{len(self._forms)}")
        if not self.hasForm(name):
            self.beginForm(name, bounds.x, bounds.y, bounds.right, bounds.bottom)
            draw()
            self.endForm()
        self.doForm(name)

    def place(self, key: Hashable, image: PDFObject) -> None:
        """Draw a PDF's image in the unit square. Like a stamp, it is stored once under `key`."""
        name = self._forms.setdefault(key, f"picture{len(self._forms)}")
        if not self.hasForm(name):
            self._doc.addForm(name, image)  # type: ignore[attr-defined]
        self.doForm(name)
