string name
bool is_bin  # what goes into a bin can't be picked up again
Block block
bool is_drawer  # its block then includes the room that it needs to slide out
float64 opening  # of a drawer: 0 is shut, and 1 is fully open
