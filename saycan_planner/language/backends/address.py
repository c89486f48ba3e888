"""A model on vLLM servers, written `[NAME@]ADDRESS[,ADDRESS]`.

`ros2 launch` imports this with ROS's own Python, so it may need only the standard library.
"""

import re
from typing import NamedTuple

from saycan_planner.planning.errors import InputError

KEY_VARIABLE = "VLLM_API_KEY"
_SERVED = re.compile(r"(?:([^:]*)@)?(https?://.*)", re.IGNORECASE | re.DOTALL)
_ADDRESS = re.compile(r"https?://([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?(/[\w./~-]*)?", re.IGNORECASE)


class Served(NamedTuple):
    name: str  # a tuned planner, or one of a server's models; empty for its base model
    addresses: tuple[str, ...]


def find_served(model: str) -> Served | None:
    """None for a model that runs in this process."""
    if not re.search("://|:.*@", model):
        return None
    match = _SERVED.fullmatch(model.strip())
    addresses = [one.strip() for one in match[2].split(",")] if match else []
    if not match or not all(map(_ADDRESS.fullmatch, addresses)):
        # The address is not repeated, since it may hold a key.
        raise InputError(
            "a server is written [NAME@]http[s]://HOST[:PORT][/PATH], with no user, password "
            f"or query; a key goes in the environment variable {KEY_VARIABLE}"
        )
    roots = (address.rstrip("/").removesuffix("/v1") for address in addresses)
    return Served(match[1] or "", tuple(roots))
