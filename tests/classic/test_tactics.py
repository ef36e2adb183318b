"""Tactics, the charge and the quick draw."""

import pytest
from classic.duels import (
    after,
    attack,
    damage,
    figure,
    finish_round,
    loss,
    order,
    ready,
    refusal,
    rolled,
)

import szilank
from support import begin, step
from szilank import commands as do
from szilank import events as saw

STRONG = {"attributes": {"strength": 3}, "skills": {"sword": 6}, "feats": {"power-attack": 2}}
BACK = {"by": "B", "on": "A"}


def declared(tactics, a=None, b=None, dice=(), **top):
    return begin(after(ready(a, b, **top), do.Declare("A", tactics, "B")), *dice)


def values(fight):
    return figure(fight, "A", "attack"), figure(fight, "A", "defence")


@pytest.mark.parametrize(
    ("tactics", "expected"),
    [
        ({"offensive": 15}, (75, 120)),
        ({"defensive": 20}, (20, 170)),
        ({"full-defence": 1}, (60, 180)),
        ({"restrained": 2}, (40, 150)),
        ({"power-attack": 3}, (51, 150)),
        ({"power-attack": 6}, (42, 150)),
        ({"charge": 1}, (80, 110)),
        ({"suicidal-charge": 1}, (85, 100)),
    ],
)
def test_what_a_tactic_does_to_the_values(tactics, expected):
    assert values(declared(tactics, STRONG)) == expected


@pytest.mark.parametrize(
    ("tactics", "hero", "rule"),
    [
        ({"offensive": 16}, {}, "rank"),
        ({"offensive": 5, "defensive": 5}, {}, "combination"),
        ({"offensive": 13, "seize-initiative": 2}, {}, None),
        ({"offensive": 14, "seize-initiative": 2}, {}, "shift"),
        ({"power-attack": 1, "wait": 1}, STRONG, None),
        ({"power-attack": 1, "offensive": 1}, STRONG, "combination"),
        ({"power-attack": 1}, {}, "requirement"),
        ({"power-attack": 4}, {**STRONG, "feats": {"power-attack": 1}}, "requirement"),
        ({"power-attack": 1}, {**STRONG, "weapon": "dagger"}, "requirement"),
        ({"tire": 1}, {"weapon": "dagger"}, "requirement"),
        ({"defensive": 1}, {"situations": ["hatred"]}, "forced"),
        ({"offensive": 15, "seize-initiative": 2}, {"situations": ["hatred"]}, None),
    ],
)
def test_what_may_be_declared(tactics, hero, rule):
    assert refusal(ready(hero), do.Declare("A", tactics)) == rule


@pytest.mark.parametrize(("tactic", "rule"), [("offensive", "fixed"), ("restrained", None)])
def test_only_some_tactics_change_in_mid_round(tactic, rule):
    assert refusal(declared({}), do.Declare("A", {tactic: 1})) == rule


def test_power_attack_covers_every_attack_of_the_round():
    fight, first = attack(declared({"power-attack": 3}, {**STRONG, "attacks": 2}), 99, 2)
    _, second = attack(after(fight, do.Pass("B")), 99, 8)
    assert [(rolled(e).attack.total, damage(e).sp) for e in (first, second)] == [(51, 5), (41, 11)]


def test_full_defence_cannot_attack_and_is_worn_by_the_small_die():
    fight = declared({"full-defence": 1})
    assert refusal(fight, do.Attack("A", "B")) == "no-attack"
    assert rolled(attack(after(fight, do.Pass("A")), 58, **BACK)[1]).wear == 5


def test_seizing_the_initiative_opens_the_guard_for_one_attack():
    fight = declared({"seize-initiative": 2}, b={"attacks": 2}, dice=(13, 14))
    assert order(fight) == ["A", "B", "B"]
    fight, first = attack(after(fight, do.Pass("A")), 22, **BACK)
    _, second = attack(fight, 22, **BACK)
    assert (rolled(first).defence.total, rolled(second).defence.total) == (146, 148)


@pytest.mark.parametrize(("faces", "expected"), [((22,), 65), ((90, 2), 60)])
def test_waiting_pays_unless_the_first_blow_wounds(faces, expected):
    fight, _ = attack(declared({"wait": 1}), *faces, **BACK)
    assert rolled(attack(fight, 22)[1]).attack.total == expected


@pytest.mark.parametrize(("die", "wear"), [(58, 10), (93, 19), (100, 25)])
def test_tiring(die, wear):
    fight, _ = attack(declared({"tire": 1}), die)
    assert (figure(fight, "B", "defence"), fight["B"].health.track.marked) == (150 - wear, 0)


@pytest.mark.parametrize(
    ("rank", "faces", "sides", "sp"), [(1, [6], 10, 13), (2, [6], 6, 13), (3, [], None, 4)]
)
def test_a_restrained_blow(rank, faces, sides, sp):
    hero = {"weapon": "long-sword", "damage": 7, "attack": 100 + 10 * rank}
    blow = damage(attack(declared({"restrained": rank}, hero), 55, *faces)[1])
    assert (blow.roll and blow.roll.sides, blow.sp) == (sides, sp)


@pytest.mark.parametrize(
    ("tactic", "defence", "bonus"), [("charge", 110, 5), ("suicidal-charge", 100, 7)]
)
def test_a_charge_that_misses_is_open_to_the_answer(tactic, defence, bonus):
    fight, events = attack(declared({tactic: 1}), 58)
    assert rolled(events).wear == 16
    _, events = attack(fight, 55, 3, **BACK)
    assert (rolled(events).defence.total, damage(events).sp) == (defence, 3 + bonus)


def test_a_charge_that_wounds_closes_the_guard_but_wear_stays_doubled():
    fight, events = attack(declared({"charge": 1}), 70, 3)
    assert loss(damage(events)) == (8, 3, 10)
    answer = rolled(attack(fight, 58, **BACK)[1])
    assert (answer.defence.total, answer.wear) == (150, 16)
    assert damage(attack(fight, 90, 3, **BACK)[1]).sp == 3


def test_an_option_doubles_the_tables_defence_loss_too():
    fight = declared({"charge": 1}, rules={"damage": {"charge_doubles_table": True}})
    assert loss(damage(attack(fight, 70, 3)[1])) == (8, 3, 20)


def test_a_quicker_target_strikes_the_charger_first():
    _, events = attack(declared({"charge": 1}, dice=(1, 20)), 55, 3, **BACK)
    assert (rolled(events).defence.total, damage(events).sp) == (110, 8)


@pytest.mark.parametrize("tactic", ["charge", "suicidal-charge"])
def test_an_unnoticed_charge_gains_no_attack(tactic):
    fight = declared({tactic: 1}, {"attack": 0, "situations": {"unnoticed": 7}})
    assert rolled(attack(fight, 22)[1]).attack.total == 0


def test_after_the_first_exchange_all_is_normal():
    fight, _ = attack(declared({"charge": 1}, {"attacks": 2}), 22)
    fight, _ = attack(fight, 22, **BACK)
    second = rolled(attack(fight, 58)[1])
    assert (second.attack.total, second.wear, figure(fight, "A", "defence")) == (50, 8, 146)


@pytest.mark.parametrize(("metres", "left"), [(5, ["B", "A"]), (6, ["B"]), (10, ["B"])])
def test_a_long_charge_is_the_whole_action(metres, left):
    fight = declared({"charge": 1}, {"attacks": 2}, distance=metres)
    assert order(attack(fight, 22)[0]) == left


@pytest.mark.parametrize(("metres", "rule"), [(4, "run-up"), (11, "movement")])
def test_the_limits_of_a_run_up(metres, rule):
    assert refusal(declared({"charge": 1}), do.Attack("A", "B", run_up=metres)) == rule


def test_a_suicidal_charge_ignores_pain_and_works_once():
    fight, events = attack(declared({"suicidal-charge": 1}, {"wounds": 11}), 22)
    assert rolled(events).attack.total == 85
    assert refusal(finish_round(fight), do.Declare("A", {"suicidal-charge": 1})) == "once"


def drawing(weapon, rank=0):
    hero = {"initiative": 26, "attacks": 2, "weapon": "bare-hand", "weapons": [weapon]}
    fight = ready({**hero, "feats": {"fast-draw": rank}}, {"initiative": 26})
    return after(fight, do.Draw("A", weapon))


@pytest.mark.parametrize(
    ("weapon", "expected"),
    [("dagger", [26, 36]), ("long-sword", [22, 32]), ("two-handed-battle-axe", [16, 26])],
)
def test_example_quick_draw_initiative(weapon, expected):
    seen = []
    for rank in (0, 2):
        _, events = step(drawing(weapon, rank), do.RollInitiative(), 10, 10)
        (began,) = (event for event in events if isinstance(event, saw.RoundBegan))
        seen += [entry.initiative.total for entry in began.order if entry.name == "A"]
    assert seen == expected


@pytest.mark.parametrize(("die", "first"), [(6, "B"), (14, "B"), (15, "A")])
def test_a_quick_draw_strikes_first_only_when_ten_ahead(die, first):
    fight = begin(drawing("dagger"), die, 5)
    assert (szilank.sheet(fight, "A").weapon_id, fight.current) == ("dagger", first)


def test_a_tied_quick_draw_loses():
    assert szilank.sheet(begin(drawing("dagger"), 5, 5), "A").weapon_id == "bare-hand"
