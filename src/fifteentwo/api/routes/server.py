"""Facts about the server. They need no sign-in."""

import subprocess
import sys
from copy import copy
from functools import cache, lru_cache
from importlib.metadata import version
from io import BytesIO

import segno
from fastapi import APIRouter, Response

from fifteentwo.api import answers, views
from fifteentwo.api.addresses import SWITCH_HOST, Site
from fifteentwo.api.visits import Visiting
from fifteentwo.bots.levels import LEVELS
from fifteentwo.server import limits
from fifteentwo.server.analysis.coaching import CALCULATORS
from fifteentwo.server.workers import WorkQueue
from fifteentwo.table.chat import phrases
from fifteentwo.table.errors import MissingError
from fifteentwo.text import _

router = APIRouter()
VERSION = version("fifteentwo")
_SVG = "image/svg+xml"
_DESCRIBING = WorkQueue("openapi")


@router.get("/healthz")
@router.api_route("/healthz", methods=["HEAD", "POST"], include_in_schema=False)  # as monitors ask
async def health(visit: Visiting) -> answers.Health:
    """Answers 200 when the server can serve. `HEAD` and `POST` do the same.

    It answers 503 while moves cannot be stored, or once a write has hung for 5 seconds.
    """
    if failure := visit.server.database.failure:
        raise copy(failure)
    return answers.Health(ok=True)


@router.get("/api/server")
async def server(visit: Visiting) -> answers.ServerInfo:
    """Gives the version, the bots' levels, the set phrases of chat, and the server's address.

    `phones` is the switch behind "Let phones join". From one of its `pages` it takes `POST /open` and
    `POST /close`, and answers 204. Opening can fail with 409 `no-network`, or `blocked` by the system.
    """
    site = visit.site
    return answers.ServerInfo(
        version=VERSION, levels=list(LEVELS), phrases=phrases(), address=site.address(), phones=_switch(site)
    )


def _switch(site: Site) -> answers.PhoneSwitch | None:
    if site.phones.switch_port is None:
        return None
    url = f"http://{SWITCH_HOST}:{site.phones.switch_port}"
    return answers.PhoneSwitch(url=url, pages=site.own_origins, open=site.phones.listening is not None)


@router.api_route("/api/openapi.json", methods=["GET", "HEAD"], include_in_schema=False)
async def openapi() -> Response:
    return Response(await _DESCRIBING.do(_openapi_document), media_type="application/json")


@cache
def _openapi_document() -> bytes:
    """In this process, making it would stop every table for seconds, and rebuild models that are in use."""
    return subprocess.check_output([sys.executable, "-P", "-m", "fifteentwo.api.openapi"])


@router.get("/api/qr.svg", response_class=Response, responses={200: {"content": {_SVG: {}}}})
async def qr_code(
    visit: Visiting, table: str | None = None, watch: str | None = None, night: str | None = None
) -> Response:
    """Draws the server's address, or the link of a table, a watch token or a club night, as a QR code.

    Refusals: 404 `no-address`.
    """
    visit.spend(limits.CALCULATIONS)
    link = visit.site.address()
    if table is not None:
        link = views.invitation(link, (await visit.server.live.get(table)).table.id)
    elif watch is not None:
        seen = (await visit.server.watching.find(watch)).table
        link = link and link + visit.server.watching.path(seen.id, seen.watch_link)
    elif night is not None:
        link = link and f"{link}/night/{(await visit.server.nights.get(night)).night.id}"
    if link is None:
        raise MissingError(
            "no-address", _("Only this computer can open the game, until you let phones join.")
        )
    return Response(await CALCULATORS.do(_drawn, link), media_type=_SVG)


@lru_cache(maxsize=64)
def _drawn(link: str) -> bytes:
    picture = BytesIO()
    segno.make_qr(link).save(picture, kind="svg", light="#fff", omitsize=True, xmldecl=False)
    return picture.getvalue()
