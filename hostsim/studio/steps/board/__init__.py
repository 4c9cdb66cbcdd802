"""Board: a drawn board's length and look, or the marks on a scan."""

from typing import Any

from hostsim.authoring.marking import length
from hostsim.studio._pictures import LIMITS, pictures_in
from hostsim.studio._routes import Call, Routes
from hostsim.studio.steps.board import _drawn, _marking, _shape

routes = Routes()
routes.all += [*_drawn.routes.all, *_marking.routes.all, *_shape.routes.all]


@routes.page("/board")
def page(call: Call) -> dict[str, Any]:
    exhibit = call.exhibit
    shared = {"limits": LIMITS, "pictures": pictures_in(call), "stranded": length.stranded(exhibit)}
    return shared | (_marking.values(call) if exhibit.board.scan else _drawn.values(call))
