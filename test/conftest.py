import os

import pytest

# Before any message class is imported: rclpy then refuses what it would otherwise garble.
os.environ["ROS_PYTHON_CHECK_FIELDS"] = "1"
os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
os.environ.pop("ROS_STATIC_PEERS", None)


def _own_domain(tmp_path_factory):
    from ros_harness import Domain

    with Domain(tmp_path_factory.mktemp("ros")) as domain:
        yield domain


ros = pytest.fixture(_own_domain, name="ros")
shared_ros = pytest.fixture(_own_domain, name="shared_ros", scope="module")


@pytest.fixture
def robot():
    from physics_harness import Robot

    robot = Robot()
    yield robot
    robot.kitchen.close()
