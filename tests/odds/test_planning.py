"""`plan`, on fights whose outcome can be worked out by hand."""

import json
import sys

import pytest

import szilank
from support import block, run

# In 2026 this hero always hits and fells, and is never hit.
STRONG = {"initiative": 90, "attack": 900, "defence": 900, "damage": 40, "hp": 40}
TRAP = {"name": "Csapda", "damage": 200, "uses": 1}


def encounter(blue, red, edition="2026"):
    data = {"edition": edition, "title": "T", "sides": {"Blue": blue, "Red": red}}
    return szilank.load_encounter(data)


def trapper():
    """Goes first, and with one sure spell leaves one hero dying."""
    spell = {"spells": [TRAP], "orders": [{"cast": "Csapda", "target": "Mage"}]}
    return block("Ork", "2026", initiative=200, hp=1, attack=0, **spell)


def test_a_won_fight_can_still_cost_a_fall():
    party = [block("Knight", **STRONG), block("Mage", "2026")]
    plan = szilank.plan([encounter(party, [trapper()])], fights=8, seed=1)
    fight = plan.fights[0]
    assert (fight.win, fight.anyone_falls, fight.anyone_dies, fight.rounds) == (1, 1, 0, 1)
    assert [(r.name, r.falls, r.hp_left) for r in fight.party] == [
        ("Knight", 0, 40),
        ("Mage", 1, 0),
    ]


def test_the_dying_of_a_party_that_lost_die_and_the_next_fight_counts_as_lost():
    mage = [block("Mage", "2026")]
    easy = encounter([block("Mage", **STRONG)], [block("Rat", "2026")])
    plan = szilank.plan([encounter(mage, [trapper()]), easy], fights=4, seed=1)
    assert [(each.win, each.anyone_dies) for each in (*plan.fights, plan.evening)] == [(0, 1)] * 3


@pytest.mark.parametrize(("rest", "wins", "hp"), [(0, 0, 0), (24, 1, 32)])
def test_wounds_and_spent_uses_carry_over_unless_the_party_rests(rest, wins, hp):
    caster = block(
        "Mage",
        "2026",
        initiative=90,
        attack=-99,
        wounds=10,
        spells=[TRAP],
        orders=[{"cast": "Csapda"}],
    )
    fight = encounter([caster], [block("Ork", "2026", attack=900, damage=99)])
    plan = szilank.plan([fight, fight], rest=rest, fights=4, seed=1)
    assert (plan.fights[0].party[0].hp_left, plan.evening.win, plan.fights[1].party[0].hp_left) == (
        30,
        wins,
        hp,
    )


def test_balance_finds_the_largest_safe_count_and_draws_it(tmp_path):
    # One spell fells three; a fourth ork is left to strike back.
    mage = block(
        "Mage", "2026", initiative=90, spells=[TRAP | {"targets": 3}], orders=[{"cast": "Csapda"}]
    )
    sides = {"Blue": [mage], "Red": [block("Ork", "2026", attack=900, damage=99, count=2)]}
    (path := tmp_path / "a.json").write_text(json.dumps({"edition": "2026", "sides": sides}))
    options = ["--balance", "Ork.count=2..5", "--fights", "4", "--as-written", "--json"]
    data = json.loads(run("plan", path, *options, "--report", tmp_path / "a.html").stdout)
    assert (data["balance"]["value"], [row["anyone_falls"] for row in data["balance"]["rows"]]) == (
        3,
        [0, 0, 1, 1],
    )
    assert (tmp_path / "a.html").read_text().count("<img") == 3


def test_without_numba_the_odds_still_come_and_say_why_they_are_slow(monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)
    monkeypatch.setattr("threading.Thread.start", None)
    odds = szilank.fight_odds(szilank.example("duel").fight, fights=4, seed=1)
    assert (odds.fights, ["Numba is not installed" in str(note) for note in odds.notes]) == (
        4,
        [True],
    )


def test_advice_weighs_targets_on_equal_evidence():
    red = [block("Wall", "2026", attack=0), block("Ork", "2026")]
    fight = encounter([block("Mage", **STRONG)], red).fight
    ranked = szilank.advise(fight, "Mage", fights=2, seed=1)
    assert {each.odds.fights for each in ranked} == {2}
    assert {"Ork", "Wall", "weakest"} <= {each.target for each in ranked}
