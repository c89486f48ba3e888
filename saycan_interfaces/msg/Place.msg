string name
bool is_bin  # what goes into a bin can't be picked up again
Block block
