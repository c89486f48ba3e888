"""The nodes that take instructions and plan."""
