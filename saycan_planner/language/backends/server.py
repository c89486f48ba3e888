"""Requests to a vLLM server. Every fault is an error that names the server, and never its key."""

import os
import re
import socket
import ssl
import time
from typing import Any, TypeVar

import httpx2
from pydantic import BaseModel, ValidationError

from saycan_planner.language.backends.address import KEY_VARIABLE
from saycan_planner.planning.errors import InputError, OutageError
from saycan_planner.planning.text import printable

PATIENCE = 120.0  # seconds for an answer
_TIME_TO_CONNECT = 5.0
_LONGEST_QUOTE = 300  # characters of a server's own complaint

Answer = TypeVar("Answer", bound=BaseModel)


class Server:
    def __init__(self, address: str, patience: float = PATIENCE) -> None:
        self.address, self._patience = address, patience
        self._key = os.environ.get(KEY_VARIABLE, "").strip()
        if not re.fullmatch(r"[!-~]*", self._key):  # or the HTTP library would quote it
            raise InputError(f"{KEY_VARIABLE} may hold only ASCII letters, digits and punctuation")
        # No proxy and no redirect, so that the key goes to this address alone.
        self._client = httpx2.Client(
            headers={"Authorization": f"Bearer {self._key}"} if self._key else {},
            timeout=httpx2.Timeout(patience, connect=_TIME_TO_CONNECT),
            limits=httpx2.Limits(keepalive_expiry=2.0),  # before vLLM drops it, at 5 s
            verify=ssl.create_default_context(),
            trust_env=False,
        )

    def ask(self, path: str, kind: type[Answer], body: dict[str, Any] | None = None) -> Answer:
        try:
            status, content = self._exchange(path, body)
        except (httpx2.ReadTimeout, httpx2.WriteTimeout, TimeoutError):
            raise self.fault(f"did not answer within {self._patience:g} s") from None
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            raise self.fault(f"can't be reached: {self._quote(str(error))}") from None
        if status in (401, 403):
            what = "refused the key in" if self._key else "wants a key: set"
            raise self.fault(f"{what} {KEY_VARIABLE} on {socket.gethostname()}")
        if status != 200:
            complaint = self._quote(content.decode(errors="replace"))
            raise self.fault(f"answered {path} with status {status}: {complaint}")
        try:
            return kind.model_validate_json(content)
        except ValidationError as error:
            first = error.errors()[0]
            cause = self._quote(f"{'.'.join(map(str, first['loc']))} {first['msg']}")
            raise self.fault(f"did not answer {path} as vLLM does: {cause}") from None

    def fault(self, what: str) -> OutageError:
        return OutageError(self._hide_key(f"the server at {self.address} {what}"))

    def _exchange(self, path: str, body: dict[str, Any] | None) -> tuple[int, bytes]:
        deadline, content = time.monotonic() + self._patience, bytearray()
        with self._client.stream(
            "POST" if body else "GET", self.address + path, json=body
        ) as reply:
            for piece in reply.iter_bytes():
                content += piece
                if time.monotonic() > deadline:  # the client's own limit is on each piece
                    raise TimeoutError
        return reply.status_code, bytes(content)

    def _quote(self, text: str) -> str:
        return printable(self._hide_key(text).strip()[:_LONGEST_QUOTE])

    def _hide_key(self, text: str) -> str:
        """As it is, or with the backslashes that JSON adds."""
        escaped = r"\\*".join(map(re.escape, self._key))
        return re.sub(escaped, "[key]", text) if self._key else text
