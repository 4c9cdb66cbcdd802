"""Try: the game is played from any square, and its odds follow each edit."""

from hostsim.studio._routes import Routes
from hostsim.studio.steps.trial import odds, playing

routes = Routes()
routes.all = [*playing.routes.all, *odds.routes.all]
