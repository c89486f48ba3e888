"""The generator of what the planner is trained on: kitchens, requests, and their teacher."""
