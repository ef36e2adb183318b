"""Playing many fights: batches, workers, and the choice of an engine."""
