# An instruction as the planner received it.
builtin_interfaces/Time stamp
string id
string instruction
