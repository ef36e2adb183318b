"""The schema of a ruleset, and the data of each edition."""
