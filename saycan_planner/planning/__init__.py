"""The planning loop and what it reasons about. Plain Python: no ROS, torch or pybullet."""
