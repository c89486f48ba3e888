string id  # unique, where names may repeat
string name
string at  # a place's name, "gripper", "floor", or "unknown" if it has gone missing
geometry_msgs/Pose pose  # of its centre
geometry_msgs/Vector3 size  # along its own axes
bool is_round  # about its own z axis, like a can or a ball
bool is_unseen  # the robot was told of it, or has lost it, so its pose means nothing
string[] also_called
string[] displacements  # in the simulator's truth alone: each place that a disturbance moved it to
string state  # in the truth alone: what a house's own skill last made it, such as "warm"
