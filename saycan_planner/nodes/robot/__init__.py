"""The nodes of the simulated robots."""
