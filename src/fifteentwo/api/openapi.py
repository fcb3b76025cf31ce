"""The OpenAPI document. `python -m fifteentwo.api.openapi` prints it.

The format has no place for sockets, so their frames are added to its schemas.
"""

import json
import operator
from dataclasses import field, make_dataclass
from functools import reduce
from typing import Annotated, Any, get_args

from fastapi import APIRouter
from fastapi.openapi.utils import get_openapi
from pydantic import BaseModel, Field, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from typing_extensions import TypeAliasType

from fifteentwo.api.answers import Problem
from fifteentwo.api.routes import SUBJECTS
from fifteentwo.api.routes.server import VERSION
from fifteentwo.table.events import Event
from fifteentwo.table.view_types import Described, Frame
from fifteentwo.table.watcher_views import WatchersFrame

_REFERENCE = "#/components/schemas/{model}"


def frame_schemas() -> dict[str, Any]:
    """`Frame`, `WatchersFrame`, and each kind of event with its `seq`."""
    kinds = [
        make_dataclass(
            kind.__name__,
            [("seq", int, field(kw_only=True))],
            bases=(kind,),
            frozen=True,
            namespace={"__doc__": kind.__doc__},
        )
        for kind in get_args(Event)
    ]
    union: Any = Annotated[reduce(operator.or_, kinds), Field(discriminator="kind")]
    event: Any = TypeAliasType("Event", union)
    events = _schema(list[event])
    schemas: dict[str, Any] = events.pop("$defs")
    for kind in (Frame, WatchersFrame):
        frame = schemas[kind.__name__] = _schema(kind)
        del frame["$defs"]  # which the routes have too
        frame["properties"]["events"] = events
    return schemas


def _schema(kind: Any) -> JsonSchemaValue:
    return TypeAdapter(kind).json_schema(
        ref_template=_REFERENCE, schema_generator=_AllRequired, mode="serialization"
    )


class _AllRequired(GenerateJsonSchema):
    """A field with a default is still always sent."""

    def field_is_required(self, field: object, total: bool) -> bool:
        return True


def _read_fields_texts() -> None:
    """Pydantic parses a class anew for each route that uses it. At the start, that would cost a second."""
    Described.__pydantic_config__["use_attribute_docstrings"] = True
    for model in BaseModel.__subclasses__():  # which, unlike dataclasses, keep their first schemas
        if model.__module__.startswith("fifteentwo."):
            model.model_rebuild(force=True)


def document() -> dict[str, Any]:
    _read_fields_texts()
    refused = {"model": Problem, "description": "Refused; `message` says why."}
    router = APIRouter()
    for name, subject in SUBJECTS.items():
        router.include_router(subject.router, tags=[name], responses={"4XX": refused, 503: refused})
    tags = [{"name": name, "description": subject.__doc__} for name, subject in SUBJECTS.items()]
    described = get_openapi(title="Fifteen Two", version=VERSION, routes=router.routes, tags=tags)
    schemas = described["components"]["schemas"]
    schemas |= frame_schemas()
    for name in ("GameReview", "ChoicePuzzle"):
        schemas[name]["properties"]["events"] = schemas["Frame"]["properties"]["events"]
    described["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    described["security"] = [{"token": []}, {}]
    return described


if __name__ == "__main__":
    print(json.dumps(document(), indent=1))
