"""The JSON API, for bots and virtual tabletops."""
