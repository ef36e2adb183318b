"""Reading and writing files: encounters, house rules, rosters, saves and links."""
