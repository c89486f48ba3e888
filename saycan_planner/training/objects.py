"""Kinds of object to train on, of random shape, size and mass. None is in a shipped catalogue."""

import colorsys

import numpy as np

from saycan_planner.embodiment import TALLEST_OBJECT
from saycan_planner.planning.scene import Vector
from saycan_planner.sim.catalogue import ObjectKind, Shape

# The least and greatest x, y and z of each shape. Round ones take their y from x.
_SIZES: list[tuple[Shape, Vector, Vector]] = [
    ("can", (0.04, 0, 0.07), (0.07, 0, 0.14)),
    ("bottle", (0.04, 0, 0.13), (0.07, 0, TALLEST_OBJECT)),
    ("ball", (0.045, 0, 0), (0.072, 0, 0)),
    ("box", (0.05, 0.025, 0.02), (0.14, 0.068, 0.06)),
    ("bag", (0.05, 0.03, 0.09), (0.09, 0.06, 0.16)),
]
_OVERSIZED: tuple[Shape, Vector, Vector] = ("bottle", (0.05, 0, 0.205), (0.07, 0, 0.27))
_KINDS = 20
OVERSIZED = "tall bottle"  # too tall for a drawer to shut on it


def random_catalogue(random: np.random.Generator) -> dict[str, ObjectKind]:
    """Kinds of one shape get hues that are far apart, as products have."""
    first_hue = random.random()
    ranges = {f"thing {n}": _SIZES[n % len(_SIZES)] for n in range(_KINDS)}
    kinds = {}
    for number, (name, (shape, least, most)) in enumerate(
        {**ranges, OVERSIZED: _OVERSIZED}.items()
    ):
        x, y, z = random.uniform(least, most).tolist()
        hue = (first_hue + number / (_KINDS + 1)) % 1
        channels = colorsys.hsv_to_rgb(hue, *random.uniform(0.6, 0.95, 2))
        kinds[name] = ObjectKind(
            shape=shape,
            size=(x, y or x, z or x),
            mass=random.uniform(0.03, 0.4),
            colour="#" + bytes(round(255 * channel) for channel in channels).hex(),
        )
    return kinds
