"""Write: the squares' texts, the object's, and their translations."""

from hostsim.studio._routes import Routes
from hostsim.studio.steps.write import _display, _object, _squares, _translate, _workbook

routes = Routes()
routes.all = [
    route
    for part in (_squares, _object, _translate, _workbook, _display)
    for route in part.routes.all
]
