"""A small scan, and marks on it."""

import io
import tomllib

from PIL import Image

TRACK = [[0.1, 0.8], [0.3, 0.8], [0.5, 0.8], [0.7, 0.8], [0.9, 0.5], [0.7, 0.2], [0.5, 0.2]]
RULES = '# Ours\nformat = 1\ntitle = "Ours"   # for now\nlast = 6\ndice = [6]\n'


def picture(size=(300, 200), form="PNG", **options):
    Image.new("RGB", size, (240, 230, 200)).save(file := io.BytesIO(), form, **options)
    return file.getvalue()


def written(tab, name=None):
    return tomllib.loads(tab.text(name or tab.studio.board_name))


def mark(tab, *centres, **sent):
    for centre in centres:
        tab.do("/board/mark", verb="add", centre=centre, **sent)


def begin_scan(tab, like=""):
    status, text, _ = tab.ask("PUT", f"/begin/scan?name=scan.png&like={like}", picture())
    assert status == 200, text
