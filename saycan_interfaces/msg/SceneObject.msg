string id  # unique, where names may repeat
string name
string at  # a place's name, "gripper" or "floor"
geometry_msgs/Pose pose  # of its centre
geometry_msgs/Vector3 size  # along its own axes
bool is_round  # about its own z axis, like a can or a ball
