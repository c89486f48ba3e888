"""A program that `saycan doctor` runs, as `describe`, `speak KEY` or `listen KEY`."""

import sys
import time
from importlib import import_module

import rclpy
from rclpy.utilities import get_rmw_implementation_identifier
from std_msgs.msg import String

from saycan_planner.nodes import topics
from saycan_planner.nodes.convert import encoding
from saycan_planner.nodes.launching.stack import EXECUTABLES
from saycan_planner.planning.episode import Candidate, Decision
from saycan_planner.planning.skills import DONE

_PATIENCE = 15.0  # seconds


def main(role: str, key: str) -> None:
    if role == "describe":
        # These fail if a package is missing, or the interfaces were built from another version.
        for module in EXECUTABLES.values():
            import_module(f"saycan_planner.nodes.{module}")
        encoding.decision(Decision("", 0, "", (Candidate(DONE, 0, 0, 0),), DONE), 0)
        print(f"rclpy on {get_rmw_implementation_identifier()}, with the interfaces built")
        return
    rclpy.init(args=[])
    node, heard = (
        rclpy.create_node(f"doctor_{role}_{key}", namespace=topics.NAMESPACE),
        list[String](),
    )
    if role == "speak":
        publisher = node.create_publisher(String, f"doctor_{key}", 1)
        node.create_timer(0.1, lambda: publisher.publish(String()))
    else:
        node.create_subscription(String, f"doctor_{key}", heard.append, 1)
    began = time.monotonic()
    while not heard and time.monotonic() - began < _PATIENCE:
        rclpy.spin_once(node, timeout_sec=0.1)
    rclpy.try_shutdown()
    if not heard:
        sys.exit(f"two processes did not find each other in {_PATIENCE:.0f} s")
    print(f"two processes found each other in {time.monotonic() - began:.1f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
