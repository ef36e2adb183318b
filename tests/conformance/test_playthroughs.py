"""Recorded fights. They prove nothing about the rules; they only show that something changed.

After a change that was meant, read the new fight with `szilank fight` and record its digest here.
"""

import hashlib
import json

import pytest

import szilank
from szilank.formats.command_json import dump_events

RECORDED = {
    "classic": ("duel", ("Kék", 8, 46, "f63c5f67e576")),
    "2026": ("crypt", ("Kalandozók", 10, 83, "c6585be5e56f")),
}


def digest(example):
    fight, events = szilank.play(szilank.example(example).fight, szilank.SeededDice(7))
    text = json.dumps(dump_events(events), sort_keys=True)
    return fight.winner, fight.round, len(events), hashlib.sha256(text.encode()).hexdigest()[:12]


@pytest.mark.parametrize(("example", "recorded"), RECORDED.values(), ids=RECORDED)
def test_seed_7_plays_as_recorded(example, recorded):
    assert digest(example) == recorded
