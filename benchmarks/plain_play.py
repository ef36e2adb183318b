"""Prints the seconds that `szilank.play` takes on the 24 encounters. Any release runs it."""

import json
import time
from pathlib import Path

import szilank

if __name__ == "__main__":
    encounters = json.loads(Path(__file__).with_name("encounters.json").read_text("utf-8"))
    fights = [szilank.load_encounter(each).fight for each in encounters]
    started = time.perf_counter()
    for fight in fights:
        for seed in range(20):
            szilank.play(fight, szilank.SeededDice(seed))
    print(time.perf_counter() - started)
