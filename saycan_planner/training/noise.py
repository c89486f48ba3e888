"""Poses with errors like perception's, so that training need not render every scene."""

import math
from dataclasses import replace

import numpy as np

from saycan_planner.drawers import TRAVEL
from saycan_planner.geometry import turned, vector
from saycan_planner.planning.scene import Scene

# Standard deviations. A look's error stays for the whole skill, so it doesn't average away.
_POSITION_NOISE = (0.0015, 0.0015, 0.0005)
_YAW_NOISE = math.radians(2)


def as_seen(truth: Scene, random: np.random.Generator) -> Scene:
    objects = tuple(
        replace(
            item,
            position=vector(random.normal(item.position, _POSITION_NOISE)),
            orientation=turned(item.orientation, random.normal(0, _YAW_NOISE)),
        )
        for item in truth.objects
    )
    places = tuple(
        replace(place, opening=random.normal(place.opening, _POSITION_NOISE[0] / TRAVEL))
        if place.is_drawer
        else place
        for place in truth.places
    )
    return replace(truth, places=places, objects=objects)
