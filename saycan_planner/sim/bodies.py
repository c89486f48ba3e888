"""Adding the room, its furniture and its objects to PyBullet."""

import tempfile
from pathlib import Path

import numpy as np
from PIL import ImageColor
from scipy.spatial import ConvexHull

from saycan_planner.drawers import TRAVEL
from saycan_planner.geometry import to_world, upright
from saycan_planner.planning.scene import Pose2D, SceneObject
from saycan_planner.sim.appearance import label, mesh
from saycan_planner.sim.catalogue import ObjectKind
from saycan_planner.sim.engine import Engine
from saycan_planner.sim.furniture import Furniture, Part, parts, sliding_parts
from saycan_planner.sim.spec import KitchenSpec

_FLOOR_COLOUR, _WALL_COLOUR = "#c3bcaf", "#f5f0e6"
_FRICTION = 0.9
_DRAWER_MASS, _RUNNER_FRICTION = 2.0, 2.0  # kg and N
_HANDLE_FRICTION = 2.0
_NO_SHAPE = -1


def add_room(engine: Engine, spec: KitchenSpec, visible: bool) -> list[int]:
    """Add everything that doesn't move, and return the walls' bodies."""
    _add_part(engine, Pose2D(), Part((0, 0, -0.1), (*spec.room, 0.2), _FLOOR_COLOUR), visible)
    for piece in (*spec.places.values(), *spec.obstacles.values()):
        for part in parts(piece):
            _add_part(engine, piece.block.pose, part, visible)
    return [
        _add_part(
            engine, wall.pose, Part((0, 0, wall.size[2] / 2), wall.size, _WALL_COLOUR), visible
        )
        for wall in spec.walls()
    ]


def add_drawer(engine: Engine, piece: Furniture, visible: bool) -> int:
    """The part that slides, on joint 0. Nothing drives it: its runners only resist."""
    pieces = sliding_parts(piece)
    count, none, level = len(pieces), (0, 0, 0), (0, 0, 0, 1)
    shapes = [_shapes(engine, part, visible) for part in pieces]
    offsets = [np.subtract(part.centre, pieces[0].centre).tolist() for part in pieces[1:]]
    pose = piece.block.pose
    body: int = engine.createMultiBody(
        0,
        basePosition=(pose.x, pose.y, 0),
        baseOrientation=upright(pose.yaw),
        linkMasses=[_DRAWER_MASS / count] * count,
        linkCollisionShapeIndices=[collision for collision, _ in shapes],
        linkVisualShapeIndices=[visual for _, visual in shapes],
        linkPositions=[pieces[0].centre, *offsets],
        linkOrientations=[level] * count,
        linkInertialFramePositions=[none] * count,
        linkInertialFrameOrientations=[level] * count,
        linkParentIndices=[0] + [1] * (count - 1),
        linkJointTypes=[engine.JOINT_PRISMATIC] + [engine.JOINT_FIXED] * (count - 1),
        linkJointAxis=[(1, 0, 0)] * count,
    )
    engine.changeDynamics(body, 0, jointLowerLimit=0, jointUpperLimit=TRAVEL, jointLimitForce=500)
    for link in range(count):  # without anchors, what lies in a moving drawer creeps backward
        engine.changeDynamics(body, link, lateralFriction=_FRICTION, frictionAnchor=True)
    engine.changeDynamics(body, count - 1, lateralFriction=_HANDLE_FRICTION)
    engine.setJointMotorControl2(body, 0, engine.VELOCITY_CONTROL, force=_RUNNER_FRICTION)
    return body


def _add_part(engine: Engine, frame: Pose2D, part: Part, visible: bool) -> int:
    position = (*to_world(frame, part.centre), part.centre[2])
    body: int = engine.createMultiBody(
        0, *_shapes(engine, part, visible), position, upright(frame.yaw), useMaximalCoordinates=True
    )
    engine.changeDynamics(body, -1, lateralFriction=_FRICTION)
    return body


def _shapes(engine: Engine, part: Part, visible: bool) -> tuple[int, int]:
    """To collide with, and to draw."""
    half = [side / 2 for side in part.size]
    shape = engine.GEOM_SPHERE if part.is_ball else engine.GEOM_BOX
    collision = engine.createCollisionShape(shape, radius=half[0], halfExtents=half)
    if not visible:
        return collision, _NO_SHAPE
    colour = [channel / 255 for channel in ImageColor.getrgb(part.colour)[:3]]
    return collision, engine.createVisualShape(
        shape, radius=half[0], halfExtents=half, rgbaColor=[*colour, 1]
    )


def _collision_shape(engine: Engine, kind: ObjectKind) -> int:
    if kind.mesh:  # PyBullet takes the convex hull
        vertices = np.array(kind.mesh.vertices) * kind.size
        hull = vertices[ConvexHull(vertices, qhull_options="QJ").vertices]
        return int(engine.createCollisionShape(engine.GEOM_MESH, vertices=hull.tolist()))
    half = [side / 2 for side in kind.size]
    round_shape = engine.GEOM_SPHERE if kind.shape == "ball" else engine.GEOM_CYLINDER
    shape = round_shape if kind.is_round else engine.GEOM_BOX
    return int(
        engine.createCollisionShape(shape, radius=half[0], halfExtents=half, height=kind.size[2])
    )


def add_object(engine: Engine, item: SceneObject, kind: ObjectKind, visible: bool) -> int:
    visual = _NO_SHAPE
    if visible:
        visual = engine.createVisualShape(
            engine.GEOM_MESH, rgbaColor=(1, 1, 1, 1), **mesh(kind)._asdict()
        )
    body: int = engine.createMultiBody(
        kind.mass, _collision_shape(engine, kind), visual, item.position, item.orientation
    )
    engine.changeDynamics(
        body,
        -1,
        lateralFriction=_FRICTION,
        # Neither fruit nor a full can rolls for ever.
        rollingFriction=0.002 if kind.is_round else 0,
        spinningFriction=0.002 if kind.shape == "ball" else 0,
        activationState=engine.ACTIVATION_STATE_ENABLE_SLEEPING,
    )
    if visible:
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder) / "label.png"
            label(item.name, kind).save(file)
            engine.changeVisualShape(body, -1, textureUniqueId=engine.loadTexture(str(file)))
    return body
