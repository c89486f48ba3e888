"""The simulated kitchen. It owns the clock: physics advances only on a Step request."""

import math
import time
from dataclasses import replace
from typing import Any

from std_msgs.msg import String

from saycan_interfaces.srv import BeginSkill, Capture, Reset, Step
from saycan_planner import decoding
from saycan_planner.body import CONTROL_PERIOD
from saycan_planner.nodes import topics
from saycan_planner.nodes.base import STOPPING, SavedState, StackNode
from saycan_planner.nodes.convert import encoding
from saycan_planner.nodes.robot.house import HouseNode
from saycan_planner.nodes.robot.sensors import CameraPublisher, RobotPublisher
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.scene import Scene
from saycan_planner.sim.disturber import Disturber
from saycan_planner.sim.kitchen import Kitchen
from saycan_planner.sim.layout import lay_out
from saycan_planner.sim.spec import load_kitchen
from saycan_planner.sim.start import Start

_IDLE_PERIOD = 1.0  # seconds between repeats while nothing moves
_RESET_TAKES = 1.0  # simulated seconds
_IMAGE_PERIOD = 1.0  # simulated seconds between pictures while something does


class KitchenNode(StackNode):
    def __init__(self) -> None:
        super().__init__("kitchen")
        settings = self.settings("kitchen", "seed", "gui", "speed", "disturb", "rules")
        spec = load_kitchen(settings.kitchen, settings.rules)
        self._kitchen = Kitchen(spec, gui=settings.gui)
        self.house = HouseNode(self._kitchen) if spec.rules else None
        self._saved = SavedState(self, Scene)
        if truth := self._saved.load():
            self._kitchen.restore(truth)
        else:
            self._kitchen.reset(spec.start, settings.seed)
        self._disturber = Disturber(
            self._kitchen, settings.disturb, settings.seed + self._kitchen.tick
        )
        self._disturb = settings.disturb
        self._step_duration = CONTROL_PERIOD / settings.speed if settings.speed else 0.0
        self._step_due = 0.0

        self._truth = self.publisher(topics.TRUTH)
        self._robot = RobotPublisher(self, self._kitchen)
        self._camera = CameraPublisher(self, self._kitchen, settings.seed)
        self.publisher(topics.KITCHEN_SPEC).publish(String(data=spec.model_dump_json()))
        self._idle = self.create_timer(_IDLE_PERIOD, self._publish_everything)
        self._publish_everything()
        self.create_service(Step, topics.STEP, self._on_step)
        self.create_service(Capture, topics.CAPTURE, self._on_capture)
        self.create_service(BeginSkill, topics.BEGIN_SKILL, self._on_begin_skill)
        self.create_service(Reset, topics.RESET_KITCHEN, self._on_reset)

    def close(self) -> None:
        self._kitchen.close()

    def _on_step(self, request: Any, response: Any) -> Any:
        command = decoding.command(request.command)
        if not all(map(math.isfinite, (*command.base, *command.hand))):
            response.error = "the command holds a velocity that is not a finite number"
            return response
        # One step of slack wins back the time of a picture, but not that of a pause.
        duration = self._step_duration
        self._step_due = max(self._step_due, time.monotonic() - duration) + duration
        response.robot = encoding.robot_state(self._disturber.step(command))
        self._publish_state()
        self._camera.publish(unless_within=_IMAGE_PERIOD)
        STOPPING.wait(self._step_due - time.monotonic())
        self._idle.reset()
        return response

    def _on_capture(self, *_: Any) -> Any:
        self._saved.save(self._kitchen.truth())
        self._publish_everything()
        return self._camera.capture()

    def _on_begin_skill(self, request: Any, response: Any) -> Any:
        self._disturber.begin(request.effect, request.argument)
        return response

    def _on_reset(self, request: Any, response: Any) -> Any:
        try:
            truth = lay_out(
                self._kitchen.spec, Start.model_validate_json(request.start), request.seed
            )
        except (InputError, KeyError, ValueError) as error:
            response.error = encoding.text(f"can't lay the kitchen out so: {error}")
            return response
        # The clock goes on, so that no two states of a bag share a time.
        self._kitchen.restore(replace(truth, time=self._kitchen.time + _RESET_TAKES))
        self._disturber = Disturber(self._kitchen, self._disturb, request.seed)
        if self.house:
            self.house.forget()
        self._saved.save(self._kitchen.truth())
        self._publish_everything()
        return response

    def _publish_everything(self) -> None:
        self._publish_state()
        self._camera.publish()

    def _publish_state(self) -> None:
        truth = self.house.truth() if self.house else self._kitchen.truth()
        self._truth.publish(encoding.scene(truth))
        self._robot.publish(truth.robot)


def create_nodes() -> list[StackNode]:
    kitchen = KitchenNode()
    return [kitchen, kitchen.house] if kitchen.house else [kitchen]
