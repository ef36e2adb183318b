"""A character as files describe one, in both directions."""
