"""Camera frames to and from ROS messages."""

import io
from array import array
from typing import Any

import numpy as np
import PIL.Image
from sensor_msgs.msg import CameraInfo, CompressedImage, Image

from saycan_interfaces.srv import Capture
from saycan_planner import decoding
from saycan_planner.nodes.convert import encoding
from saycan_planner.perception.frame import Camera, Frame, Pixels


def image(pixels: np.ndarray, header: Any) -> Any:
    """RGB, or depth in millimetres."""
    return Image(
        header=header,
        height=pixels.shape[0],
        width=pixels.shape[1],
        encoding="rgb8" if pixels.ndim == 3 else "16UC1",
        step=pixels[0].nbytes,
        data=array("B", pixels.tobytes()),
    )


def jpeg(pixels: Pixels, header: Any) -> Any:
    stream = io.BytesIO()
    PIL.Image.fromarray(pixels).save(stream, "JPEG", quality=85)
    return CompressedImage(header=header, format="jpeg", data=array("B", stream.getvalue()))


def encode_frame(frame: Frame) -> Any:
    camera = frame.camera
    header, focal, (x, y) = (
        encoding.header(frame.time, camera.frame),
        camera.focal_length,
        camera.centre,
    )
    return Capture.Response(
        colour=image(frame.colour, header),
        depth=image(frame.depth, header),
        info=CameraInfo(
            header=header,
            width=camera.width,
            height=camera.height,
            distortion_model="plumb_bob",
            d=[0.0] * 5,
            k=encoding.floats([focal, 0, x, 0, focal, y, 0, 0, 1]),
            r=encoding.floats([1, 0, 0, 0, 1, 0, 0, 0, 1]),
            p=encoding.floats([focal, 0, x, 0, 0, focal, y, 0, 0, 0, 1, 0]),
        ),
        camera=encoding.pose(frame.position, frame.orientation),
        robot=encoding.robot_state(frame.robot),
    )


def decode_frame(message: Any) -> Frame:
    info = message.info
    return Frame(
        np.frombuffer(message.colour.data, np.uint8).reshape(info.height, info.width, 3),
        np.frombuffer(message.depth.data, np.uint16).reshape(info.height, info.width),
        Camera(info.width, info.height, float(info.k[0]), info.header.frame_id),
        *decoding.pose(message.camera),
        decoding.robot_state(message.robot),
        decoding.seconds(info.header.stamp),
    )
