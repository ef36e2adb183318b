"""Live fights, undo, seats and what each seat may see. It imports no web framework."""
