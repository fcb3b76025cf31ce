"""The routes, a module for each subject."""

from fifteentwo.api.routes import (
    alerts,
    calculators,
    clubs,
    games,
    history,
    nights,
    players,
    queue,
    ratings,
    server,
    tables,
    watching,
)

# One flat list: FastAPI matches a request again at each level of included routers.
_SUBJECTS = (
    server,
    tables,
    watching,
    queue,
    players,
    games,
    history,
    ratings,
    calculators,
    alerts,
    nights,
    clubs,
)
ROUTES = [route for subject in _SUBJECTS for route in subject.router.routes]
