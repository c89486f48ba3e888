"""What `saycan bench` measures, and the alternatives that it measures beside."""
