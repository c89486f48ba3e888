"""Agents, which turn a request and a history into a score for each skill."""
