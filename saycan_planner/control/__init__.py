"""What moves the robot: navigation, behaviour-cloned policies and their teachers."""
