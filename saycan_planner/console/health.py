"""How one of the stack's processes is doing."""

from typing import Literal, NamedTuple


class Health(NamedTuple):
    node: str
    level: Literal["ok", "warn", "error"]
    message: str
