# One choice of the next skill, with the scores behind it.
builtin_interfaces/Time stamp
string episode_id
uint32 step  # from 0
string prompt
Candidate[] candidates
Skill choice
string explanation  # how the instruction was understood; empty if the method gives none
string[] experience  # the entries that the reader was shown, each as "method number: text"
string thought  # what the step is meant to achieve
string summary  # of the state, if a vote was taken by it
string label  # a judge's, of the step that was first proposed: critical, exploratory or noisy
string original_thought  # these two only if that step was then edited
string original_choice
