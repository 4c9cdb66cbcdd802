"""PDF pages: paper sizes, the document, and the ruler that proves its scale."""

import io
import re
from collections.abc import Callable
from pathlib import Path

from PIL import Image
from reportlab.pdfbase.pdfdoc import PDFString

from hostsim.drawing.box import Box
from hostsim.drawing.lettering import Style, centre, write
from hostsim.drawing.palette import GUIDE
from hostsim.drawing.plate import Plate
from hostsim.errors import BadInput, nearest

Paper = tuple[float, float]  # upright, in mm
PAPERS = {
    "a0": (841.0, 1189.0),
    "a1": (594.0, 841.0),
    "a2": (420.0, 594.0),
    "a3": (297.0, 420.0),
    "a4": (210.0, 297.0),
    "a5": (148.0, 210.0),
    "letter": (215.9, 279.4),
    "tabloid": (279.4, 431.8),
}
WHOLE = "whole"  # in place of a paper: one page, as large as the sheet needs
LONGEST_PAGE = 5000  # mm. PDF readers refuse a page of over 200 inches
RULER = 100  # mm
RULER_PAGE = 210  # the shortest edge of a page along which the ruler and its words fit
AUTHOR = "Gooselight"

_SIDE = r"(\d+(?:[.,]\d{1,2})?)(?:[mc]m)?"
_MEASURED = re.compile(rf"{_SIDE}(?:[x\N{{MULTIPLICATION SIGN}}*]|by){_SIDE}")
_LARGEST_TO_READ = 297, 432  # holds both A3 and tabloid


def is_whole(name: str) -> bool:
    return name.strip().lower() == WHOLE


def paper_size(name: str) -> Paper:
    """By its name, or from its sides in millimetres, in either order."""
    typed = "".join(name.lower().split())
    if typed in PAPERS:
        return PAPERS[typed]
    if typed == WHOLE:
        raise BadInput(
            f"The paper {WHOLE!r} is only for `print`. Name a paper, such as a4, or give its "
            "size in millimetres, such as 600x450."
        )
    measured = _MEASURED.fullmatch(typed)
    if not measured or ("cm" in typed and "mm" in typed):
        raise BadInput(
            f"There is no paper called {name[:40]!r}. {nearest(typed, PAPERS)} You can also give "
            "a size in millimetres, such as 600x450."
        )
    unit = 10 if "cm" in typed else 1
    short, long = sorted(unit * float(side.replace(",", ".")) for side in measured.groups())
    if not holds((short, long), PAPERS["a5"]):
        raise BadInput(
            f"Paper of {short:g} x {long:g} mm is too small. Give its size in millimetres: "
            "148x210 or more."
        )
    if long > LONGEST_PAGE:
        raise BadInput(
            f"Paper of {short:g} x {long:g} mm is too large for a PDF. Give its size in "
            f"millimetres, with no side over {LONGEST_PAGE}."
        )
    return short, long


def holds(paper: Paper, other: Paper) -> bool:
    return paper[0] >= other[0] and paper[1] >= other[1]


def reading_size(paper: Paper) -> Paper:
    """For pages that are held in the hand: `paper` itself, unless it is larger than A3."""
    if holds(_LARGEST_TO_READ, paper):
        return paper
    return next(PAPERS[name] for name in ("a3", "a4", "a5") if holds(paper, PAPERS[name]))


def document(title: str, draw: Callable[[Plate], None], language: str = "en") -> bytes:
    """A PDF of the pages that `draw` makes, which asks not to be scaled in printing."""
    pdf = io.BytesIO()
    plate = Plate(pdf)
    plate.setTitle(title)
    plate.setAuthor(AUTHOR)
    plate.setCatalogEntry("Lang", PDFString(language))
    plate.setViewerPreference("PrintScaling", "None")
    draw(plate)
    plate.save()
    return pdf.getvalue()


def is_own_pdf(path: Path, bookmarked: bool = False) -> bool:
    """Whether `document` made it. A viewer that saves notes into a PDF adds a second ending."""
    pdf = path.read_bytes()
    is_ours = f"/Author ({AUTHOR}) /CreationDate".encode() in pdf and pdf.count(b"\n%%EOF") == 1
    return is_ours and (b"/Type /Outlines" in pdf) == bookmarked


def picture_facts(path: Path) -> dict[str, object]:
    """Its "size" and its "Software", by which a command knows its own. Empty if no picture."""
    try:
        with Image.open(path) as image:
            return {"size": image.size, "Software": image.info.get("Software")}
    except (OSError, Image.DecompressionBombError):
        return {}


def draw_ruler(plate: Plate, label: str, cut: str = "on the blue line") -> None:
    """Fill the band below the origin, within the 198 mm that A4 allows."""
    left, base = -97, 9.0
    plate.setStrokeColorRGB(*GUIDE)
    plate.setLineWidth(0.15)
    heights = [3 if i % 10 == 0 else 2 if i % 5 == 0 else 1.2 for i in range(RULER + 1)]
    ticks = [(left + i, base, left + i, base - height) for i, height in enumerate(heights)]
    plate.lines([(left, base, left + RULER, base), *ticks])
    for i in range(0, RULER + 1, 10):
        write(plate, left + i, base + 2.5, str(i), Style(2.6))
    advice = f"Print at actual size: this ruler must measure {RULER} mm. Cut {cut}."
    centre(plate, Box(7, 8, 91, 3.6), advice, Style(3, italic=True))
    centre(plate, Box(7, 4.2, 91, 3.8), label, Style(3.2, bold=True))
