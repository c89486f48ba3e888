# The answer to an instruction. Each instruction gets exactly one.
string episode_id
string instruction
string[] steps  # the skills that ran, without the closing "done"
string ended  # done, answered, cannot, step_limit, cancelled, failed or rejected
string reason
builtin_interfaces/Time started  # when its turn came, on the robot's clock
builtin_interfaces/Time finished
