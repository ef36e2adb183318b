"""Exact odds and fast simulation, all looked up from the real rules."""
