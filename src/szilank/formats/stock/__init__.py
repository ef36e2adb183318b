"""The stock opponents. They are this project's invention, not the rulebook's."""
