"""Names that one process on this machine holds at a time, in each ROS domain.

An abstract socket's name is seen by every user as far as loopback reaches, and dies with its
holder at once, where ROS takes 20 s to miss a killed node.
"""

import socket

from saycan_planner.nodes.launching.arguments import domain_id


def claim(part: str) -> socket.socket | None:
    """Held until it is closed. None if another has it."""
    holder = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
    try:
        holder.bind(_address(part))
    except OSError:
        holder.close()
        return None
    return holder


def is_claimed(part: str) -> bool:
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as probe:
        return probe.connect_ex(_address(part)) == 0


def _address(part: str) -> str:
    return f"\0saycan-domain-{domain_id()}-{part}"
