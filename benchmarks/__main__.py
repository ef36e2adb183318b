"""`make bench`: each speed target with the figure measured here. docs/performance.md explains."""

import sys
from importlib import import_module

PARTS = (
    "odds",
    "encounters",
    "search",
    "worth",
    "stock",
    "table",
    "campaign",
    "export",
    "loading",
    "site",
)

if __name__ == "__main__":
    missed = False
    for part in sys.argv[1:] or PARTS:
        if part not in PARTS:
            sys.exit(f"The parts are: {', '.join(PARTS)}.")
        for what, figure, holds in import_module(f"benchmarks.{part}").measure():
            print(f"{'ok    ' if holds else 'MISSED'} {what}: {figure}", flush=True)
            missed |= not holds
    sys.exit(missed)
