"""Make: things to print and to publish, the game on a Pico, and the table's settings."""

from hostsim.studio._routes import Routes
from hostsim.studio.steps.make import _pico, _table, _things

routes = Routes()
routes.all += [*_things.routes.all, *_pico.routes.all, *_table.routes.all]
