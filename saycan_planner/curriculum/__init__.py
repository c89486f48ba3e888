"""The generator of what the planner is trained on: robots, kitchens and requests."""
