"""A character, and their figures: each value with the modifiers behind it."""
