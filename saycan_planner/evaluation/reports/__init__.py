"""Reports on runs, and the results page."""
