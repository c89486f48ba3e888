"""The mobile arm in PyBullet: its motors and its own sensors."""

import math
import tempfile
from pathlib import Path

import numpy as np

from saycan_planner.body import CONTROL_PERIOD, Command
from saycan_planner.embodiment import MAX_FINGER_GAP, hand_in_world
from saycan_planner.geometry import to_local, to_world, vector, wrap
from saycan_planner.planning.scene import Pose2D, Quaternion, RobotState, Vector
from saycan_planner.sim.engine import Engine
from saycan_planner.sim.kinematics import arm_joints
from saycan_planner.sim.robot_model import (
    ARM_JOINTS,
    DRIVE_JOINTS,
    FINGER_JOINTS,
    simulated_description,
)

_DRIVE_FORCES = (200.0, 200.0, 60.0)  # N, N and N m: furniture stops the base
_BRAKE_FORCES = (280.0, 280.0, 60.0)  # from full speed to rest within two control periods
_DRIVE_SPEEDS = np.array([1.0, 1.0, 2.0])
_ARM_TORQUES = (87.0, 87.0, 87.0, 87.0, 12.0, 12.0, 12.0)
_JOINT_SPEED = 2.2
_GRIP_FORCE, _FINGER_SPEED = 20.0, 0.1
# How far the hand's set point may lead the hand (x, y, z, yaw), so that it doesn't wind up.
_LEASH = np.array([0.015, 0.015, 0.015, 0.15])
_TOUCHING = 0.002


class MobileArm:
    def __init__(self, engine: Engine, state: RobotState, visible: bool) -> None:
        self._engine = engine
        with tempfile.TemporaryDirectory() as folder:
            urdf = Path(folder) / "robot.urdf"
            urdf.write_text(simulated_description(), encoding="utf-8")
            flags = 0 if visible else engine.URDF_IGNORE_VISUAL_SHAPES
            self.body: int = engine.loadURDF(str(urdf), useFixedBase=True, flags=flags)
        infos = [engine.getJointInfo(self.body, i) for i in range(engine.getNumJoints(self.body))]
        joints = {info[1].decode(): info[0] for info in infos}
        self._links: dict[str, int] = {info[12].decode(): info[0] for info in infos}
        self._parents: dict[str, str] = {
            info[12].decode(): infos[info[16]][12].decode()
            for info in infos
            if info[1].decode() not in DRIVE_JOINTS
        }
        self._drive, self._arm, self._fingers = (
            [joints[name] for name in names] for names in (DRIVE_JOINTS, ARM_JOINTS, FINGER_JOINTS)
        )
        self._couple_fingers()
        self.place(state)

    def place(self, state: RobotState) -> None:
        """Put the robot in a state by hand. For resets only."""
        base = (state.base.x, state.base.y, state.base.yaw)
        joints = state.joints or (
            *arm_joints(state.hand, state.hand_yaw),
            *[state.finger_gap / 2] * 2,
        )
        for joint, position in zip(
            self._drive + self._arm + self._fingers, (*base, *joints), strict=True
        ):
            self._engine.resetJointState(self.body, joint, position)
        self._set_point = np.array([*state.hand, state.hand_yaw])
        self._gripping, self._worked_at = state.gripping, state.worked_at
        self._gripped_gap = math.inf
        self.follow(Command(grip=state.gripping))

    def follow(self, command: Command, fingers_give: bool = False) -> None:
        """Set the motors for the coming control period. Fingers that give open unasked."""
        engine, state = self._engine, self._read(command.grip)
        if self._gripping:
            self._gripped_gap = state.finger_gap
        elif not command.grip and abs(state.finger_gap - self._gripped_gap) < _TOUCHING:
            self._free_stuck_fingers()
        if command.grip != self._gripping:
            self._gripping, self._worked_at = command.grip, hand_in_world(state)
        x, y, turn = np.clip(command.base, -_DRIVE_SPEEDS, _DRIVE_SPEEDS)
        heading = Pose2D(yaw=state.base.yaw + turn * CONTROL_PERIOD / 2)
        velocities = [*to_world(heading, (x, y)), turn]
        engine.setJointMotorControlArray(
            self.body,
            self._drive,
            engine.VELOCITY_CONTROL,
            targetVelocities=velocities,
            forces=_BRAKE_FORCES if command.brake else _DRIVE_FORCES,
        )

        hand = np.array([*state.hand, state.hand_yaw])
        self._set_point = np.clip(self._set_point, hand - _LEASH, hand + _LEASH)
        self._set_point += np.array(command.hand) * CONTROL_PERIOD
        goals = arm_joints(vector(self._set_point[:3]), float(self._set_point[3]))
        for joint, now, goal, torque in zip(
            self._arm, state.joints, goals, _ARM_TORQUES, strict=False
        ):
            # Aiming past the goal, at the speed that reaches it as the period ends, keeps the hand
            # from braking ten times a second, which would shake what it holds.
            speed = min(abs(goal - now) / CONTROL_PERIOD + 1e-4, _JOINT_SPEED)
            self._servo(joint, goal + (goal - now) / 2, torque, speed)
        gap = 0.0 if command.grip and not fingers_give else MAX_FINGER_GAP
        for joint in self._fingers:
            self._servo(joint, gap / 2, _GRIP_FORCE, _FINGER_SPEED)

    def state(self) -> RobotState:
        return self._read(self._gripping)

    def base_velocity(self) -> Vector:
        """Forward, leftward and turning."""
        drive = self._engine.getJointStates(self.body, self._drive)
        x, y = to_local(Pose2D(yaw=drive[2][0]), (drive[0][1], drive[1][1]))
        return vector((x, y, drive[2][1]))

    def grasps(self, body: int) -> bool:
        """Whether both fingers press on the body."""
        return self._gripping and all(
            self._engine.getClosestPoints(self.body, body, _TOUCHING, linkIndexA=finger)
            for finger in self._fingers
        )

    def link_pose(self, link: str) -> tuple[Vector, Quaternion]:
        state = self._engine.getLinkState(
            self.body, self._links[link], computeForwardKinematics=True
        )
        return state[4], state[5]

    def link_transforms(self) -> list[tuple[str, str, Vector, Quaternion]]:
        """Parent, child, translation and rotation for every link below base_link."""
        poses = {link: self.link_pose(link) for link in self._links}
        invert, compose = self._engine.invertTransform, self._engine.multiplyTransforms
        transforms = []
        for child, parent in self._parents.items():
            translation, rotation = compose(*invert(*poses[parent]), *poses[child])
            transforms.append((parent, child, translation, rotation))
        return transforms

    def _read(self, gripping: bool) -> RobotState:
        states = self._engine.getJointStates(self.body, self._drive + self._arm + self._fingers)
        x, y, yaw, *joints = (state[0] for state in states)
        base = Pose2D(x, y, wrap(yaw))
        position, _ = self.link_pose("panda_grasptarget")
        hand = vector((*to_local(base, position), position[2]))
        hand_yaw = joints[0] - joints[6] + math.pi / 4
        gap = sum(joints[7:])
        return RobotState(None, base, hand, hand_yaw, gap, gripping, tuple(joints), self._worked_at)

    def _servo(self, joint: int, position: float, force: float, speed: float) -> None:
        self._engine.setJointMotorControl2(
            self.body,
            joint,
            self._engine.POSITION_CONTROL,
            position,
            force=force,
            maxVelocity=speed,
            positionGain=0.5,
        )

    def _free_stuck_fingers(self) -> None:
        """Bullet can keep a stale contact, facing backward, that glues a load to the fingers.

        Setting a link's collision filter drops its cached contacts. Real ones come straight back.
        """
        for finger in self._fingers:
            self._engine.setCollisionFilterGroupMask(self.body, finger, 1, -1)
        self._gripped_gap = math.inf

    def _couple_fingers(self) -> None:
        """The real hand's fingers share one motor; uncoupled, they drift sideways with a load."""
        left, right = self._fingers
        origin = (0, 0, 0)
        gear = self._engine.createConstraint(
            self.body, left, self.body, right, self._engine.JOINT_GEAR, (1, 0, 0), origin, origin
        )
        self._engine.changeConstraint(gear, gearRatio=-1, erp=0.1, maxForce=50)
