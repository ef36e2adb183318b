"""The fast path: records what the engine does, and replays it in a kernel that holds no rules."""
