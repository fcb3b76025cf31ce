"""The routes, a module for each subject."""

from fastapi import APIRouter

from fifteentwo.api.answers import Problem
from fifteentwo.api.routes import live, players, queue, server, tables

_REFUSED = {"model": Problem, "description": "Refused; `message` says why."}

router = APIRouter(responses={"4XX": _REFUSED, 503: _REFUSED})
for _subject in (server, players, tables, live, queue):
    router.include_router(_subject.router)
