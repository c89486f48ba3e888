"""What a planner can plan for."""
