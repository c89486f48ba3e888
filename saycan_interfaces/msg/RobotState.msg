# What the robot's own sensors tell it.
string at  # the place at which it stands; empty on the way
Pose2D base
geometry_msgs/Point hand  # between the fingertips, in the base's frame
float64 hand_yaw  # in the base's frame
float64 finger_gap
bool gripping  # the fingers are told to close
float64[] joints  # the arm's seven, then the two fingers
geometry_msgs/Point worked_at  # in the world: where the hand was when the fingers last opened or closed
