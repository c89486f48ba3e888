"""The robot's URDF: the base in sim_worlds/robot, joined to the Panda that PyBullet ships."""

from pathlib import Path
from xml.etree import ElementTree

import pybullet_data

from saycan_planner.resources import data_root

ARM_JOINTS = tuple(f"panda_joint{number}" for number in range(1, 8))
FINGER_JOINTS = ("panda_finger_joint1", "panda_finger_joint2")
JOINT_NAMES = ARM_JOINTS + FINGER_JOINTS
DRIVE_JOINTS = ("drive_x", "drive_y", "drive_yaw")

_JOINT = """<joint name="{}" type="{}"><parent link="{}"/><child link="{}"/><axis xyz="{}"/>
<limit lower="-100" upper="100" effort="500" velocity="5"/></joint>"""
_NEGLIGIBLE_INERTIA = """<inertial><mass value="0.01"/>
<inertia ixx="1e-4" ixy="0" ixz="0" iyy="1e-4" iyz="0" izz="1e-4"/></inertial>"""


def robot_description() -> str:
    """Rooted at base_link, as RViz and robot_state_publisher want it."""
    return ElementTree.tostring(_assemble(mesh_scheme="file://"), encoding="unicode")


def simulated_description() -> str:
    """Hung from the world by two sliding joints and a turning one, whose motors drive the base."""
    robot = _assemble(mesh_scheme="")
    links = ("odom", "carriage_x", "carriage_y", "base_link")
    kinds, axes = ("prismatic", "prismatic", "continuous"), ("1 0 0", "0 1 0", "0 0 1")
    for name, kind, parent, child, axis in zip(
        DRIVE_JOINTS, kinds, links, links[1:], axes, strict=False
    ):
        ElementTree.SubElement(robot, "link", name=parent)
        joint = ElementTree.fromstring(_JOINT.format(name, kind, parent, child, axis))
        if kind == "continuous":
            joint.remove(joint[-1])
        robot.append(joint)
    for link in robot.findall("link"):
        if link.find("inertial") is None:  # PyBullet would give it a kilogram, and a warning
            link.append(ElementTree.fromstring(_NEGLIGIBLE_INERTIA))
    return ElementTree.tostring(robot, encoding="unicode")


def _assemble(mesh_scheme: str) -> ElementTree.Element:
    robot = ElementTree.parse(data_root() / "sim_worlds" / "robot" / "base.urdf").getroot()
    folder = Path(pybullet_data.getDataPath()) / "franka_panda"
    panda = ElementTree.parse(folder / "panda.urdf").getroot()
    for mesh in panda.iter("mesh"):
        relative = mesh.attrib["filename"].removeprefix("package://")
        mesh.set("filename", f"{mesh_scheme}{folder / relative}")
    robot.extend(panda)
    mount = ElementTree.SubElement(robot, "joint", name="panda_mount_joint", type="fixed")
    ElementTree.SubElement(mount, "parent", link="arm_mount")
    ElementTree.SubElement(mount, "child", link="panda_link0")
    return robot
