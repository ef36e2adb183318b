"""The browser table. It holds no rule: it offers the engine's commands and shows its events."""
