"""A robot that its user describes in one file."""
