"""The search and Suggest, in small fights whose best play is known."""

import json

import pytest
from odds.kernel_check import assert_alike, sampler_of

import szilank
from support import begin, block, fight_of, run, run_json
from szilank import commands as do

NEW, EFFORT = "2026", 250


def best(fight, side=None):
    return szilank.best_orders(fight, side, fights=EFFORT, seed=1)


def test_a_precise_strike_against_plate():
    """A plain blow hardly ever gets through SFÉ 60."""
    plate = {"structure": "plate", "physical": 60, "coverage": 100}
    fencer = block("A", NEW, attack=70, weapon="smallsword", skills={"sword": 12}, level=12)
    found = best(fight_of(fencer, block("X", NEW, armour=plate, attack=25), NEW))
    assert [order.manoeuvre for order in found.orders["A"].entries] == ["precise-strike"]
    assert found.as_written < 0.3 and found.win > 0.6


def test_a_heal_that_saves_the_fight():
    """The champion falls to the second blow, unless healed after the first. That takes 3 rounds."""
    cure = {"name": "Cure", "heal": 60}
    rules = {"damage": {"die": 2}}
    healer = block("H", NEW, attack=-99, defence=999, initiative=-50, spells=[cure])
    champion = block("C", NEW, attack=99, damage=10, defence=0, hp=60, initiative=50)
    brute = block("X", NEW, attack=99, damage=20, defence=0, hp=80, target="C")
    goal = {"protect": "C"}
    found = best(fight_of([champion, healer], brute, NEW, rules=rules, goal=goal))
    assert found.win > found.as_written + 0.3 or found.as_written > 0.95
    assert found.win > 0.9


def test_a_charge_that_fells_at_the_first_blow():
    """Only the charge's 5 more SP get through, and the foe's first blow is the last."""
    rules = {"damage": {"die": 2}, "attack": {"die": 4}}
    charger = block("A", NEW, initiative=90, attack=42, damage=0, movement=10, defence=0, hp=1)
    foe = block("X", NEW, hp=1, armour={"physical": 6}, attack=99, damage=99)
    found = best(fight_of(charger, foe, NEW, rules=rules, distance=8))
    orders = found.orders["A"]
    assert {"charge", "suicidal-charge", "power-attack"} & orders.tactics.keys()
    assert found.win > found.as_written + 0.3


def test_full_defence_when_the_goal_is_to_survive():
    """A k20 and TÉ 30 cannot reach VÉ 45 + 8."""
    foe = block("X", NEW, damage=60, defence=999)
    found = best(fight_of(block("A", NEW), foe, NEW, goal={"survive": 2}))
    assert found.orders["A"].tactics == {"full-defence": 1}
    assert found.as_written < 0.6 and found.win > 0.85


def test_a_house_rules_tactic_is_tried():
    rules = {"tactics": {"trance": {"name": "Trance", "effects": [{"stat": "attack", "add": 15}]}}}
    found = best(fight_of(block("A", NEW), block("X", NEW), NEW, rules=rules))
    assert "trance" in found.orders["A"].tactics


def lopsided(**ork):
    puppets = block("Báb", NEW, attack=-900, count=3)
    mage = block("A", NEW, initiative=90, attack=900, damage=99)
    return fight_of(mage, [puppets, block("Ork", NEW, attack=900, damage=99, **ork)], NEW)


def test_the_hidden_play_no_part():
    assert best(lopsided()).win == 1
    assert "Ork" not in repr(best(lopsided(hidden=True)).orders)
    assert (
        szilank.suggest(begin(lopsided(hidden=True), 1, 1, 1, 1, 1), "A", fights=50, seed=1).target
        != "Ork"
    )


def test_suggest_weighs_each_command_against_what_is_declared():
    told = szilank.suggest(begin(lopsided(), 1, 1, 1, 1, 1), "A", fights=200, seed=1)
    assert (told.target, told.win, told.better) == ("Ork", 1, True)
    assert 0.1 < told.plain < 0.4  # left to themselves they pick the ork one time in four


def test_suggest_drops_a_bad_tactic_and_does_not_repeat_itself():
    fight = fight_of(block("A", NEW, tactics=["full-defence"], attack=40), block("X", NEW), NEW)
    told = szilank.suggest(fight, "A", fights=300, seed=1)
    assert told.plain == 0 and "full-defence" not in told.command.tactics
    followed = szilank.apply(fight, told.command, szilank.TypedDice())[0]
    assert szilank.suggest(followed, "A", fights=300, seed=1).command != told.command


def test_suggest_says_when_the_fights_are_too_few():
    fight = fight_of(block("A", NEW, attack=-900, defence=-900), block("X", NEW, damage=99), NEW)
    assert szilank.suggest(fight, "A", fights=1, seed=1).too_few


def test_suggest_flees_where_nothing_else_saves_them():
    doomed = block("A", NEW, initiative=90, attack=-900, defence=-900, movement=20)
    fight = begin(fight_of(doomed, block("X", NEW, damage=99, movement=50), NEW, distance=30))
    assert szilank.suggest(fight, "A", fights=100, seed=1).command == do.Flee("A")


def test_the_kernel_and_the_engine_agree_under_a_goal_arrivals_and_found_orders(monkeypatch):
    found = szilank.best_orders(szilank.example("bridge").fight, fights=60, seed=1)
    assert found.orders
    assert_alike(sampler_of(found.fight), monkeypatch)


@pytest.fixture
def orks(tmp_path):
    data = {
        "edition": NEW,
        "sides": {
            "Us": [block("A", NEW, count=3)],
            "Them": [block("X", NEW, count=2, attack=36, hp=60)],
        },
    }
    (path := tmp_path / "orks.json").write_text(json.dumps(data))
    return path, data


def test_the_keys_and_the_saved_file_give_the_chance_that_is_claimed(orks, tmp_path):
    (path, data), saved = orks, tmp_path / "best.yaml"
    told = run_json("orders", path, "--fights", 300, "--seed", 2, "--save", saved)
    assert list(told["orders"]) == ["A"] and told["win"] > told["as_written"]
    data["sides"]["Us"][0] |= told["orders"]["A"]
    for source in (data, saved):
        real = szilank.simulate(szilank.load_encounter(source).fight, fights=1000, seed=9).win["Us"]
        assert real == pytest.approx(told["win"], abs=0.08)
    assert "Everybody: " in run("orders", path, "--fights", 300, "--seed", 2).output
    assert "Did you mean" in run("orders", path, "--side", "Then").output


def test_a_plan_is_a_range(orks):
    [fight] = run_json("plan", orks[0], "--fights", 200, "--seed", 2)["fights"]
    assert fight["enemies_best"]["win"] <= fight["win"] < fight["party_best"]["win"]
    assert fight["both_best"].keys() == {"win", "anyone_falls", "anyone_dies", "orders"}
    assert (
        "party_best" not in run_json("plan", orks[0], "--fights", 20, "--as-written")["fights"][0]
    )


def evening(*files):
    encounters = [szilank.load_encounter({"edition": NEW, **each}) for each in files]
    return szilank.plan(encounters, fights=300, seed=1)


EASY = {
    "sides": {"Us": [block("A", NEW, defence=60)], "Them": [block("X", NEW, attack=-900, hp=1)]}
}


@pytest.mark.parametrize("by_scene", [True, False])
def test_a_later_fights_darkness_holds(by_scene):
    hero = block("A", NEW, defence=60, **({} if by_scene else {"situations": ["darkness"]}))
    dark = {"sides": {"Us": [hero], "Them": [block("X", NEW, attack=42, defence=48)]}}
    dark |= {"situations": {"Us": ["darkness"]}} if by_scene else {}
    lit = {"sides": dark["sides"] | {"Us": EASY["sides"]["Us"]}}
    alone, second = evening(dark).fights[0].win, evening(EASY, dark).fights[1].win
    assert second == pytest.approx(alone, abs=0.1)
    assert evening(EASY, lit).fights[1].win > alone + 0.15


def test_an_ally_is_listed_but_is_not_somebody_and_the_unused_get_a_note():
    guard = block("Guard", NEW, npc=True, defence=-900, hp=1)
    us = [block("A", NEW, defence=900), guard, block("Stranger", NEW)]
    plan = evening(
        EASY | {"sides": EASY["sides"] | {"Us": us[:1]}},
        {"sides": {"Us": us, "Them": [block("X", NEW, target="Guard", initiative=90)]}},
    )
    second = plan.fights[1]
    assert [(risk.name, risk.falls) for risk in second.party] == [("A", 0), ("Guard", 1)]
    assert (second.anyone_falls, plan.evening.anyone_falls) == (0, 0)
    assert ["Stranger is not in the first fight" in str(note) for note in plan.notes] == [True]


def test_compare_tells_of_a_tactic_that_is_illegal_for_them(orks):
    said = run("compare", orks[0], "--vary", "A.tactics={offensive: 6}", "--fights", 20).output
    assert "Offensive needs" in said and "play as written" in said
    assert "A × 3" in run("simulate", orks[0], "--fights", 20).output
