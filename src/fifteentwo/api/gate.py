"""What every request passes before it reaches a route, and the headers that every answer carries."""

import re

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fifteentwo.api.problems import Failure
from fifteentwo.api.site import Site

MAX_BODY = 16_000
MAX_DEPTH = 8

_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; style-src 'self'; style-src-attr 'unsafe-inline'; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_PAGE_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
]
_API_HEADERS = [(b"cache-control", b"no-store"), (b"x-content-type-options", b"nosniff")]
_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[][{}]', re.DOTALL)

_WRONG_HOST = Failure(
    400,
    "wrong-host",
    "This server does not go by that address. Whoever runs it can add it with --public-url.",
)
_TOO_LARGE = Failure(413, "too-large", f"The request is larger than the limit of {MAX_BODY:,} bytes.")
_TOO_DEEP = Failure(422, "bad-value", f"The request is nested deeper than the limit of {MAX_DEPTH}.")


class Gate:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan" and not self._site.answers_to(Headers(scope=scope).get("host", "")):
            await _WRONG_HOST.response()(scope, receive, send)
        elif scope["type"] != "http":
            await self._app(scope, receive, send)
        elif isinstance(body := await _read_body(Headers(scope=scope), receive), Failure):
            await body.response()(scope, receive, send)
        else:
            await self._pass_on(scope, body, receive, send)

    async def _pass_on(self, scope: Scope, body: bytes, receive: Receive, send: Send) -> None:
        unread = [{"type": "http.request", "body": body}]
        added = _API_HEADERS if scope["path"].startswith("/api/") else _PAGE_HEADERS

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *added]
            await send(message)

        await self._app(scope, receive_again, send_with_headers)


async def _read_body(headers: Headers, receive: Receive) -> bytes | Failure:
    if int(headers.get("content-length", 0)) > MAX_BODY:
        return _TOO_LARGE
    body, more = b"", True
    while more:
        message = await receive()
        if message["type"] == "http.disconnect":
            return Failure(400, "bad-value", "The request was cut short.")
        body, more = body + message.get("body", b""), message.get("more_body", False)
        if len(body) > MAX_BODY:
            return _TOO_LARGE
    return _TOO_DEEP if _too_deep(body) else body


def _too_deep(body: bytes) -> bool:
    if body.count(b"[") + body.count(b"{") <= MAX_DEPTH:
        return False
    depth = 0
    for token in _STRING_OR_BRACKET.findall(body):
        depth += (token in (b"[", b"{")) - (token in (b"]", b"}"))
        if depth > MAX_DEPTH:
            return True
    return False
