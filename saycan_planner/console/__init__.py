"""The operator's web page, for a running stack or a bag. It imports no ROS."""
