"""Thin ROS wrappers round the planner, the models and the kitchen, and how to start them."""
