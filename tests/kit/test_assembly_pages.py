"""The pictures of the case, its manual, and the templates for a knife."""

from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from PIL import Image
from shapely import Point, affinity, box

from hostsim.drawing.box import Box
from hostsim.drawing.pages import PAPERS, document
from hostsim.drawing.palette import INK
from hostsim.files.table import contents
from hostsim.files.table.model import TableFile
from hostsim.kit.case import build_case
from hostsim.kit.case.parts import Case, Material, Part, Placement, Step
from hostsim.kit.cutting import pictures
from hostsim.kit.cutting._scene import View, render_scene
from hostsim.kit.cutting._words import alike, numbers
from hostsim.kit.cutting.manual import draw_manual
from hostsim.kit.cutting.pictures import bodies_of
from hostsim.kit.cutting.templates import draw_knife_templates
from hostsim.kit.sequence import sequence
from hostsim.kit.sequence.tasks import paragraphs
from tests.support.pdf_reading import read_pages, tiles

CARD = Material("Card", 2)
FLAT = Placement((0, 0, 0))
ROOM = Box(0, 0, 60, 60)
TEMPLATE_TINT = (250, 243, 223)


def body(outline, placement=FLAT):
    return bodies_of(Part(1, "", CARD, outline, placement))[0]


def pages_of(draw, tmp_path, paper="a4", **given):
    path = tmp_path / "pages.pdf"
    path.write_bytes(document("", partial(draw, paper=PAPERS[paper], **given)))
    return read_pages(path)


def owner(scene, *place):
    return scene.owner_at(*scene.on_page(np.array(place)))


def test_slats_that_cross_each_hide_the_other():
    along = body(box(-50, 0, 50, 30), Placement((0, 1, 0), (1, 0, 0), (0, 0, 1)))
    across = body(box(-50, 0, 50, 30), Placement((-1, 0, 0), (0, 1, 0), (0, 0, 1)))
    scene = render_scene([along, across], View(45, 20), ROOM)

    assert owner(scene, 10, -1, 15) == 0  # in front of the far half of the other
    assert owner(scene, 1, -10, 15) == 1
    assert owner(scene, -10, -1, 15) == 1


@pytest.mark.parametrize(("clear", "share"), [(False, 0.25), (True, 1)])
def test_an_edge_shows_only_through_a_window_or_a_clear_cover(clear, share):
    slat = body(box(-40, -5, 40, 5))
    lid = body(box(-50, -50, 50, 50) - box(-11.25, -20, 11.25, 20), Placement((0, 0, 9)))
    scene = render_scene([slat, lid._replace(clear=clear, faded=True)], View(0, 90), ROOM)
    lines = scene.lines[INK]

    drawn = np.hypot(*(lines[:, 2:] - lines[:, :2]).T).sum()
    assert drawn == pytest.approx(share * 180 * 0.6, rel=0.03)


def test_templates_are_true_size_and_give_a_shape_once_with_its_count(tmp_path):
    slat = box(0, 0, 150, 20) - box(70, 10, 73, 20)
    outlines = [slat, affinity.rotate(slat, 180), slat, box(0, 0, 400, 300)]
    outlines.append(box(0, 0, 330, 240) - Point(30, 30).buffer(2))
    names = ["Slat", "Slat", "Slat", "Cover", "Base"]
    parts = [Part(n + 1, names[n], CARD, each, FLAT) for n, each in enumerate(outlines)]
    case = Case((Step("", "", tuple(parts)),))
    first, *rest = pages_of(draw_knife_templates, tmp_path, "letter", case=case)

    assert "1-3 Slat 3 Card, 2 mm 150 × 20 mm No." in first.text
    assert "4 Cover 1 Card, 2 mm 400 × 300 mm Measure it" in first.text
    assert tiles(rest) == rest and len(rest) == 2
    assert all(page.ruler_length == pytest.approx(100, abs=0.4) for page in rest)
    shapes = [mark for page in rest for mark in page.marks if mark.fill == TEMPLATE_TINT]
    sizes = sorted(sorted((round(m.width, 1), round(m.height, 1))) for m in shapes)
    assert sizes == [[20, 150], [240, 330], [240, 330]]  # the base on each of its pages
    assert sum("1-3. Slat: cut 3 from Card, 2 mm" in page.text for page in rest) == 1


@pytest.mark.slow
def test_the_manual_says_each_step_and_points_at_every_part(tmp_path, monkeypatch):
    monkeypatch.setattr(pictures, "render_sheet", lambda *_: Image.new("RGB", (3, 2)))  # slow
    table = TableFile()
    found, whole = contents(table), build_case(table)
    # Walls, slats, the panel and its display.
    case = replace(whole, steps=whole.steps[:1] + whole.steps[-6:-3])
    pages = pages_of(draw_manual, tmp_path, case=case, sheets=[], found=found)
    text = " ".join(page.text for page in pages)
    tasks = [task for task in sequence(found, case) if task.step]

    assert f"Begin with steps 1 to {tasks[0].number - 1}, in guide.pdf" in text
    for task, following in zip(tasks, [*tasks[1:], None], strict=True):
        text = text[text.index(f"{task.number} {task.title}") :]
        shown = text[: text.index(f"{following.number} {following.title}") if following else None]
        assert all(words in shown for words in paragraphs(task.acts))
        assert not task.check or task.check.words in shown
        step, shown = task.step, shown.split()
        for part in (part for group in alike(step.parts) for part in (group[0], group[-1])):
            assert shown.count(str(part.number)) >= 2, part.name  # in the key and on the picture


def test_numbers_are_given_in_runs():
    parts = [Part(n, "", CARD, box(0, 0, 1, 1), FLAT) for n in (9, 1, 2, 5, 6, 7)]
    assert numbers(parts) == "1, 2, 5-7, 9"
