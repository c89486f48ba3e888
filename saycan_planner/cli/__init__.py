"""The `saycan` command: one file a subcommand."""
