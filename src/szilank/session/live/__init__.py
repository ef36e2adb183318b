"""One fight that is being played, and what each seat may see of it."""
