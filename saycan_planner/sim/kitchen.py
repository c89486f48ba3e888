"""The physics kitchen: a Body whose clock advances only when it is told to step."""

import math
from dataclasses import replace

import numpy as np

from saycan_planner.body import CONTROL_PERIOD, Command
from saycan_planner.embodiment import STANDOFF
from saycan_planner.geometry import to_local, to_world, upright, vector, wrap
from saycan_planner.planning.scene import (
    FLOOR,
    GRIPPER,
    Place,
    RobotState,
    Scene,
    SceneObject,
    Vector,
)
from saycan_planner.sim.bodies import add_object, add_room
from saycan_planner.sim.engine import PHYSICS_PERIOD, Engine
from saycan_planner.sim.layout import lay_out
from saycan_planner.sim.noise import as_seen
from saycan_planner.sim.robot import MobileArm
from saycan_planner.sim.spec import KitchenSpec
from saycan_planner.sim.start import Start

_SUBSTEPS = round(CONTROL_PERIOD / PHYSICS_PERIOD)
_AT_REST = 0.05  # m/s; driving past a place is not being at it
_NEAR_HAND = 0.3


class Kitchen:
    """Call `reset` or `restore` first. Without `visible`, it loads faster and can't be pictured."""

    def __init__(self, spec: KitchenSpec, gui: bool = False, visible: bool = True) -> None:
        self.spec = spec
        self.engine = Engine(gui)
        self._visible = visible
        if gui:
            self.engine.configureDebugVisualizer(self.engine.COV_ENABLE_GUI, False)
            self.engine.resetDebugVisualizerCamera(max(spec.room) * 0.7, 0, -55, (0, 0, 0.5))

    def reset(self, start: Start, seed: int) -> None:
        self.restore(lay_out(self.spec, start, seed), seed)

    def restore(self, truth: Scene, seed: int) -> None:
        """Build the kitchen anew, at rest in the given state."""
        self._initial, self._seed = truth, seed
        self._tick = round(truth.time / CONTROL_PERIOD)
        self.engine.clear()
        self.walls = add_room(self.engine, self.spec, self._visible)
        self.robot = MobileArm(self.engine, truth.robot, self._visible)
        self.bodies = {
            item.id: add_object(self.engine, item, self.spec.objects[item.name], self._visible)
            for item in truth.objects
        }

    def close(self) -> None:
        self.engine.disconnect()

    @property
    def time(self) -> float:
        return round(self._tick * CONTROL_PERIOD, 6)

    def step(self, command: Command) -> RobotState:
        self.robot.follow(command)
        for _ in range(_SUBSTEPS):
            self.engine.stepSimulation()
        self._tick += 1
        return self._robot_state()

    def look(self) -> Scene:
        return as_seen(self.truth(), np.random.default_rng([self._seed, self._tick]))

    def truth(self) -> Scene:
        robot = self._robot_state()
        hand = vector((*to_world(robot.base, robot.hand), robot.hand[2]))
        objects = tuple(self._locate(item, hand) for item in self._initial.objects)
        return replace(self._initial, objects=objects, robot=robot, time=self.time)

    def _robot_state(self) -> RobotState:
        state = self.robot.state()
        if math.hypot(*self.robot.base_velocity()[:2]) > _AT_REST:
            return state
        at = next((place.name for place in self._initial.places if _stands_at(state, place)), None)
        return replace(state, at=at)

    def _locate(self, item: SceneObject, hand: Vector) -> SceneObject:
        body = self.bodies[item.id]
        position, orientation = self.engine.getBasePositionAndOrientation(body)
        if self.spec.objects[item.name].shape == "ball":  # the same however it has rolled
            orientation = upright(0)
        if math.dist(position, hand) < _NEAR_HAND and self.robot.grasps(body):
            at = GRIPPER
        else:
            at = next((p.name for p in self._initial.places if _lies_at(position, p)), FLOOR)
        return replace(item, at=at, position=position, orientation=orientation)


def _stands_at(robot: RobotState, place: Place) -> bool:
    depth, width, _ = place.block.size
    ahead, sideways = to_local(place.block.pose, (robot.base.x, robot.base.y))
    turned_away = wrap(robot.base.yaw - place.block.pose.yaw - math.pi)
    return bool(
        abs(ahead - depth / 2 - STANDOFF) < 0.1
        and abs(sideways) < width / 2
        and abs(turned_away) < 0.2
    )


def _lies_at(position: Vector, place: Place) -> bool:
    depth, width, height = place.block.size
    x, y = to_local(place.block.pose, position)
    return bool(
        abs(x) < depth / 2 and abs(y) < width / 2 and (place.is_bin or position[2] > height)
    )
