"""The physics kitchen: its clock advances only when it is told to step."""

import math
from dataclasses import replace

from saycan_planner.body import CONTROL_PERIOD, Command
from saycan_planner.drawers import TRAVEL, floor_of
from saycan_planner.embodiment import STANDOFF, hand_in_world, working_faces
from saycan_planner.geometry import to_local, upright, wrap
from saycan_planner.planning.scene import (
    FLOOR,
    GRIPPER,
    Block,
    Place,
    RobotState,
    Scene,
    SceneObject,
    Vector,
)
from saycan_planner.sim.bodies import add_drawer, add_object, add_room
from saycan_planner.sim.engine import PHYSICS_PERIOD, Engine
from saycan_planner.sim.layout import lay_out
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
        self.restore(lay_out(self.spec, start, seed))

    def restore(self, truth: Scene) -> None:
        """Build the kitchen anew, at rest in the given state."""
        self._initial = truth
        self.tick = round(truth.time / CONTROL_PERIOD)
        self._faces = [(p.name, face) for p in truth.places for face in working_faces(p)]
        self.engine.clear()
        self.walls = add_room(self.engine, self.spec, self._visible)
        self.robot = MobileArm(self.engine, truth.robot, self._visible)
        self.bodies = {
            item.id: add_object(self.engine, item, self.spec.objects[item.name], self._visible)
            for item in truth.objects
        }
        self._drawers = {
            place.name: add_drawer(self.engine, self.spec.places[place.name], self._visible)
            for place in truth.places
            if place.is_drawer
        }
        self._slide_drawers(truth)

    def rearrange(self, truth: Scene) -> None:
        """Set the objects and drawers by hand. Only for disturbances, and for replaying a bag."""
        for item, now in zip(truth.objects, self.truth().objects, strict=True):
            if item != now:
                body = self.bodies[item.id]
                self.engine.resetBasePositionAndOrientation(body, item.position, item.orientation)
                self.engine.changeDynamics(
                    body, -1, activationState=self.engine.ACTIVATION_STATE_WAKE_UP
                )
        self._slide_drawers(truth)
        self._initial = truth

    def close(self) -> None:
        self.engine.disconnect()

    @property
    def time(self) -> float:
        return round(self.tick * CONTROL_PERIOD, 6)

    def step(self, command: Command, fingers_give: bool = False) -> RobotState:
        self.robot.follow(command, fingers_give)
        for _ in range(_SUBSTEPS):
            self.engine.stepSimulation()
        self.tick += 1
        return self.robot_state()

    def truth(self) -> Scene:
        robot = self.robot_state()
        hand = hand_in_world(robot)
        objects = tuple(self._locate(item, hand) for item in self._initial.objects)
        scene = replace(self._initial, objects=objects, robot=robot, time=self.time)
        for name, body in self._drawers.items():
            scene = scene.with_opening(name, self.engine.getJointState(body, 0)[0] / TRAVEL)
        return scene

    def robot_state(self) -> RobotState:
        state = self.robot.state()
        if math.hypot(*self.robot.base_velocity()[:2]) > _AT_REST:
            return state
        return replace(state, at=next((n for n, f in self._faces if _faces(state, f)), None))

    def _slide_drawers(self, truth: Scene) -> None:
        for place in truth.places:
            if place.is_drawer:
                self.engine.resetJointState(self._drawers[place.name], 0, place.opening * TRAVEL)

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


def _faces(robot: RobotState, face: Block) -> bool:
    if abs(wrap(robot.base.yaw - face.pose.yaw - math.pi)) > 0.2:
        return False
    ahead, sideways = to_local(face.pose, (robot.base.x, robot.base.y))
    return bool(abs(ahead - face.size[0] / 2 - STANDOFF) < 0.1 and abs(sideways) < face.size[1] / 2)


def _lies_at(position: Vector, place: Place) -> bool:
    depth, width, _ = place.block.size
    x, y = to_local(place.block.pose, position)
    return bool(
        abs(x) < depth / 2
        and abs(y) < width / 2
        and (place.is_bin or position[2] > floor_of(place))
    )
