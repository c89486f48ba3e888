"""Draws kitchen.png: the default kitchen, above its objects in a row."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image

from saycan_planner.geometry import upright
from saycan_planner.sim.camera import Camera, onlooker_image
from saycan_planner.sim.kitchen import Kitchen
from saycan_planner.sim.layout import lay_out
from saycan_planner.sim.spec import load_kitchen
from saycan_planner.sim.start import Start

spec = load_kitchen()
kitchen = Kitchen(spec)
kitchen.reset(spec.start, seed=0)
room = onlooker_image(kitchen, Camera(1920, 1120, 1750), (1.0, -4.7, 3.7), (0, 0.1, 0.55))

scene = lay_out(spec, Start(robot=spec.start.robot, objects={"table": tuple(spec.objects)}), 0)
row = tuple(
    replace(item, position=(n * 0.106 - 0.142, -1.3, item.position[2]), orientation=upright(0.15))
    for n, item in enumerate(scene.objects)
)
kitchen.restore(replace(scene, objects=row), seed=0)
objects = onlooker_image(kitchen, Camera(1920, 300, 3400), (0.6, -4.1, 1.75), (0.6, -1.3, 0.82))
Image.fromarray(np.vstack([room, objects])).reduce(2).save(Path(__file__).with_suffix(".png"))
