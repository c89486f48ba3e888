"""Turning a bag into a video of the robot beside its decisions."""
