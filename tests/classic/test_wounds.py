"""Columns, pain, stun, fainting and dying."""

import pytest
from classic.duels import after, attack, boxes, damage, duel, figure, finish_round, ready, rolled

from support import begin, block, fight_of, sheet_of, step
from szilank import commands as do
from szilank import events as saw

FIST = {"weapon": "bare-hand", "damage": -3, "attributes": {"strength": 2}}
STOIC = {"skills": {"pain_tolerance": 11}}


def checks(events):
    return [event.what for event in events if isinstance(event, saw.Checked)]


def with_ally(**changes):
    """The fight goes on when B falls, since C is there."""
    medic = block("C", attributes={"sensitivity": 1}, skills={"medicine": 3})
    return fight_of(block("A"), [block("B", **changes), medic])


@pytest.mark.parametrize(
    ("character", "columns"),
    [
        ({"attributes": {"toughness": 3}}, (5, 5, 4, 4)),
        ({"attributes": {"toughness": 1}}, (4, 4, 3, 3)),
        ({"attributes": {"toughness": -5}}, (1, 1, 0, 0)),
        ({"hp": 17}, (5, 4, 4, 4)),
    ],
)
def test_example_columns(character, columns):
    assert sheet_of(character).columns == columns


@pytest.mark.parametrize(
    ("wounds", "penalty"), [(5, 0), (6, 2), (10, 2), (11, 12), (14, 12), (15, 22)]
)
def test_example_pain_at_each_column_edge(wounds, penalty):
    hero = {"hp": 18, "skills": {"pain_tolerance": 7}, "attributes": {"self_control": 1}}
    fight = ready({**hero, "wounds": wounds})
    assert (figure(fight, "A", "attack"), figure(fight, "A", "defence")) == (60 - penalty, 150)


@pytest.mark.parametrize(("wounds", "expected"), [(5, 60), (6, 48)])
def test_poor_self_control_makes_pain_worse(wounds, expected):
    fight = ready({"wounds": wounds, "attributes": {"self_control": -2}})
    assert figure(fight, "A", "attack") == expected


def test_example_gustavs_wounds():
    fight = ready({"hp": 17, **STOIC})
    for hp, wounds, penalty in [(2, 2, 0), (5, 7, 0), (4, 11, 9)]:
        fight = after(fight, do.Hurt("A", hp=hp))
        assert (boxes(fight, "A"), figure(fight, "A", "attack")) == ((wounds, 0), 60 - penalty)
    fight, events = step(fight, do.Hurt("A", stun=4), 1)
    assert (boxes(fight, "A"), figure(fight, "A", "attack")) == ((11, 4), 60 - 19)
    assert checks(events) == ["faint"]
    assert [boxes(after(fight, do.Rest("A", hours=n)), "A") for n in (3, 4)] == [(11, 1), (11, 0)]


def brawl(first):
    fight, events = attack(duel({**FIST, "attacks": 2}, {"hp": 14}), 90, first)
    return after(fight, do.Pass("B")), damage(events)


def test_example_brawl_by_the_rule():
    fight, blow = brawl(19)
    assert (blow.sp, blow.hp_loss, boxes(fight, "B")) == (16, 10, (2, 8))
    fight, events = attack(fight, 85, 12, 10)
    assert (damage(events).sp, boxes(fight, "B"), checks(events)) == (9, (2, 11), ["faint"])


def test_example_brawl_with_the_books_sp():
    fight, blow = brawl(17)
    assert (blow.sp, boxes(fight, "B"), figure(fight, "B", "attack")) == (14, (1, 5), 50)
    fight, _ = attack(fight, 85, 12)
    assert (boxes(fight, "B"), figure(fight, "B", "attack")) == ((1, 8), 40)
    fight = after(fight, do.Remove("A"))
    rests = [do.Rest("B", 7), do.Rest("B", 8), do.Rest("B", 4, in_bed=True), do.Rest("B", 24)]
    assert [boxes(after(fight, rest), "B") for rest in rests] == [(1, 1), (1, 0), (1, 0), (0, 0)]


def test_light_punches_add_up_to_a_wound():
    fight, seen = ready(FIST), []
    for _ in range(2):
        fight, _ = attack(begin(finish_round(fight)), 90, 10)
        seen.append(boxes(fight, "B"))
    assert seen == [(0, 3), (1, 5)]


@pytest.mark.parametrize(("hp", "expected"), [(3, (5, 2)), (7, (9, 0))])
def test_a_wound_overwrites_stun(hp, expected):
    assert boxes(after(ready({"wounds": 2, "stun": 5}), do.Hurt("A", hp=hp)), "A") == expected


def test_a_table_full_of_stun_is_unconscious_until_a_box_clears():
    fight = after(ready(), do.Hurt("A", stun=23))
    assert (boxes(fight, "A"), fight["A"].state) == ((3, 17), "unconscious")
    assert after(fight, do.Heal("A", stun=1))["A"].state == "fighting"


@pytest.mark.parametrize(("die", "state"), [(5, "unconscious"), (6, "fighting")])
def test_the_faint_check(die, state):
    fight = ready({"skills": {"pain_tolerance": 4}, "attributes": {"toughness": 2}})
    fight = after(fight, do.Hurt("A", hp=15))
    assert after(fight, do.Hurt("A", hp=1), die)["A"].state == state


def test_each_injury_in_s4_asks_again_but_a_stopped_blow_does_not():
    fight = duel(b={"wounds": 16, "armour": 5, **STOIC})
    assert checks(attack(fight, 90, 6, 1)[1]) == ["faint"]
    assert checks(attack(fight, 90, 5)[1]) == []


@pytest.mark.parametrize(("die", "state"), [(3, "dead"), (4, "dying")])
def test_no_blow_kills_outright_but_the_dying_check_comes_at_once(die, state):
    fight = after(ready({"attributes": {"toughness": 1}}), do.Hurt("A", hp=99), die)
    assert (boxes(fight, "A"), fight["A"].state) == ((20, 0), state)


def test_the_dying_check_returns_after_twelve_rounds():
    fight = after(with_ally(), do.Hurt("B", hp=20), 5)
    for _ in range(11):
        fight = finish_round(begin(fight))
    fight = after(begin(fight), do.Pass("A"))
    assert after(fight, do.Pass("C"), 4)["B"].state == "dead"


@pytest.mark.parametrize(("die", "stable"), [(4, False), (5, True)])
def test_stabilising(die, stable):
    fight = after(begin(with_ally(wounds=20), 1, 20), do.Stabilise("C", "B"), die)
    assert (fight["B"].health.stable, fight["B"].state, fight.current) == (stable, "dying", "A")


def test_the_stabilised_roll_no_more_but_a_wound_still_kills():
    fight = after(with_ally(wounds=20), do.Heal("B", stabilise=True))
    for _ in range(13):
        fight = finish_round(begin(fight))
    assert fight["B"].state == "dying"
    assert after(fight, do.Hurt("B", hp=1))["B"].state == "dead"


def test_the_fallen_have_the_defence_of_a_still_target():
    _, events = attack(begin(with_ally(stun=20, armour=30)), 2, 5)
    assert rolled(events).defence.total == 20
