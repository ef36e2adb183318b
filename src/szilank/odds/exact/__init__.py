"""The exact odds of a duel."""
