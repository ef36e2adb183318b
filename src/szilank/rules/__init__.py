"""The rules as small pure functions. Figures come from a ruleset, chance from dice."""
