"""Reading and judging recorded runs."""

from saycan_planner.evaluation.bags.reading import read_bag, read_recording

__all__ = ["read_bag", "read_recording"]
