"""Starting, restarting and stopping the stack."""
