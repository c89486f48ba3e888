"""From the planner's dataclasses to ROS messages."""
