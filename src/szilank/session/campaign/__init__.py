"""A campaign: its characters and encounters, its history, and moving from fight to fight."""
