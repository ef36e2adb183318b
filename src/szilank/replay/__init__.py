"""Records Python functions and runs them fast. It knows nothing of the game.

docs/replay.md follows one rule from Python to instructions.
"""
