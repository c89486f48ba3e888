# How a chosen skill went.
builtin_interfaces/Time stamp
string episode_id
uint32 step  # of the decision that chose it
Skill skill
SkillResult result
