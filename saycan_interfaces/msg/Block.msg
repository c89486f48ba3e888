# A box that stands on the floor. Its front, where the robot works, faces along its yaw.
Pose2D pose
geometry_msgs/Vector3 size  # depth, width, height
