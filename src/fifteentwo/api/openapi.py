"""The OpenAPI document. `python -m fifteentwo.api.openapi` prints it."""

import json
from typing import Any

from fastapi import APIRouter
from fastapi.openapi.utils import get_openapi

from fifteentwo.api.answers import Problem
from fifteentwo.api.frames import frame_schemas
from fifteentwo.api.routes import ROUTES
from fifteentwo.api.routes.server import VERSION


def document() -> dict[str, Any]:
    refused = {"model": Problem, "description": "Refused; `message` says why."}
    router = APIRouter()
    router.include_router(APIRouter(routes=ROUTES), responses={"4XX": refused, 503: refused})
    described = get_openapi(title="Fifteen Two", version=VERSION, routes=router.routes)
    schemas = described["components"]["schemas"]
    schemas |= frame_schemas()
    schemas["GameReview"]["properties"]["events"] = schemas["Frame"]["properties"]["events"]
    described["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    described["security"] = [{"token": []}, {}]
    return described


if __name__ == "__main__":
    print(json.dumps(document(), indent=1))
