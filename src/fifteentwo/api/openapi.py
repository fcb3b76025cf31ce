"""The OpenAPI document. `python -m fifteentwo.api.openapi` prints it."""

import json
from importlib.metadata import version
from typing import Any

from fastapi.openapi.utils import get_openapi

from fifteentwo.api.frames import frame_schemas
from fifteentwo.api.routes import router


def document() -> dict[str, Any]:
    described = get_openapi(title="Fifteen Two", version=version("fifteentwo"), routes=router.routes)
    described["components"]["schemas"] |= frame_schemas()
    return described


if __name__ == "__main__":
    print(json.dumps(document(), indent=1))
