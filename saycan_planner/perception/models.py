"""What each kind of object looks like, learned from its mesh and its label in the catalogue."""

import math
from functools import cached_property, lru_cache

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import gaussian_filter
from scipy.spatial import KDTree

from saycan_planner.geometry import Array, rotation, upright
from saycan_planner.perception.frame import Pixels
from saycan_planner.planning.scene import Quaternion
from saycan_planner.sim.appearance import label, mesh
from saycan_planner.sim.catalogue import ObjectKind

CELL = 0.004  # metres; the side of a cell in every top-down image
_SAMPLES = 6000
_BRIGHTNESS = (0.55, 1.1)  # from a shaded side in a dim picture to a lit one in a bright picture
_LEVELS = 32  # of each colour channel
_YAW_STEP = math.radians(15)
_HALF = math.sqrt(0.5)
_ON_A_SIDE: tuple[Quaternion, ...] = ((_HALF, 0, 0, _HALF), (0, _HALF, 0, _HALF))


def colour_bins(colours: Pixels) -> NDArray[np.intp]:
    return np.asarray((colours // (256 // _LEVELS)).astype(np.intp) @ (_LEVELS**2, _LEVELS, 1))


class Appearance:
    """Points on a kind's surface, the colours that it shows, and the ways in which it can rest."""

    def __init__(self, name: str, kind: ObjectKind) -> None:
        random = np.random.default_rng(0)
        self.name, self.kind = name, kind
        self.points, self.normals, colours = _sample_surface(name, kind, random)
        self.colour_match = _colour_match(colours, random)
        sides = 0 if kind.shape == "ball" else 1 if kind.is_round else 2
        self.postures = [Posture(self, tilt) for tilt in (upright(0), *_ON_A_SIDE[:sides])]


learn = lru_cache(maxsize=512)(Appearance)


class Posture:
    """A kind as it rests on a level surface at z = 0, with its centre over the origin."""

    def __init__(self, appearance: Appearance, tilt: Quaternion) -> None:
        self.appearance, self.tilt = appearance, tilt
        axes = rotation(tilt)
        *sides, self.height = (np.abs(axes) @ appearance.kind.size).tolist()
        self.radius = math.hypot(*sides) / 2
        self.points: Array = appearance.points @ axes.T + (0, 0, self.height / 2)
        self.normals: Array = appearance.normals @ axes.T
        self.has_a_yaw = not (appearance.kind.is_round and tilt == upright(0))

    @cached_property
    def surface(self) -> KDTree:
        return KDTree(self.points)

    @cached_property
    def footprints(self) -> dict[float, NDArray[np.float32]]:
        """Its outline from above, filled, at each yaw that looks different."""
        half_turned, _ = self.surface.query(self.points[:200] * (-1, -1, 1))
        period = math.pi if np.quantile(half_turned, 0.98) < CELL else math.tau
        middle = math.ceil(self.radius / CELL)
        outline = cv2.convexHull(self.points[:, :2].astype(np.float32))[:, 0]
        footprints = {}
        for yaw in np.arange(0, period if self.has_a_yaw else _YAW_STEP, _YAW_STEP).tolist():
            cells = outline @ rotation(upright(yaw))[:2, :2].T / CELL + middle
            image = np.zeros((2 * middle + 1,) * 2, np.float32)
            cv2.fillConvexPoly(image, (cells * 16).round().astype(np.int32), (1,), shift=4)
            footprints[yaw] = image
        return footprints


def _sample_surface(
    name: str, kind: ObjectKind, random: np.random.Generator
) -> tuple[Array, Array, Pixels]:
    """Points spread evenly over the mesh, with their normals and their colours."""
    shape = mesh(kind)
    triangles = np.reshape(shape.indices, (-1, 3))
    corners = np.array(shape.vertices)[triangles]
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    areas = np.linalg.norm(normals, axis=-1)
    chosen = random.choice(len(areas), _SAMPLES, p=areas / areas.sum())
    weights = random.dirichlet((1, 1, 1), _SAMPLES)[..., None]
    u, v = (np.array(shape.uvs)[triangles[chosen]] * weights).sum(axis=1).T
    texture = np.asarray(label(name, kind))
    last = len(texture) - 1
    colours = texture[((1 - v) * last).astype(int), (u * last).astype(int)]
    return (corners[chosen] * weights).sum(axis=1), normals[chosen] / areas[chosen, None], colours


def _colour_match(colours: Pixels, random: np.random.Generator) -> Array:
    """For each colour bin: from -1 if the kind never shows it, to 1 if it is its main colour."""
    lit = np.tile(colours, (4, 1)) * random.uniform(*_BRIGHTNESS, (4 * len(colours), 1))
    counts = np.bincount(colour_bins(lit.clip(0, 255).astype(np.uint8)), minlength=_LEVELS**3)
    density = gaussian_filter(counts.reshape((_LEVELS,) * 3) / len(lit), 0.7, mode="nearest")
    times_chance = density.ravel() * _LEVELS**3
    return np.asarray(np.log(times_chance + 1e-3) / math.log(1e3)).clip(max=1)
