# The kitchen at one moment. Metres and radians, in the header's frame unless noted.
std_msgs/Header header
Place[] places
SceneObject[] objects
RobotState robot
Block[] obstacles  # what to drive round, besides the places
