"""The nodes that only watch: the recorder and the console."""
