"""Scoring continuations and writing text with a loaded model."""
