"""The kitchen, as the planner knows it."""
