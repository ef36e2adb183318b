"""Prints each block that a simulated fight may reach, and that no compared fight runs.

Run it as `python -m odds.reach` in `tests/`.
"""

import coverage
from odds import call_graph, compared
from odds.kernel_check import by_engine

from szilank.orders import play

ROOT = "szilank.odds.runs.evening.play_fight"
PATHS = [*call_graph.RULES, call_graph.SOURCE / "odds/runs/evening.py"]


def missing_lines(cases):
    samplers = [each for case in cases for each in compared.samplers(case)]
    watcher = coverage.Coverage(data_file=None, config_file=False, include=[*map(str, PATHS)])
    with watcher.collect():
        for sampler, fights in samplers:
            by_engine(sampler, range(fights))
    return {path: set(watcher.analysis(str(path))[2]) for path in PATHS}


if __name__ == "__main__":
    play.ROUND_LIMIT = compared.ROUND_LIMIT
    print(*sorted(call_graph.not_run(PATHS, ROOT, missing_lines(compared.CASES))), sep="\n")
