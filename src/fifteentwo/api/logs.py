"""The server's log: faults and outages, on standard error. Nothing that a player sent or holds goes in it."""

import logging
from typing import Any

from fifteentwo.club import faults


class _Formatter(logging.Formatter):
    def formatException(self, ei: Any) -> str:  # noqa: N802
        return faults.told(ei[1])


def keep_log() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("uvicorn.error").setLevel(logging.ERROR)  # its warnings are of strangers' bad requests
