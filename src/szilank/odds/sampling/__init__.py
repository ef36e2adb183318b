"""Simulation: lookup tables filled from the rules, and the kernel that plays on them."""
