"""The public names of the odds."""
