"""Finding good orders and good moves, with the simulator as the judge."""
