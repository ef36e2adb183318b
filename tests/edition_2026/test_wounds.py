"""Columns, fatigue points, fainting, dying, and getting ÉP and VÉ back."""

import pytest
from edition_2026.arena import (
    attack,
    boxes,
    defence,
    duel,
    end_round,
    hero,
    ready,
    refusal,
    who,
)

import szilank
from support import begin, fight_of, step
from szilank import commands as do

FISTS = {"weapon": "bare-hand", "damage": None, "attributes": {"strength": 2}}


def pain(fight):
    return 30 - szilank.sheet(fight, "B").attack.total


def hurt(fight, *faces, **how):
    return step(fight, do.Hurt("B", **how), *faces)[0]


def rest(fight, **how):
    """B rests once the only enemy has gone."""
    if "A" in fight.combatants:
        fight, _ = step(fight, do.Remove("A"))
    return step(fight, do.Rest("B", **how))[0]


@pytest.mark.parametrize(
    ("character", "columns"),
    [({"attributes": {"toughness": 1}}, (8, 8, 8, 8)), ({"hp": 30}, (8, 8, 7, 7))],
)
def test_columns(character, columns):
    assert hero(**character).columns == columns


@pytest.mark.parametrize(("wounds", "penalty"), [(8, 0), (9, 3), (16, 3), (17, 6), (25, 9)])
def test_the_last_filled_box_sets_the_column(wounds, penalty):
    assert pain(ready(b={"hp": 32, "wounds": wounds})) == penalty


@pytest.mark.parametrize(
    ("level", "relief"), list(enumerate([0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 9]))
)
def test_pain_tolerance(level, relief):
    skills = {"pain_tolerance": level}
    got = [pain(ready(b={"wounds": n, "skills": skills})) for n in (10, 20, 30, 39)]
    assert got == [max(0, base - relief) for base in (0, 3, 6, 9)]


def test_example_two_wounds_and_fatigue():
    fight = hurt(hurt(hurt(ready(b={"hp": 32}), hp=6), hp=8), stun=4)
    assert (boxes(fight), pain(fight)) == ((14, 4), 6)


def test_example_from_the_first_column_to_the_last():
    tough = {"hp": None, "attributes": {"toughness": 3}, "skills": {"pain_tolerance": 10}}
    fight, seen = ready(b=tough | {"npc": False}), []
    for damage in (7, 12, 7):
        fight = hurt(fight, hp=damage)
        seen.append((boxes(fight)[0], pain(fight)))
    assert seen == [(7, 0), (19, 0), (26, 2)]
    fight = hurt(fight, 1, stun=8)  # the die is the faint check's
    assert (boxes(fight), pain(fight)) == ((26, 8), 5)
    assert [boxes(rest(fight, hours=hours)) for hours in (3, 4)] == [(26, 2), (26, 0)]
    assert boxes(rest(fight, hours=2, in_bed=True)) == (26, 0)


def test_example_brawl():
    fight, _ = attack(duel(FISTS, {"hp": 32, "defence": 42}), 12, 12)
    assert (boxes(fight), pain(fight)) == ((1, 8), 3)
    fight, _ = attack(begin(end_round(fight)), 12, 8)
    assert (boxes(fight), pain(fight)) == ((2, 11), 3)


@pytest.mark.parametrize(
    ("npc", "hours", "in_bed", "left"),
    [
        (False, 5, False, (8, 2)),
        (False, 6, False, (8, 0)),
        (False, 3, True, (8, 0)),
        (False, 24, False, (6, 0)),
        (False, 24, True, (4, 0)),
        (True, 6, False, (8, 6)),
        (True, 24, True, (6, 0)),
    ],
)
def test_healing_rates(npc, hours, in_bed, left):
    fight = ready(b={"wounds": 8, "stun": 12, "npc": npc})
    assert boxes(rest(fight, hours=hours, in_bed=in_bed)) == left


def test_a_punch_without_a_wound_only_wears():
    fight, _ = attack(duel(FISTS), 15, 7)
    assert (boxes(fight), fight["B"].health.wear) == ((0, 4), 3)


def test_a_wound_overwrites_fatigue_first():
    assert boxes(hurt(ready(b={"wounds": 2, "stun": 6}), hp=4)) == (6, 2)


def test_fatigue_that_does_not_fit_becomes_wounds():
    fight = hurt(ready(b={"wounds": 10, "stun": 25}), stun=8)
    assert (boxes(fight), fight["B"].state) == ((13, 27), "unconscious")


@pytest.mark.parametrize(("die", "state"), [(6, "unconscious"), (7, "fighting")])
@pytest.mark.parametrize(("before", "harm"), [(30, {"hp": 1}), (30, {"stun": 1}), (35, {"hp": 1})])
def test_faint_check(before, harm, die, state):
    target = {"wounds": before, "skills": {"pain_tolerance": 3}, "attributes": {"toughness": 2}}
    assert hurt(ready(b=target), die, **harm)["B"].state == state


def test_excess_damage_does_not_kill_but_the_next_wound_does():
    fight = hurt(ready(), hp=99)
    assert (boxes(fight), fight["B"].state) == ((40, 0), "dying")
    assert hurt(fight, stun=3)["B"].state == "dying"
    assert hurt(fight, hp=1)["B"].state == "dead"


def with_a_medic():
    medic = who("C", skills={"medicine": 2}, attributes={"intelligence": 1})
    fight = fight_of(who("A"), [who("B", attributes={"toughness": 1}), medic], "2026")
    return hurt(fight, hp=40)


@pytest.mark.parametrize(("die", "state"), [(3, "dead"), (4, "dying")])
def test_the_dying_roll_after_twelve_rounds(die, state):
    fight = with_a_medic()
    for _ in range(11):
        fight = end_round(begin(fight))
    fight, _ = step(begin(fight), do.Pass("A"))
    assert step(fight, do.Pass("C"), die)[0]["B"].state == state


@pytest.mark.parametrize(("die", "stable"), [(5, False), (6, True)])
def test_stabilising(die, stable):
    fight, _ = step(begin(with_a_medic(), 1, 20), do.Stabilise("C", "B"), die)
    assert fight["B"].health.stable is stable


@pytest.mark.parametrize(("rank", "lost"), [(1, 0), (2, 2), (3, 4)])
def test_bleeding_over_four_rounds(rank, lost):
    fight = ready(b={"statuses": {"bleeding": rank}})
    for _ in range(4):
        fight = end_round(begin(fight))
    assert (boxes(fight), defence(fight)) == ((lost, 0), 45)


def test_rest_returns_wear_and_healing_returns_a_wounds_defence():
    fight, _ = attack(duel(b={"wear": 4}), 11, 3)
    assert refusal(end_round(fight), do.Rest("B")) == "threatened"
    fight = rest(fight)
    healed = [defence(step(fight, do.Heal("B", hp))[0]) for hp in (3, 4)]
    assert (defence(fight), healed) == (42, [42, 45])


@pytest.mark.parametrize(("wear", "level", "left"), [(5, 4, 2), (5, 3, 5), (5, None, 2), (1, 9, 0)])
def test_victory_over_an_equal_returns_three(wear, level, left):
    fight, _ = attack(duel({"wear": wear, "level": 6}, {"hp": 4, "level": level}), 15, 9)
    assert fight["A"].health.wear == left


def next_round_after_a_wound(target):
    """B has 6 wear and takes a wound of 8 from a mace."""
    fight = hurt(duel({"weapon": "one-handed-mace"}, target), defence=6)
    return begin(end_round(attack(fight, 9, 8)[0]))


@pytest.mark.parametrize(
    ("target", "left", "wounds"),
    [
        ({}, 36, 8),
        ({"feats": {"warrior-mind": 1}}, 37, 8),
        ({"feats": {"warrior-mind": 2}}, 38, 8),
        ({"feats": {"warrior-mind": 3}}, 38, 8),
        ({"undead": True}, 42, 8),
        ({"regeneration": {"defence": "all"}}, 42, 8),
        ({"regeneration": {"defence": "all", "hp": 6}}, 42 + 3 * 6 // 8, 2),
    ],
)
def test_recovery_at_the_start_of_a_round(target, left, wounds):
    fight = next_round_after_a_wound(target)
    assert (defence(fight), boxes(fight)[0]) == (left, wounds)


def test_undead_feel_wounds_but_neither_tire_faint_nor_linger():
    fight = hurt(hurt(ready(b={"undead": True}), stun=9), hp=35)
    assert (boxes(fight), pain(fight), fight["B"].state) == ((35, 0), 9, "fighting")
    assert hurt(fight, hp=5)["B"].state == "dead"
