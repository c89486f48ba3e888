string verb  # a folder's name under skills/, or "done" or "cannot"
string argument  # an object's or a place's name
string text  # what the language model scores
