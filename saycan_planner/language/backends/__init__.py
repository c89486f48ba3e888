"""Where a model runs: its files and precision here, or a server."""
