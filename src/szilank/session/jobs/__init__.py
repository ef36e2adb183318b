"""The odds that the table works out in the background."""
