"""The SayCan stack in a simulated kitchen. `saycan up` starts the same nodes."""

import atexit
import sys
from pathlib import Path

from launch import Action, LaunchContext, LaunchDescription
from launch.actions import DeclareLaunchArgument, OpaqueFunction, RegisterEventHandler
from launch.event_handlers import OnProcessIO
from launch.events.process import ProcessExited, ProcessIO
from launch_ros.actions import Node

from saycan_planner.nodes.launching.arguments import DESCRIPTIONS, Arguments, split_assignments
from saycan_planner.nodes.launching.stack import RESTART_DELAY, Stack


def generate_launch_description() -> LaunchDescription:
    declarations = [
        DeclareLaunchArgument(name, default_value=str(getattr(Arguments, name)), description=text)
        for name, text in DESCRIPTIONS.items()
    ]
    return LaunchDescription([*declarations, OpaqueFunction(function=start)])


def start(context: LaunchContext) -> list[Action]:
    texts = {name: context.launch_configurations[name] for name in DESCRIPTIONS}
    # A misspelt name is an error, unless another launch file includes this one and may own it.
    if Path(__file__).name in (Path(word).name for word in sys.argv):
        texts |= split_assignments(context.argv)
    stack = Stack(Arguments.from_texts(texts))
    atexit.register(stack.close)
    return [action for name in stack.executables for action in supervised(stack, name)]


def supervised(stack: Stack, executable: str) -> list[Action]:
    def on_exit(event: ProcessExited, context: LaunchContext) -> None:
        if not context.is_shutdown:
            stack.died(executable, event.returncode)  # if it raises, launch stops and exits with 1

    def on_stdout(event: ProcessIO) -> None:
        stack.heard(executable, event.text.decode(errors="replace"))

    node = Node(
        package="saycan_planner",
        executable=executable,
        parameters=[str(stack.parameter_file)],
        additional_env=stack.environment,
        output="screen",
        respawn=True,
        respawn_delay=RESTART_DELAY,
        on_exit=on_exit,
    )
    return [RegisterEventHandler(OnProcessIO(target_action=node, on_stdout=on_stdout)), node]
