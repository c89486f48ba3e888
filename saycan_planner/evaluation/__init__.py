"""Suites, goals, reports and bags."""
