"""What an object looks like: a mesh for its shape, and a label drawn from its name and colours."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from saycan_planner.geometry import Array
from saycan_planner.planning.scene import Vector
from saycan_planner.sim.catalogue import ObjectKind, Shape
from saycan_planner.sim.mesh_file import MeshData

_SIDES = 32
_LABEL_SIZE = 256

# Outlines from bottom to top: height, then width in x and y, all as fractions of the size.
_FLAT: list[Vector] = [(0, 0, 0), (0, 1, 1), (0, 1, 1), (1, 1, 1), (1, 1, 1), (1, 0, 0)]
_OUTLINES: dict[Shape, list[Vector]] = {
    "can": [(h, r, r) for h, r in [(0, 0), (0, 0.85), (0.05, 1), (0.92, 1), (1, 0.82), (1, 0)]],
    "bottle": [
        (h, r, r)
        for h, r in [(0, 0), (0, 0.9), (0.04, 1), (0.8, 1), (0.91, 0.45), (1, 0.45), (1, 0)]
    ],
    "ball": [
        *((0.5 - np.cos(a) / 2, np.sin(a), np.sin(a)) for a in np.linspace(0, 2.8, 10)),
        (0.93, 0.1, 0.1),
        (1.12, 0.08, 0.08),
        (1.12, 0, 0),
    ],
    "bag": [
        (0, 0, 0),
        (0, 1, 0.8),
        (0.15, 0.95, 1),
        (0.78, 0.95, 1),
        (0.94, 1, 0.15),
        (1, 1, 0.06),
        (1, 0, 0),
    ],
    "box": _FLAT,
    "pad": _FLAT,
}


class Mesh(NamedTuple):
    """In the form that PyBullet's createVisualShape takes."""

    vertices: list[list[float]]
    indices: list[int]
    uvs: list[list[float]]
    normals: list[list[float]]


def mesh(kind: ObjectKind) -> Mesh:
    return _from_file(kind.mesh, kind.size) if kind.mesh else _from_outline(kind)


def _from_file(data: MeshData, size: Vector) -> Mesh:
    """Each triangle has vertices of its own, so that edges stay sharp."""
    vertices = (np.array(data.vertices) * size)[np.array(data.triangles).ravel()]
    triangles = np.arange(len(vertices)).reshape(-1, 3)
    uvs = [[0.5, 0.5]] * len(vertices)
    normals = _normals(vertices, triangles)
    return Mesh(vertices.tolist(), triangles.ravel().tolist(), uvs, normals.tolist())


def _from_outline(kind: ObjectKind) -> Mesh:
    """Rings of vertices, one for each point of the shape's outline."""
    outline = np.array(_OUTLINES[kind.shape], dtype=float)
    around = np.linspace(0, 1, _SIDES + 1)
    ring = np.stack([np.cos(around * 2 * np.pi), np.sin(around * 2 * np.pi)], axis=-1)
    if not kind.is_round:
        ring /= np.abs(ring).max(axis=-1, keepdims=True)
        # The two broad faces get nearly all of the label.
        around = np.interp(around * 8, (0, 1, 3, 5, 7, 8), (0, 0.02, 0.48, 0.52, 0.98, 1))
    heights = np.broadcast_to(outline[:, None, :1], (len(outline), len(ring), 1))
    unit = np.concatenate([ring * outline[:, None, 1:] / 2, heights - 0.5], axis=-1)
    if kind.shape == "box":  # lies flat, so its label faces up
        uvs = unit[..., :2] * (0.49, 0.6) + (0.25, 0.5)
    else:
        uvs = np.stack(np.broadcast_arrays(around, heights[..., 0].clip(0.01, 0.99)), axis=-1)
    grid = np.arange(unit[..., 0].size).reshape(unit.shape[:2])
    a, b, c, d = grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]
    triangles = np.stack([a, b, c, a, c, d], axis=-1).reshape(-1, 3)
    vertices = (unit * kind.size).reshape(-1, 3)
    return Mesh(
        vertices.tolist(),
        triangles.ravel().tolist(),
        uvs.reshape(-1, 2).tolist(),
        _normals(vertices, triangles).tolist(),
    )


def _normals(vertices: Array, triangles: NDArray[np.int_]) -> Array:
    a, b, c = vertices[triangles.T]
    normals = np.zeros_like(vertices)
    np.add.at(normals, triangles, np.cross(b - a, c - a)[:, None])
    normals[:, 2] += 1e-12  # a vertex in no triangle of any area
    return np.asarray(normals / np.linalg.norm(normals, axis=-1, keepdims=True))


def label(name: str, kind: ObjectKind) -> Image.Image:
    """The texture that wraps round the mesh, with the name on both sides."""
    size = _LABEL_SIZE
    image = Image.new("RGB", (size, size), kind.colour)
    draw = ImageDraw.Draw(image)
    top_band = {"can": 0.05, "bottle": 0.1, "ball": 0.02, "bag": 0.07}
    if band := top_band.get(kind.shape):
        draw.rectangle((0, 0, size, size * band), "silver" if kind.shape == "can" else kind.accent)
    if kind.shape == "pad":  # a scouring layer underneath
        draw.rectangle((0, size * 0.65, size, size), kind.accent)
    elif kind.shape not in ("ball", "mesh"):
        words = name.upper().split()
        font = ImageFont.load_default(
            size=max(8.0, min(44.0, 150 / max(map(len, words), default=1)))
        )
        for centre in (size / 4, size * 3 / 4):
            draw.multiline_text(
                (centre, size / 2),
                "\n".join(words),
                kind.accent,
                font,
                "mm",
                align="center",
                stroke_width=1,
            )
        for line in (0.25, 0.75):
            draw.line((0, size * line, size, size * line), kind.accent, width=5)
    return image
