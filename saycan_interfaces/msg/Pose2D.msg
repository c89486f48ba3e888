# A pose on the floor, in metres and radians.
float64 x
float64 y
float64 yaw
