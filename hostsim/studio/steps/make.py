from typing import Any

from hostsim.studio._routes import Call, Routes

routes = Routes()


@routes.page("/make")
def page(call: Call) -> dict[str, Any]:
    return {}
