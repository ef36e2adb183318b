"""Tactics, situations and statuses."""

from itertools import combinations

import pytest
from edition_2026.arena import (
    attack,
    boxes,
    dealt,
    defence,
    duel,
    end_round,
    figures,
    hero,
    ready,
    refusal,
    riposte,
    rolled,
)

import szilank
from support import begin, step
from szilank import commands as do

FENCER = {"attacks": 2, "skills": {"sword": 5}}
NUMBERED = [
    "offensive", "defensive", "seize-initiative", "power-attack", "single-attack", "touch", "wait",
    "extra-attack", "restrained", "feign-weakness", "tire", "charge", "suicidal-charge",
    "full-defence",
]  # fmt: skip
GOES_WITH = {
    1: (3, 5, 6, 7, 8),
    2: (5, 6),
    3: (5, 6, 9),
    4: (5, 7, 8),
    5: (6, 7, 9),
    6: (7, 8),
    7: (9, 10),
    9: (10,),
}


@pytest.mark.parametrize(
    ("tactics", "initiative", "expected"),
    [
        ({"offensive": 3}, 0, (33, 39, 0, 1)),
        ({"defensive": 2}, 0, (26, 47, 0, 1)),
        ({"seize-initiative": 3}, 3, (30, 42, 0, 1)),
        ({"power-attack": 2}, 0, (28, 45, 2, 1)),
        ({"touch": 1}, 0, (33, 45, 0, 1)),
        ({"extra-attack": 1}, 0, (27, 45, 0, 2)),
        ({"restrained": 2}, 0, (24, 45, 0, 1)),
        ({"charge": 1}, 0, (34, 37, 5, 1)),
        ({"suicidal-charge": 1}, 0, (35, 35, 7, 1)),
        ({"full-defence": 1}, 0, (30, 53, 0, 1)),
        ({"offensive": 6, "seize-initiative": 2}, 2, (36, 35, 0, 1)),  # -14 is clamped
    ],
)
def test_figures(tactics, initiative, expected):
    sheet = szilank.sheet(ready({"tactics": tactics, "skills": {"crush": 12}}), "A")
    assert (sheet.initiative.total, figures(sheet)) == (initiative, expected)


def test_which_pairs_are_legal():
    fight = ready(FENCER)
    legal = {
        (m, n)
        for (m, one), (n, other) in combinations(enumerate(NUMBERED, 1), 2)
        if not refusal(fight, do.Declare("A", {one: 1, other: 1}))
    }
    assert legal == {(m, n) for m, others in GOES_WITH.items() for n in others}


@pytest.mark.parametrize(("level", "top"), [(5, 3), (6, 4), (8, 4), (9, 5), (12, 6)])
def test_the_best_style_caps_the_rank(level, top):
    fight = ready({"skills": {"polearm": level}})
    assert (
        max(n for n in range(1, 8) if not refusal(fight, do.Declare("A", {"offensive": n}))) == top
    )


@pytest.mark.parametrize(
    ("tactic", "own", "foe"),
    [
        ("single-attack", {}, {}),
        ("power-attack", {"weapon": "whip"}, {}),
        ("charge", {"weapon": "whip"}, {}),
        ("tire", {"weapon": "dagger"}, {}),
        ("tire", {}, {"situations": ["invisible-partly"]}),
        ("defensive", {}, {"situations": ["surprise"]}),
        ("offensive", {"situations": ["sneak-attack"]}, {}),
    ],
)
def test_restrictions(tactic, own, foe):
    assert refusal(ready(own, foe), do.Declare("A", {tactic: 1})) == "requirement"


@pytest.mark.parametrize(("tactic", "rule"), [("touch", None), ("offensive", "fixed")])
def test_only_some_tactics_change_in_the_round(tactic, rule):
    assert refusal(duel(), do.Declare("A", {tactic: 1})) == rule


def test_a_touch_deals_nothing():
    fight, events = attack(duel({"tactics": ["touch"]}), 12)
    assert (rolled(events).result, boxes(fight)) == ("touch", (0, 0))


def test_an_extra_attack_costs_three_for_good():
    fight = end_round(duel({"tactics": ["extra-attack"]}))
    assert defence(step(fight, do.Declare("A"))[0], "A") == 42


@pytest.mark.parametrize(("rank", "faces", "die"), [(1, [9, 4], 4), (2, [9, 4, 2], 2), (3, [], 0)])
def test_restrained_damage(rank, faces, die):
    fight = duel({"tactics": {"restrained": rank}, "damage": 5})
    fight, _ = step(fight, do.Modify("A", "attack", 3 * rank))
    assert dealt(attack(fight, 15, *faces)[1]) == die + 5 + 1


@pytest.mark.parametrize(("faces", "total"), [([1], 33), ([15, 1], 30)])
def test_waiting_pays_unless_wounded(faces, total):
    fight, _ = riposte(duel({"tactics": ["wait"]}), *faces)
    assert rolled(attack(fight, 1)[1]).attack.total == total


@pytest.mark.parametrize(("die", "rule"), [(9, "waive"), (10, None)])
def test_feigning_needs_its_check(die, rule):
    fight = begin(ready({"tactics": ["feign-weakness"], "skills": {"sword": 5}}), die, 20, 1)
    assert refusal(fight, do.Attack("A", "B", waive=True)) == rule


@pytest.mark.parametrize(
    ("own", "loss"), [({}, 2), ({"weapon": "halberd"}, 3), ({"feats": {"tiring": 1}}, 3)]
)
def test_tiring_needs_no_roll(own, loss):
    assert defence(attack(duel({"tactics": ["tire"], **own}))[0]) == 45 - loss


def test_a_charge_that_hits():
    fight, events = attack(duel({"tactics": ["charge"]}), 11, 2)
    assert (dealt(events), defence(fight)) == (2 + 1 + 5, 45 - 6)
    fight, events = riposte(fight, 15, 2)
    assert (rolled(events).defence.total, dealt(events), defence(fight, "A")) == (45, 3, 45 - 6)


@pytest.mark.parametrize(
    ("tactic", "left", "bonus"), [("charge", 37, 5), ("suicidal-charge", 35, 7)]
)
def test_a_charge_that_misses(tactic, left, bonus):
    fight, _ = attack(duel({"tactics": [tactic]}), 5)
    assert defence(fight) == 45 - 2
    fight, events = riposte(fight, 7, 2)
    assert (rolled(events).defence.total, dealt(events)) == (left, 2 + 1 + bonus)


def test_a_suicidal_charge_ignores_pain_and_works_once():
    fight, events = attack(duel({"tactics": ["suicidal-charge"], "wounds": 25}), 1)
    assert rolled(events).attack.total == 35
    assert refusal(end_round(fight), do.Declare("A", {"suicidal-charge": 1})) == "once"


@pytest.mark.parametrize("weapon", ["halberd", "dagger"])
def test_full_defence_evens_the_blades(weapon):
    fight, _ = attack(duel({"weapon": weapon}, {"tactics": ["full-defence"]}), 12)
    assert defence(fight) == 53 - 2
    assert refusal(fight, do.Attack("B", "A"))


@pytest.mark.parametrize(
    ("held", "level"),
    [
        *((id_, 1) for id_ in ("foe-cornered", "from-behind", "surprise", "invisible-partly")),
        *((id_, 2) for id_ in ("airborne", "sneak-attack", "invisible-fully")),
        *((id_, -1) for id_ in ("behind-cover", "rooted", "off-hand", "dim-light", "burning")),
        *((id_, -1) for id_ in ("blood-in-eyes", "slowed")),
        *((id_, -2) for id_ in ("prone", "darkness", "ablaze", {"slowed": 2}, {"sense-loss": 3})),
    ],
)
def test_advantage_on_the_attack(held, level):
    faces = [2, 3, 4][: abs(level) + 1]
    _, events = attack(duel({"situations": [held], "attack": 0}), *faces)
    assert rolled(events).roll.kept == (faces[-1] if level > 0 else 2)


@pytest.mark.parametrize(
    ("own", "foe", "faces", "loss"),
    [
        ({"situations": ["surprise"]}, {}, [1, 10], 4),
        ({"situations": ["invisible-fully"]}, {}, [1, 1, 10], 4),
        ({"size": 6}, {}, [10], 4),
        ({"size": 3}, {}, [10], 2),
        ({}, {"situations": ["prone"]}, [10], 4),
        ({}, {"situations": ["prone"]}, [15, 1], 6),
        ({"situations": ["surprise"]}, {"situations": ["rooted"]}, [1, 10], 8),
        ({"tactics": ["charge"]}, {"situations": ["prone"]}, [10], 4),  # doubled only once
        ({"weapon": "halberd"}, {"situations": ["pincer"]}, [10], 2),
    ],
)
def test_defence_lost(own, foe, faces, loss):
    assert defence(attack(duel(own, foe), *faces)[0]) == 45 - loss


def test_a_sneak_attack_meets_the_bare_handed_defence():
    victim = {"defence": None, "weapon": "long-sword", "skills": {"sword": 9, "close": 4}}
    _, events = attack(duel({"situations": ["sneak-attack"], "attack": 0}, victim), 1, 1, 1)
    assert rolled(events).defence.total == 30 + 1 - 3


@pytest.mark.parametrize(
    ("weapon", "expected"),
    [("sabre", (10, 30, 3, 1)), ("dagger", (12, 31, 1, 1)), ("bare-hand", (10, 30, 0, 1))],
)
def test_weapons_in_a_grapple(weapon, expected):
    sheet = hero(weapon=weapon, skills={"sword": 3, "close": 3}, situations=["grapple"])
    assert figures(sheet) == expected


@pytest.mark.parametrize(
    ("seen", "light", "bonus"),
    [
        ("invisible-partly", [], 5),
        ("invisible-fully", [], 10),
        ("invisible-partly", ["dim-light"], 0),
        ("invisible-fully", ["darkness"], 5),
    ],
)
def test_gloom_evens_out_invisibility(seen, light, bonus):
    dice = szilank.TypedDice([1, 1, 1])
    fight = duel({"situations": light}, {"situations": [seen]})
    assert rolled(szilank.apply(fight, do.Attack("A", "B"), dice)[1]).defence.total == 45 + bonus


def test_situations_that_exclude_each_other():
    with pytest.raises(szilank.InputError, match="does not go with"):
        ready({"situations": ["prone", "higher-ground"]})


def test_burning_meets_energy_armour_at_the_rounds_end():
    fight, _ = step(duel(b={"situations": ["burning"], "armour": "gambeson"}), do.Pass("A"))
    assert boxes(step(fight, do.Pass("B"), 14)[0]) == (14 - 5 - 5, 0)


@pytest.mark.parametrize(
    ("status", "attacks", "movement"),
    [
        ({"slowed": 1}, 3, 3),
        ({"consciousness": 1}, 2, 5),
        ({"consciousness": 2}, 1, 5),
        ({"fatigue": 3}, 1, 3),
        ({"shaken": 2}, 1, 0),
    ],
)
def test_statuses_that_slow(status, attacks, movement):
    sheet = szilank.sheet(ready({"attacks": 3, "statuses": status}), "A")
    assert (sheet.attacks.total, sheet.movement.total) == (attacks, movement)


@pytest.mark.parametrize(("rank", "hardy", "stun"), [(1, 0, 0), (2, 0, 10), (3, 0, 20), (3, 1, 10)])
def test_fatigue_fills_columns(rank, hardy, stun):
    fight, _ = step(ready(b={"feats": {"hardy": hardy}}), do.Impose("B", "status.fatigue", rank))
    assert boxes(fight) == (0, stun)


@pytest.mark.parametrize(
    ("status", "tactics"),
    [
        ({"fear": 1}, {"defensive": 3}),
        ({"fear": 2}, {"full-defence": 1}),
        ({"rage": 1}, {"offensive": 3}),
    ],
)
def test_feelings_force_tactics(status, tactics):
    assert duel({"statuses": status})["A"].stance.tactics == tactics
