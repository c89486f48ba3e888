"""Draws the pictures of the two kitchens and of what the head camera makes of a table."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image

from saycan_planner.geometry import upright
from saycan_planner.perception.annotation import annotated
from saycan_planner.perception.frame import Camera
from saycan_planner.perception.perceiver import Perceiver
from saycan_planner.sim.camera import capture, onlooker_image
from saycan_planner.sim.kitchen import Kitchen
from saycan_planner.sim.layout import as_told, lay_out
from saycan_planner.sim.spec import load_kitchen
from saycan_planner.sim.start import Start

FOLDER = Path(__file__).parent

spec = load_kitchen()
kitchen = Kitchen(spec)
kitchen.reset(spec.start, seed=0)
room = onlooker_image(kitchen, Camera(1920, 1120, 1700), (1.0, -4.9, 3.9), (0, -0.1, 0.5))

start = Start(robot={"at": "table"}, objects={"table": tuple(spec.objects)})
scene = lay_out(spec, start, seed=0)
kitchen.restore(scene)
frame, perceiver = capture(kitchen, seed=0), Perceiver(spec.objects, as_told(scene))
perceiver.observe(frame)
Image.fromarray(annotated(frame, perceiver.detections)).save(FOLDER / "perception.jpg")

row = tuple(
    replace(item, position=(n * 0.106 - 0.142, -1.3, item.position[2]), orientation=upright(0.15))
    for n, item in enumerate(scene.objects)
)
kitchen.restore(replace(lay_out(spec, spec.start, seed=0), objects=row))
objects = onlooker_image(kitchen, Camera(1920, 300, 3400), (0.6, -4.1, 1.75), (0.6, -1.3, 0.82))
Image.fromarray(np.vstack([room, objects])).reduce(2).save(FOLDER / "kitchen.png")

studio = Kitchen(load_kitchen("studio"))
studio.reset(studio.spec.start.model_copy(update={"open": ("drawer",)}), seed=0)
room = onlooker_image(studio, Camera(1920, 1200, 1650), (-0.8, -5.4, 4.9), (0, -0.2, 0.4))
Image.fromarray(room).reduce(2).save(FOLDER / "studio.png")
