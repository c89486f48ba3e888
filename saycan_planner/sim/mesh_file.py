"""An object's own shape, from a user's OBJ, STL or PLY file."""

import codecs
import io
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import ValidationInfo

from saycan_planner.planning.files import FileModel
from saycan_planner.planning.scene import Vector

MAX_MESH_BYTES = 10_000_000
MAX_TRIANGLES = 20_000
_SUFFIXES = (".obj", ".stl", ".ply")


class MeshData(FileModel):
    """Fills a unit cube round the origin. It is kept in the kitchen, so a bag needs no file."""

    vertices: tuple[Vector, ...]
    triangles: tuple[tuple[int, int, int], ...]


def read_mesh(value: Any, info: ValidationInfo) -> Any:
    """Validates a path, which is relative to the YAML file that names it."""
    if value is None or not info.context:
        return value
    if not isinstance(value, str):
        raise ValueError("expected the path of a file")
    path = Path(info.context["folder"], Path(value).expanduser())
    if not path.is_file():
        raise ValueError(f"there is no file {path}")
    if path.suffix.lower() not in _SUFFIXES:
        raise ValueError(f"{path} is not one of {', '.join(_SUFFIXES)}")
    if path.stat().st_size > MAX_MESH_BYTES:
        raise ValueError(f"{path} is larger than the limit of {MAX_MESH_BYTES:,} bytes")

    import trimesh  # slow to import, and most kitchens have no mesh

    try:
        content = io.BytesIO(path.read_bytes().removeprefix(codecs.BOM_UTF8))
        mesh = trimesh.load_mesh(content, path.suffix[1:].lower(), skip_materials=True)
    except Exception as error:  # a damaged file raises whatever its parser trips over
        raise ValueError(f"can't read {path}: {error}") from error
    if not 0 < len(mesh.faces) <= MAX_TRIANGLES:
        raise ValueError(f"{path} has {len(mesh.faces):,} triangles, not 1 to {MAX_TRIANGLES:,}")
    if not (mesh.extents > 0).all():
        raise ValueError(f"{path} is flat")
    if mesh.volume < 0:  # inside out, which the renderer would not draw
        mesh.invert()
    unit = (mesh.vertices - mesh.bounds.mean(axis=0)) / mesh.extents
    return {"vertices": np.round(unit, 5).tolist(), "triangles": mesh.faces.tolist()}
