"""Agent-Editing World Model (arXiv 2609.28416): judge each step, and edit a noisy one.

Departures: a step's thought is the part of the plan that it serves, which costs no generation; the
judge first writes what plan it expects, once an episode, since a small model compares better than
it recalls; and State Revision writes the new plan, under which the scorer and the affordances
choose the step again.
"""
