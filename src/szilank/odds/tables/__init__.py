"""A plain melee from lookup tables: the tables, their kernel, and the exact solver."""
