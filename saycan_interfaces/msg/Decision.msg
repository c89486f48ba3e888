# One choice of the next skill, with the scores behind it.
builtin_interfaces/Time stamp
string episode_id
uint32 step  # from 0
string prompt
Candidate[] candidates
Skill choice
string explanation  # how the instruction was understood; empty if the method gives none
string[] experience  # the entries that the reader was shown, each as "method number: text"
