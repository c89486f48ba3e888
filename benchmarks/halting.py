"""How soon the robot is at rest after a stop, or after its planner is killed, at real time."""

import math
import os
import time
from functools import partial
from itertools import pairwise
from random import Random
from statistics import median

from std_srvs.srv import Trigger

from saycan_planner import decoding
from saycan_planner.body import CONTROL_PERIOD
from saycan_planner.evaluation.suites.case import Case
from saycan_planner.nodes import topics
from saycan_planner.nodes.client import connected
from saycan_planner.nodes.launching.arguments import Arguments
from saycan_planner.nodes.launching.supervisor import Supervisor, node_processes
from saycan_planner.nodes.live_suite import Resetter
from saycan_planner.planning.episode import Decision

AT_REST = 0.02  # m/s and rad/s
LOADED = {"robot": {"at": "user", "holding": "coke"}, "objects": {}}
EMPTY = {"robot": {"at": "table"}, "objects": {"table": ["coke"]}}
TRIALS = (  # what halts it, how often, what it is doing, from where, and after how many seconds
    ("stop", 12, "go to the trash", LOADED, (2, 5)),
    ("stop", 12, "pick up the coke", EMPTY, (0.5, 4)),
    ("stop", 12, "put down the coke", LOADED, (0.5, 3)),
    ("kill", 4, "go to the trash", LOADED, (2, 5)),
)


class Motion:
    """When the base and the hand were first seen to have stopped for good."""

    def __init__(self, node):
        self._speeds, self.truths = [], []
        node.create_subscription(topics.ODOMETRY.type, topics.ODOMETRY.name, self._on_odometry, 100)
        node.create_subscription(topics.TRUTH.type, topics.TRUTH.name, self._on_truth, 100)

    def rested_at(self, since):
        moves = [
            (then, math.dist(before.robot.hand, after.robot.hand) / CONTROL_PERIOD)
            for (_, before), (then, after) in pairwise(self.truths)
        ]
        rests = [
            then
            for speeds in (self._speeds, moves)
            for (_, speed), (then, _) in pairwise(speeds)
            if speed > AT_REST
        ]
        return max(since, *rests)

    def _on_odometry(self, message):
        linear, angular = message.twist.twist.linear, message.twist.twist.angular
        self._speeds.append((time.monotonic(), math.hypot(linear.x, linear.y, angular.z)))

    def _on_truth(self, message):
        self.truths.append((time.monotonic(), decoding.scene(message)))


def kill_the_planner():
    node_processes(os.getpid())["planner"].kill()


def main():
    random, arguments = Random(0), Arguments(method="no_language_model", console=False)
    with Supervisor(arguments, "warn") as supervisor, connected("localhost") as client:
        supervisor.wait_until_ready(lambda: False)
        reset, motion = Resetter(client, lambda: False), Motion(client.node)
        stop = client.node.create_client(Trigger, topics.STOP)
        halts = {
            "stop": partial(stop.call_async, Trigger.Request()),
            "kill": kill_the_planner,
        }
        for halt, count, instruction, start, span in TRIALS:
            delays, places = [], []
            for seed in range(count):
                reset(Case(id="a", instruction="", goal=(), **start), seed)
                for event in client.follow(instruction, lambda: False):
                    if isinstance(event, Decision) and event.step == 0:
                        time.sleep(random.uniform(*span))
                        asked = time.monotonic()
                        halts[halt]()
                delays.append(motion.rested_at(asked) - asked)
                places.append(motion.truths[-1][1].objects[0].at)
            print(
                f"{halt} during {instruction!r}: at rest after {median(delays):.2f} s at the "
                f"median, {max(delays):.2f} s at most; the coke ends at {sorted(set(places))}",
                flush=True,
            )


if __name__ == "__main__":
    main()
