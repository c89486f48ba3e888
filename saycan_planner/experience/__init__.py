"""Learning a kitchen by practice: the store, and one module for each method."""
