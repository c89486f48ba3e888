"""Adding the room, its furniture and its objects to PyBullet."""

import tempfile
from pathlib import Path

from PIL import ImageColor

from saycan_planner.geometry import to_world, upright
from saycan_planner.planning.scene import Pose2D, SceneObject
from saycan_planner.sim.appearance import label, mesh
from saycan_planner.sim.catalogue import ObjectKind
from saycan_planner.sim.engine import Engine
from saycan_planner.sim.furniture import Part, parts
from saycan_planner.sim.spec import KitchenSpec

_FLOOR_COLOUR, _WALL_COLOUR = "#c3bcaf", "#f5f0e6"
_FRICTION = 0.9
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


def _add_part(engine: Engine, frame: Pose2D, part: Part, visible: bool) -> int:
    half = [side / 2 for side in part.size]
    shape = engine.GEOM_SPHERE if part.is_ball else engine.GEOM_BOX
    collision = engine.createCollisionShape(shape, radius=half[0], halfExtents=half)
    visual = _NO_SHAPE
    if visible:
        colour = [channel / 255 for channel in ImageColor.getrgb(part.colour)[:3]]
        visual = engine.createVisualShape(
            shape, radius=half[0], halfExtents=half, rgbaColor=[*colour, 1]
        )
    position = (*to_world(frame, part.centre), part.centre[2])
    body: int = engine.createMultiBody(
        0, collision, visual, position, upright(frame.yaw), useMaximalCoordinates=True
    )
    engine.changeDynamics(body, -1, lateralFriction=_FRICTION)
    return body


def add_object(engine: Engine, item: SceneObject, kind: ObjectKind, visible: bool) -> int:
    half = [side / 2 for side in kind.size]
    shape = {
        "can": engine.GEOM_CYLINDER,
        "bottle": engine.GEOM_CYLINDER,
        "ball": engine.GEOM_SPHERE,
    }
    collision = engine.createCollisionShape(
        shape.get(kind.shape, engine.GEOM_BOX),
        radius=half[0],
        halfExtents=half,
        height=kind.size[2],
    )
    visual = _NO_SHAPE
    if visible:
        visual = engine.createVisualShape(
            engine.GEOM_MESH, rgbaColor=(1, 1, 1, 1), **mesh(kind)._asdict()
        )
    body: int = engine.createMultiBody(
        kind.mass, collision, visual, item.position, item.orientation
    )
    engine.changeDynamics(
        body,
        -1,
        lateralFriction=_FRICTION,
        # Fruit isn't a perfect sphere, and doesn't roll for ever.
        rollingFriction=0.002 if kind.shape == "ball" else 0,
        spinningFriction=0.002 if kind.shape == "ball" else 0,
        activationState=engine.ACTIVATION_STATE_ENABLE_SLEEPING,
    )
    if visible:
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder) / "label.png"
            label(item.name, kind).save(file)
            engine.changeVisualShape(body, -1, textureUniqueId=engine.loadTexture(str(file)))
    return body
