"""Recorded fights. They prove nothing about the rules; they only show that something changed.

After a change that was meant, record them anew with RECORD=1 and read the difference.
"""

import os

import pytest

import szilank
from support import DATA


@pytest.mark.parametrize("example", ["duel", "crypt"])
def test_seed_7_plays_as_recorded(example):
    fight, events = szilank.play(szilank.example(example).fight, szilank.SeededDice(7))
    text = "\n".join(szilank.narrate(fight, events, "en")) + "\n"
    recorded = DATA / "playthroughs" / f"{example}.txt"
    if os.environ.get("RECORD"):
        recorded.write_text(text, "utf-8")
    assert text == recorded.read_text("utf-8")
