"""The robot's belief as RViz markers."""

from collections.abc import Mapping
from typing import Any

from PIL import ImageColor
from std_msgs.msg import ColorRGBA
from visualization_msgs.msg import Marker, MarkerArray

from saycan_planner.drawers import APRON, Drawer
from saycan_planner.geometry import half_height, to_world, upright
from saycan_planner.nodes.convert import encoding
from saycan_planner.planning.scene import Place, Quaternion, Scene, Vector
from saycan_planner.sim.catalogue import ObjectKind

_SHAPES = {"ball": Marker.SPHERE, "can": Marker.CYLINDER, "bottle": Marker.CYLINDER}
_TEXT_HEIGHT = 0.04


def markers(scene: Scene, kinds: Mapping[str, ObjectKind]) -> Any:
    """The places, and each object that has been seen, with their names."""
    shown = [Marker(action=Marker.DELETEALL)]

    def add(group: str, shape: int, at: Vector, turn: Quaternion, size: Vector, colour: str) -> Any:
        channels = (channel / 255 for channel in ImageColor.getcolor(colour, "RGBA"))  # type: ignore[union-attr]
        shown.append(
            Marker(
                header=encoding.header(scene.time),
                ns=group,
                id=len(shown),
                type=shape,
                pose=encoding.pose(at, turn),
                scale=encoding.vector(size),
                color=ColorRGBA(**dict(zip("rgba", channels, strict=True))),
            )
        )
        return shown[-1]

    def name(text: str, x: float, y: float, top: float) -> None:
        above, size = (x, y, top + _TEXT_HEIGHT), (0, 0, _TEXT_HEIGHT)
        add("names", Marker.TEXT_VIEW_FACING, above, upright(0), size, "white").text = text

    for place in scene.places:
        centre, size = _solid(place)
        add("places", Marker.CUBE, centre, upright(place.block.pose.yaw), size, "#b4b4b466")
        name(place.name, *centre[:2], size[2] + 0.3)
    for item in scene.objects:
        if not item.is_unseen:
            kind, (x, y, z) = kinds[item.name], item.position
            shape = _SHAPES.get(kind.shape, Marker.CUBE)
            add("objects", shape, item.position, item.orientation, item.size, kind.colour)
            name(item.name, x, y, z + half_height(item))
    return MarkerArray(markers=shown)


def _solid(place: Place) -> tuple[Vector, Vector]:
    """The centre and size of what stands there: a drawer's block is partly empty floor."""
    depth, width, height = place.block.size
    empty = (
        APRON - (Drawer(place).panel_front - Drawer(place).chest_front) if place.is_drawer else 0
    )
    x, y = to_world(place.block.pose, (-empty / 2, 0)).tolist()
    return (x, y, height / 2), (depth - empty, width, height)
