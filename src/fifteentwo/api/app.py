"""The application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from fifteentwo.api.addresses import Site
from fifteentwo.api.express import Express
from fifteentwo.api.idempotency import Idempotency
from fifteentwo.api.problems import explain_failures
from fifteentwo.api.request_checks import RequestChecks
from fifteentwo.api.routes import ROUTES
from fifteentwo.api.static_files import Pages
from fifteentwo.client import CLIENT
from fifteentwo.server.clock import Timings
from fifteentwo.server.limits import Limits
from fifteentwo.server.server import open_server
from fifteentwo.store.database import Database
from fifteentwo.table.shuffler import Shuffler


def make_app(
    database: Database,
    site: Site,
    timings: Timings,
    limits: Limits,
    shuffler: Shuffler | None = None,
    client: Path = CLIENT,
) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, object]]:
        async with open_server(
            database, timings, limits, shuffler or Shuffler(), site.push_services
        ) as server:
            yield {"server": server, "site": site}

    app = FastAPI(
        lifespan=lifespan,
        openapi_url=None,  # it has a route. FastAPI's pages for it would load scripts from another host
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.router.routes += ROUTES
    app.router.default = Pages(client)
    explain_failures(app)
    return RequestChecks(Express(_compressing_nights(Idempotency(app))), site, limits)


def _compressing_nights(app: ASGIApp) -> ASGIApp:
    """A hall of phones polls these. A table's view is left whole, or its length could tell its cards."""
    compressing = GZipMiddleware(app, compresslevel=5)

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        large = scope.get("path", "").startswith(("/api/nights/", "/api/clubs/"))
        await (compressing if large else app)(scope, receive, send)

    return answer
