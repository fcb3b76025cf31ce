"""What a socket sends: events as the rules and the club define them, each with its number."""

import operator
from collections.abc import Iterable
from dataclasses import field, make_dataclass
from functools import reduce
from typing import Annotated, Any, get_args

from pydantic import Field, create_model
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import to_json, to_jsonable_python
from typing_extensions import TypeAliasType

from fifteentwo.api.answers import TableView
from fifteentwo.club.events import Event


def frame(events: Iterable[tuple[int, Event]], view: bytes) -> str:
    return (b'{"events":%s,"view":%s}' % (to_json(numbered(events)), view)).decode()


def numbered(events: Iterable[tuple[int, Event]]) -> list[dict[str, object]]:
    return [{"seq": seq, **to_jsonable_python(event)} for seq, event in events]


def frame_schemas() -> dict[str, Any]:
    """`Frame` and all that it refers to, for the OpenAPI document, which has no place for sockets."""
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
    model = create_model("Frame", events=list[event], view=TableView)
    schema = model.model_json_schema(
        ref_template="#/components/schemas/{model}", schema_generator=_AllRequired, mode="serialization"
    )
    return {**schema.pop("$defs"), "Frame": schema}


class _AllRequired(GenerateJsonSchema):
    """A field with a default is still always sent."""

    def field_is_required(self, field: object, total: bool) -> bool:
        return True
