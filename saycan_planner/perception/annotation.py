"""The camera's picture, with what was found in it drawn on."""

from collections.abc import Sequence
from itertools import product
from pathlib import Path

import cv2
import matplotlib
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from saycan_planner.geometry import rotation
from saycan_planner.perception.frame import Frame, Pixels
from saycan_planner.planning.scene import SceneObject

_ZOOM = 2
_CORNERS = np.array(list(product((-0.5, 0.5), repeat=3)))
_FONT = ImageFont.truetype(Path(matplotlib.get_data_path()) / "fonts/ttf/DejaVuSans.ttf", 13)


def annotated(frame: Frame, detections: Sequence[SceneObject]) -> Pixels:
    image = Image.fromarray(cv2.resize(frame.colour, None, fx=_ZOOM, fy=_ZOOM))
    draw = ImageDraw.Draw(image)
    for item in detections:
        box = (_CORNERS * item.size) @ rotation(item.orientation).T + item.position
        pixels = ((frame.project(box)[:, :2] + 0.5) * _ZOOM).astype(np.float32)
        draw.polygon(cv2.convexHull(pixels).ravel().tolist(), outline="#00c850", width=2)
        above = float(pixels[:, 0].mean()), float(pixels[:, 1].min()) - 3
        draw.text(above, item.name, "white", _FONT, "md", stroke_width=2, stroke_fill="black")
    return np.asarray(image)
