"""The names, types and delivery of what the nodes exchange. Names are relative to NAMESPACE."""

import re
from typing import Any, NamedTuple

from diagnostic_msgs.msg import DiagnosticArray
from nav_msgs.msg import Odometry
from rclpy.qos import DurabilityPolicy, QoSProfile, qos_profile_sensor_data
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import CameraInfo, CompressedImage, Image, JointState
from std_msgs.msg import Bool, String
from tf2_msgs.msg import TFMessage
from visualization_msgs.msg import MarkerArray

from saycan_interfaces import msg

NAMESPACE = "saycan"

# All reliable: best effort loses most images, and a bag needs every step.
_STREAM = QoSProfile(depth=2000)  # an unthrottled kitchen may run far ahead of a reader
_BURSTS = QoSProfile(depth=10_000)  # even a flood of instructions is owed its rejections
_IMAGES = QoSProfile(depth=5)
_LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)


class Topic(NamedTuple):
    name: str
    type: Any
    qos: QoSProfile = _STREAM


INSTRUCTION = Topic("instruction", String, _BURSTS)
READY = Topic("ready", Bool, _LATCHED)
EPISODE = Topic("episode", msg.Episode, _BURSTS)
DECISION = Topic("decision", msg.Decision)
STEP_REPORT = Topic("step_report", msg.StepReport)
OUTCOME = Topic("outcome", msg.Outcome, _BURSTS)

SCENE = Topic("scene", msg.Scene, _LATCHED)
STATE = Topic("state", String, QoSProfile(depth=100, durability=DurabilityPolicy.TRANSIENT_LOCAL))
STATE_STREAM = STATE._replace(qos=qos_profile_sensor_data)  # hears a publisher that does not latch
TRUTH = Topic("truth", msg.Scene)
KITCHEN_SPEC = Topic("kitchen_spec", String, _LATCHED)

DIAGNOSTICS = Topic("/diagnostics", DiagnosticArray, QoSProfile(depth=20))
CLOCK = Topic("/clock", Clock)
TF = Topic("/tf", TFMessage)
JOINT_STATES = Topic("joint_states", JointState)
ODOMETRY = Topic("odom", Odometry)
ROBOT_DESCRIPTION = Topic("robot_description", String, _LATCHED)
IMAGE = Topic("camera/image_raw", Image, _IMAGES)
JPEG = Topic("camera/image_raw/compressed", CompressedImage, _IMAGES)
DEPTH = Topic("camera/depth/image_raw", Image, _IMAGES)
CAMERA_INFO = Topic("camera/camera_info", CameraInfo, _IMAGES)
ANNOTATED = Topic("perception/image", Image, _LATCHED)
ANNOTATED_JPEG = Topic("perception/image/compressed", CompressedImage, _LATCHED)
MARKERS = Topic("perception/markers", MarkerArray, _LATCHED)
SKILL_DESCRIPTION = Topic("skill_descriptions/{verb}", String, _LATCHED)

# Services and actions.
STEP = "step"
CAPTURE = "capture"
BEGIN_SKILL = "begin_skill"
LOOK = "look"
SCORE = "score"
DESCRIBE_SCORER = "describe_scorer"
WRITE = "write"
JUDGE = "judge"
AFFORDANCES = "affordances/{verb}"
SKILL = "skills/{verb}"
CANCEL_SKILL = SKILL + "/_action/cancel_goal"
FOLLOW_INSTRUCTION = "follow_instruction"
STOP = "stop"
INQUIRE = "planner/inquire"
SUBMIT = "planner/submit"
LISTENING = "{node}/listening"
RESET_KITCHEN = "reset_kitchen"
RESET_BELIEF = "reset_belief"


def ros_name(verb: str) -> str:
    """A described robot's verb may have characters that a ROS name may not."""
    name = "_".join(re.findall("[A-Za-z0-9]+", verb))
    return name if name[:1].isalpha() else f"skill_{name}".rstrip("_")
