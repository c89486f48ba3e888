"""How soon a loaded robot is at rest after the stop service is called, in a stack at real time."""

import math
import time
from random import Random
from statistics import median

from std_srvs.srv import Trigger

from saycan_planner.evaluation.case import Case
from saycan_planner.nodes import topics
from saycan_planner.nodes.arguments import Arguments
from saycan_planner.nodes.client import connected
from saycan_planner.nodes.live_suite import Resetter
from saycan_planner.nodes.supervisor import Supervisor
from saycan_planner.planning.episode import Decision

STOPS, AT_REST = 12, 0.02  # m/s and rad/s
CASE = Case(id="a", instruction="", robot={"at": "user", "holding": "coke"}, objects={}, goal=())


def main():
    random, speeds, truths, delays = Random(0), [], [], []

    def on_odometry(message):
        linear, angular = message.twist.twist.linear, message.twist.twist.angular
        speeds.append((time.monotonic(), math.hypot(linear.x, linear.y, angular.z)))

    arguments = Arguments(method="no_language_model", console=False)
    with Supervisor(arguments, "warn") as supervisor, connected("localhost") as client:
        supervisor.wait_until_ready(lambda: False)
        node, reset = client.node, Resetter(client, lambda: False)
        stop = node.create_client(Trigger, topics.STOP)
        node.create_subscription(topics.ODOMETRY.type, topics.ODOMETRY.name, on_odometry, 100)
        node.create_subscription(topics.TRUTH.type, topics.TRUTH.name, truths.append, 1)
        for seed in range(STOPS):
            reset(CASE, seed)
            for event in client.follow("go to the trash", lambda: False):
                if isinstance(event, Decision) and event.step == 0:
                    time.sleep(random.uniform(2, 5))
                    asked, (_, speed) = time.monotonic(), speeds[-1]
                    stop.call_async(Trigger.Request())
            moving = max(then for then, value in speeds if value > AT_REST)
            delays.append(min(then for then, _ in speeds if then > max(moving, asked)) - asked)
            load = truths[-1].objects[0].at
            print(f"from {speed:.2f}: {delays[-1]:.2f} s, {event.ended}, coke at {load}")
    print(f"at rest after {median(delays):.2f} s at the median, and {max(delays):.2f} s at most")


if __name__ == "__main__":
    main()
