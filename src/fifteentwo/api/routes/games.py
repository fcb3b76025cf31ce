"""Records, reviews and uploads.

A game gets its id when it is won or abandoned, and whoever holds the id can read it. An unknown id is refused
as 404 `no-game`.
"""

import gzip
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from fifteentwo.api.files import FILE_BODY, upload_of
from fifteentwo.api.visits import Visiting
from fifteentwo.progress.files import Uploaded, read_upload
from fifteentwo.progress.games import Past
from fifteentwo.progress.views import GameReview, game_review
from fifteentwo.server import limits
from fifteentwo.server.analysis.reviews import Standing
from fifteentwo.server.progress import games as archive
from fifteentwo.server.workers import WorkQueue
from fifteentwo.store import games

router = APIRouter(prefix="/api/games")
_REVIEWS = WorkQueue("reviews", 200)
_GAME_REVIEW = TypeAdapter(GameReview)


@router.get("/{id}")
async def record(id: str, visit: Visiting, response: Response, download: bool = False) -> dict[str, Any]:
    """Gives the game's record. With `download`, a browser saves it as a file."""
    game = await visit.server.database.read(archive.game, id)
    if download:
        response.headers["Content-Disposition"] = f'attachment; filename="cribbage-{game.id[:8]}.json"'
    return game.record


@router.get("/{id}/review", response_model=GameReview)
async def review(id: str, request: Request, visit: Visiting) -> Response:
    """Asks for the review if need be, and says how it stands. Poll about twice a second.

    Every answer has the game's `events` as a socket would send them, but with all cards shown and `seq`
    counting from 0. A game whose rules are not `coached` is `done` at once, with a null `review`. At most 300
    reviews can be waited for on the whole server.
    """
    player = await visit.player_if_any()
    visit.spend(limits.REVIEW_POLLS)
    game = await visit.server.database.read(archive.game, id)
    standing = await visit.server.reviews.standing(game.id) if game.coached else Standing("done", 1)
    if standing is None:
        visit.spend(limits.REVIEWS)
        standing = await visit.server.reviews.ask(game.id)
    body, headers = await _REVIEWS.do(_review_json, game, standing, player), {}
    if "gzip" in request.headers.get("accept-encoding", ""):
        body, headers = await _REVIEWS.do(gzip.compress, body, 5), {"Content-Encoding": "gzip"}
    return Response(body, headers=headers, media_type="application/json")


@router.post("", openapi_extra=FILE_BODY)
async def upload(request: Request, visit: Visiting) -> Uploaded:
    """Takes a file of records, in any form that `fifteentwo replay` reads, and gives each game an id.

    The same game always gets the same id. One bad record refuses the file, which may have 1 MB and 100 games.
    """
    async with upload_of(request, visit, limits.UPLOADS) as data:
        uploaded, records = await visit.server.uploads.run(read_upload, data, visit.server.secret)
    await visit.server.database.write(games.add_uploads, records)
    return uploaded


def _review_json(game: Past, standing: Standing, player: str | None) -> bytes:
    answer = game_review(game, player, standing.review(), standing.status, standing.progress, standing.ahead)
    return _GAME_REVIEW.dump_json(answer)
