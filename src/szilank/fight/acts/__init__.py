"""One module for each kind of act, with its check and its performance."""
