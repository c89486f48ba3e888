"""A scene from above, as the page draws it. Metres and degrees."""

import math
from typing import Any

from saycan_planner.planning.scene import Block, Scene


def plan_view(scene: Scene) -> dict[str, Any]:
    robot, held = scene.robot, scene.held
    return {
        "places": [
            _block(place.block)
            | {"name": place.name, "state": place.state if place.is_drawer else ""}
            | {"holds": sorted(item.name for item in scene.objects if item.at == place.name)}
            for place in scene.places
        ],
        "obstacles": [_block(block) for block in scene.obstacles],
        "objects": [
            {"name": item.name, "x": item.position[0], "y": item.position[1]}
            for item in scene.objects
            if not (item.is_unseen or item is held)
        ],
        "robot": _block(Block(robot.base)) | {"holding": held.name if held else ""},
    }


def _block(block: Block) -> dict[str, Any]:
    pose, (depth, width, _) = block.pose, block.size
    return {"x": pose.x, "y": pose.y, "yaw": math.degrees(pose.yaw), "depth": depth, "width": width}
