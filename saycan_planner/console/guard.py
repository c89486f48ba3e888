"""Keeps other web sites from commanding the robot, or watching it, through the user's browser."""

import re
from collections.abc import Awaitable, Callable

from fastapi import Request, Response
from fastapi.responses import JSONResponse

MAX_BODY = 64_000  # bytes
# Any port, for the sake of an SSH tunnel. Another name is a site that has pointed its own at us.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; form-action 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


async def guard(request: Request, call_next: Callable[[Request], Awaitable[Response]]) -> Response:
    response = _refusal(request) or await call_next(request)
    response.headers.update(_HEADERS)
    return response


def _refusal(request: Request) -> Response | None:
    headers, host = request.headers, request.headers.get("host", "")
    if not _OWN_HOST.fullmatch(host):
        return JSONResponse({"detail": "the console answers only at 127.0.0.1 or localhost"}, 403)
    if request.method in ("GET", "HEAD"):
        return None
    # A browser sends JSON to another site only after asking leave, which is never given.
    is_json = headers.get("content-type", "").partition(";")[0] == "application/json"
    if headers.get("origin", f"http://{host}") != f"http://{host}" or not is_json:
        return JSONResponse({"detail": "commands are JSON, from the console's own page"}, 403)
    if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > MAX_BODY:
        return JSONResponse(
            {"detail": f"a command states its length, up to {MAX_BODY:,} bytes"}, 413
        )
    return None
