"""How a fight plays itself."""
