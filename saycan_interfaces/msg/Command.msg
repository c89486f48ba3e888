# Velocities in the base's frame (x forward, y left, z up), in m/s and rad/s.
float64[3] base  # x, y, yaw
float64[4] hand  # x, y, z, yaw
bool grip
bool brake  # the base may use more force than in driving, to stop for a cancel
