"""What feats, weapons, armour and tactics are worth in a fight, beside their price."""
