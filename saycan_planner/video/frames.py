"""The frames of a recorded run. The bag's truth is posed in a kitchen that is never stepped."""

from collections.abc import Iterator, Sequence

import numpy as np
from PIL import Image, ImageDraw

from saycan_planner.body import CONTROL_PERIOD
from saycan_planner.evaluation.bags.reading import Recording
from saycan_planner.geometry import to_world
from saycan_planner.perception.frame import Camera
from saycan_planner.planning.scene import Scene
from saycan_planner.sim.camera import onlooker_image
from saycan_planner.sim.kitchen import Kitchen
from saycan_planner.sim.spec import KitchenSpec
from saycan_planner.video import panel

FRAMES_A_SECOND = 15
_STRIDE = 2  # control steps a frame
SPEED = FRAMES_A_SECOND * _STRIDE * CONTROL_PERIOD  # times real time
_CAMERA = Camera(560, 432, 510.0)
SIZE = (_CAMERA.width + panel.WIDTH, _CAMERA.height)
_EYE = np.array([1.15, -1.8, 1.5])  # from the point that the camera follows


def moments(recording: Recording) -> list[Scene]:
    return [*recording.truths[:-1:_STRIDE], recording.truths[-1]]


def frames(recording: Recording, truths: Sequence[Scene]) -> Iterator[Image.Image]:
    kitchen = Kitchen(KitchenSpec.model_validate_json(recording.kitchen))
    kitchen.restore(truths[0])
    target = _focus(truths[0])
    try:
        for truth in truths:
            kitchen.robot.place(truth.robot)
            kitchen.rearrange(truth)
            target += 0.3 * (_focus(truth) - target)
            frame = Image.new("RGB", SIZE)
            frame.paste(Image.fromarray(onlooker_image(kitchen, _CAMERA, target + _EYE, target)))
            frame.paste(_panel_at(recording, truth.time), (_CAMERA.width, 0))
            ImageDraw.Draw(frame).text((10, 8), f"{SPEED:g}x speed", "#333333", font_size=13)
            yield frame
    finally:
        kitchen.close()


def _focus(truth: Scene) -> np.ndarray:
    return np.append(to_world(truth.robot.base, (0.35, 0)), 1.0)


def _panel_at(recording: Recording, time: float) -> Image.Image:
    decisions = [decision for made, decision in recording.decisions if made <= time]
    current = (decisions[-1] if decisions else recording.decisions[0][1]).episode_id
    instruction = next((e.instruction for _, e in recording.instructions if e.id == current), "")
    outcome = next(
        (o for at, o in recording.outcomes if o.episode_id == current and at <= time), None
    )
    shown = [decision for decision in decisions if decision.episode_id == current]
    return panel.draw_panel(_CAMERA.height, instruction, shown, outcome)
