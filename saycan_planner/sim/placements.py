"""Where objects may be set at a place, and the check that a start keeps to that."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike

from saycan_planner.drawers import BOARD, HEADROOM, ROW_BEHIND_PANEL, TRAVEL, Drawer, floor_of
from saycan_planner.embodiment import MAX_FINGER_GAP, REACHABLE_DEPTH
from saycan_planner.geometry import (
    Array,
    gap_between,
    half_extent,
    half_height,
    lying,
    to_local,
    to_world,
    upright,
)
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.scene import Place, SceneObject
from saycan_planner.sim.catalogue import ObjectKind
from saycan_planner.sim.furniture import BIN_FLOOR
from saycan_planner.sim.start import Placement, Start

SLOT_PITCH = 0.2  # between objects at the start: room for the hand beside a tall neighbour
_JITTER = 0.015
_TRIES = 100  # at a spot and a yaw for one object
_BIN_SQUEEZE = 0.7  # draws the grid in from a bin's walls


def free_slots(place: Place, taken: Iterable[SceneObject] = ()) -> list[Array]:
    """A grid within the robot's reach, in the place's own frame, without the spots in use."""
    depth, width, _ = place.block.size
    if place.is_drawer:
        rows, width = np.array([Drawer(place).panel_front - ROW_BEHIND_PANEL]), width - 0.15
    else:
        rows = depth / 2 - np.arange(SLOT_PITCH / 2, min(REACHABLE_DEPTH, depth - 0.09), SLOT_PITCH)
    columns = int(width / SLOT_PITCH + 1e-6)
    slots = [
        np.array([row, (column - (columns - 1) / 2) * SLOT_PITCH])
        * (_BIN_SQUEEZE if place.is_bin else 1)
        for row in rows
        for column in range(columns)
    ]
    spots = [to_local(place.block.pose, item.position) for item in taken]
    return [s for s in slots if all(math.dist(s, spot) > 0.85 * SLOT_PITCH for spot in spots)]


def set_at(
    item: SceneObject, place: Place, spot: ArrayLike, yaw: float, toppled: bool = False
) -> SceneObject:
    """The object at rest there. The spot and the yaw are in the place's own frame."""
    yaw += place.block.pose.yaw
    item = replace(item, orientation=lying(item.size, yaw) if toppled else upright(yaw))
    x, y = to_world(place.block.pose, spot).tolist()
    z = (BIN_FLOOR if place.is_bin else floor_of(place)) + half_height(item)
    return replace(item, at=place.name, position=(x, y, z))


def set_as_written(item: SceneObject, place: Place, placement: Placement) -> SceneObject:
    """For a placement that gives its spot. A drawer's front edge is the back of its panel."""
    assert placement.at is not None
    front = Drawer(place).panel_front - BOARD if place.is_drawer else place.block.size[0] / 2
    spot = front - placement.at[0], -placement.at[1]
    return set_at(item, place, spot, math.radians(placement.yaw or 0), placement.toppled)


def arrange(
    place: Place,
    items: Sequence[SceneObject],
    placements: Sequence[Placement],
    random: np.random.Generator,
) -> list[SceneObject]:
    """A pose for each object. If the seed's draw leaves no room, the one that passed the check."""
    for source in (random, np.random.default_rng(0)):
        if (objects := _try_to_arrange(place, items, placements, source)) is not None:
            return objects
    raise InputError(f"objects.{place.name}: they don't fit on its grid; give the large ones `at`")


def _try_to_arrange(
    place: Place,
    items: Sequence[SceneObject],
    placements: Sequence[Placement],
    random: np.random.Generator,
) -> list[SceneObject] | None:
    pairs = sorted(zip(items, placements, strict=True), key=lambda pair: -max(pair[0].size))
    done = {item.id: set_as_written(item, place, how) for item, how in pairs if how.at is not None}
    slots = free_slots(place, done.values())
    for item, how in [(item, how) for item, how in pairs if how.at is None]:
        for _ in range(_TRIES):
            slot = int(random.integers(len(slots)))
            spot = slots[slot] + random.uniform(-_JITTER, _JITTER, 2)
            yaw = random.uniform(-math.pi, math.pi) if how.yaw is None else math.radians(how.yaw)
            posed = set_at(item, place, spot, yaw, how.toppled)
            if is_within(posed, place) and all(gap_between(posed, o) > 0.01 for o in done.values()):
                break
        else:
            return None
        done[item.id] = posed
        del slots[slot]
    return [done[item.id] for item in items]


def check_names(start: Start, places: Sequence[Place]) -> None:
    """All that the symbolic kitchen needs. Each complaint begins with its key."""
    names = [place.name for place in places]
    for key, name in (("robot.at", start.robot.at), *(("objects", n) for n in start.objects)):
        if name not in names:
            raise InputError(f"{key}: unknown place {name!r}; the kitchen has {', '.join(names)}")
    for name in start.open:
        if not any(place.name == name and place.is_drawer for place in places):
            raise InputError(f"open: the kitchen has no drawer called {name!r}")


def check_start(start: Start, places: Sequence[Place], kinds: Mapping[str, ObjectKind]) -> None:
    check_names(start, places)
    for _, name, at in start.instances():
        if name not in kinds:
            key = f"objects.{at}" if at in start.objects else "robot.holding"
            raise InputError(f"{key}: unknown object {name!r}; the kitchen has {', '.join(kinds)}")
    if (held := start.robot.holding) and min(kinds[held].size[:2]) > MAX_FINGER_GAP:
        raise InputError(f"robot.holding: the {held} is too wide for the hand")
    for one, other in combinations(dict.fromkeys(name for _, name, _ in start.instances()), 2):
        if kinds[one].looks_like(kinds[other]):
            raise InputError(
                f"objects: the camera can't tell the {one} from the {other}; "
                "give one another colour or size"
            )
    for place in places:
        placements = start.objects.get(place.name, ())
        if mistake := _contents_mistake(place, placements, kinds):
            raise InputError(f"objects.{place.name}: {mistake}")
        items = [kinds[o.name].instance(*o) for o in start.instances() if o.at == place.name]
        arrange(place, items, placements, np.random.default_rng(0))


def _contents_mistake(
    place: Place, placements: Sequence[Placement], kinds: Mapping[str, ObjectKind]
) -> str | None:
    if len(placements) > 100:
        return f"{len(placements)} objects, and the limit is 100"
    written = []
    for placement in placements:
        item = kinds[placement.name].instance("", placement.name, place.name)
        if place.is_drawer:
            height = 2 * half_height(set_at(item, place, (0, 0), 0, placement.toppled))
            if height > HEADROOM - 0.005:
                return f"the {item.name} is too tall for a drawer"
        if placement.at is not None:
            written.append(set_as_written(item, place, placement))
            if not is_within(written[-1], place):
                return f"the {item.name} at {list(placement.at)} is off the {place.name}"
    for item, other in combinations(written, 2):
        if gap_between(item, other) < -0.002:
            return f"the {item.name} overlaps the {other.name}"
    if len(placements) > (room := len(written) + len(free_slots(place, written))):
        return f"{len(placements)} objects, and it has room for {room}"
    return None


def is_within(item: SceneObject, place: Place) -> bool:
    """It may overhang a surface, but not pass through a wall."""
    pose, (depth, width, _) = place.block.pose, place.block.size
    low, high = np.array([-depth, -width]) / 2, np.array([depth, width]) / 2
    if place.is_drawer:
        drawer = Drawer(place)
        low = np.array([drawer.panel_front - TRAVEL, -drawer.half_width])
        high = np.array([drawer.panel_front - BOARD, drawer.half_width])
    cos, sin = math.cos(pose.yaw), math.sin(pose.yaw)
    walls = half_extent(item, [(cos, sin, 0), (-sin, cos, 0)]) + 0.03 * place.is_bin
    margin = 0.015 if place.is_surface else walls
    spot = to_local(pose, item.position)
    return bool(((low + margin <= spot) & (spot <= high - margin)).all())
