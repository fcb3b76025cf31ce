"""The routes, a module for each subject."""

from fifteentwo.api.routes import live, players, queue, server, tables

# One flat list, the busiest first: FastAPI matches a request again at each level of included routers.
ROUTES = [route for subject in (tables, live, queue, players, server) for route in subject.router.routes]
