"""Suites of instructions: reading them, running them and judging the result."""
