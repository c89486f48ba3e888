"""A kitchen's scene as a state."""

from collections import deque

from saycan_planner.planning.scene import GRIPPER, UNKNOWN, Scene
from saycan_planner.planning.state import ROBOT, Fact, State, Thing, Value

OBJECT, SURFACE, BIN, DRAWER = "object", "surface", "bin", "drawer"
PLACES = (SURFACE, BIN, DRAWER)
MARK = "#"  # before an object's id, which an outside robot may make the same as a place's name


_RECENT = deque[tuple[Scene, State]](maxlen=4)


def state_of(scene: Scene) -> State:
    """Remembered by identity, since every skill asks, and hashing a scene is slow."""
    known = next((state for other, state in tuple(_RECENT) if other is scene), None)
    if known is None:
        _RECENT.append((scene, known := _converted(scene)))
    return known


def _converted(scene: Scene) -> State:
    held = scene.held
    things = [
        Thing(ROBOT, ROBOT, ROBOT, ROBOT),
        Thing(UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, is_gone=True),
    ]
    table: dict[str, dict[str, Value]] = {
        ROBOT: {"at": scene.robot.at, "holding": MARK + held.id if held else None},
        UNKNOWN: {"drawer": False},  # a lost object is on some surface
    }
    for place in scene.places:
        kind = BIN if place.is_bin else DRAWER if place.is_drawer else SURFACE
        position = place.block.pose.x, place.block.pose.y
        things.append(Thing(place.name, kind, place.name, place.name, position))
        table[place.name] = {"place": True, "bin": place.is_bin, "drawer": place.is_drawer}
        if place.is_drawer:
            table[place.name] |= {"open": place.is_open, "shut": place.is_shut}
    sought = {name: scene.sought(name) for name in {item.name for item in scene.objects}}
    for item in scene.objects:
        is_gone = not scene.is_to_be_had(item)
        things.append(Thing(MARK + item.id, OBJECT, item.name, item.label, is_gone=is_gone))
        is_overlooked = item.is_unseen and item.at == scene.robot.at
        is_missing = is_overlooked or item.at == UNKNOWN
        table[MARK + item.id] = {
            "at": ROBOT if item.at == GRIPPER else item.at,
            "overlooked": is_overlooked,  # it is said to be here, and has not been seen
            "sought": sought[item.name] is item or (is_missing and sought[item.name] is not None),
        }
    facts: dict[Fact, Value] = {
        (owner, name): value for owner, row in table.items() for name, value in row.items()
    }
    return State({thing.id: thing for thing in things}, facts)
