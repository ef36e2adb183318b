"""Making characters: what things cost in KP, the limits of creation, and recipes."""
