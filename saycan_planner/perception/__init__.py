"""From an RGB-D image and the robot's own sensors to the scene that the robot believes in."""
