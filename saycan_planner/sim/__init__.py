"""The simulated kitchens: PyBullet physics, and a symbolic twin for fast planning runs."""
