"""A fight: immutable state, the commands that change it and the events that tell of it."""
