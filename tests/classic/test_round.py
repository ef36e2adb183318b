"""Initiative and the round, under the default rules."""

import pytest
from classic.duels import after, attack, boxes, duel, finish_round, order, ready, refusal

from support import begin, block, fight_of, sheet_of, step
from szilank import commands as do
from szilank import events as saw

QUICK = {"attributes": {"quickness": 2}, "attacks": 2}


def swings(events):
    return [event for event in events if isinstance(event, saw.Attacked)]


def party():
    blue = [block("A", initiative=8, attacks=3), block("C", initiative=2)]
    return fight_of(blue, [block("B", initiative=5, attacks=2), block("D", initiative=0)])


@pytest.mark.parametrize(("rank", "bonus"), [(0, 0), (1, 4), (2, 8), (3, 12)])
def test_the_initiative_value(rank, bonus):
    hero = {"level": 5, "attributes": {"quickness": 2, "intelligence": 3}}
    assert sheet_of({**hero, "feats": {"quick-initiative": rank}}).initiative.total == 10 + bonus


@pytest.mark.parametrize(
    "gear",
    [
        {"weapon": "pike"},
        {"armour": "plate", "feats": {"armour-use": 1}},
        {"weapon": "sabre", "off_hand": "dagger"},
        {"weapon": "sabre", "skills": {"sword": 12}, "feats": {"weapon-mastery": {"sabre": 3}}},
    ],
)
def test_gear_and_style_leave_initiative_alone(gear):
    assert sheet_of({"level": 4, **gear}).initiative.total == 4


def test_attacks_go_in_passes():
    # A 18, B 16, C 12, D 11.
    fight, played = begin(party(), 10, 11), []
    while fight.phase == "act":
        played.append(name := fight.current)
        fight, _ = attack(fight, 22, by=name, on="B" if name in "AC" else "A")
    assert played == list("ABCDABA")


def test_the_die_does_not_explode():
    _, (began,) = step(ready(), do.RollInitiative(), 20, 19)
    assert [entry.total for entry in began.order] == [20, 19]


def test_acting_out_of_turn_is_refused():
    assert refusal(duel(), do.Attack("B", "A")) == "not-your-turn"


def test_free_acts_cost_nothing():
    fight = duel(QUICK)
    assert after(after(fight, do.FreeAct("A", "Halt!")), do.FreeAct("B")) == fight


@pytest.mark.parametrize(("quickness", "metres"), [(2, 7), (-5, 0), (-7, 0)])
def test_movement_allowance(quickness, metres):
    assert sheet_of({"attributes": {"quickness": quickness}}).movement.total == metres


def test_movement_can_be_split_and_keeps_the_action():
    fight = after(attack(duel(QUICK), 22)[0], do.Move("A", 4))
    assert order(fight) == ["B", "A"]
    assert refusal(fight, do.Move("A", 3)) is None
    assert refusal(fight, do.Move("A", 4)) == "movement"


def test_moving_first_drops_to_last_in_the_rolled_order():
    fight = after(after(begin(party(), 10, 11), do.Move("A", 1)), do.Move("B", 1))
    assert order(fight) == list("CDABABA")
    assert order(begin(finish_round(fight), 10, 11)) == list("ABCDABA")


def test_the_action_trades_for_a_second_movement():
    fight = duel(QUICK)
    assert refusal(fight, do.MoveAgain("A", 15)) == "movement"
    assert order(after(fight, do.MoveAgain("A", 14))) == ["B"]


@pytest.mark.parametrize("command", [do.Cast("A"), do.UseSkill("A"), do.MoveAgain("A")])
def test_only_the_whole_action_can_be_traded(command):
    fight = duel(QUICK)
    assert order(after(fight, command)) == ["B"]
    second_pass = after(attack(fight, 22)[0], do.Pass("B"))
    assert refusal(second_pass, command) == "one-action"


def test_equal_totals_are_listed_by_initiative_then_as_written():
    blue = [block("A", initiative=2), block("C", initiative=2)]
    assert order(begin(fight_of(blue, block("B", initiative=6)), 10, 6)) == list("BAC")


def test_tied_blows_are_worked_out_before_either_lands():
    # A's blow costs B 20 TÉ and 20 VÉ, yet B's 90 still hits.
    fight, events = attack(begin(ready({"initiative": 3}), 7, 10), 90, 16, 90, 6)
    assert [(e.actor, e.total, e.result) for e in swings(events)] == [
        ("A", 150, "hit"),
        ("B", 150, "hit"),
    ]
    assert (boxes(fight, "A"), boxes(fight, "B"), fight.phase) == ((3, 0), (10, 0), "declare")


def test_tied_fighters_can_both_fall():
    fight, _ = attack(begin(ready({"hp": 4}, {"hp": 4}), 10, 10), 90, 15, 90, 15, 6, 6)
    assert (fight["A"].state, fight["B"].state) == ("dying", "dying")
    assert (fight.phase, fight.winner) == ("over", None)


def test_a_tied_fumble_is_answered_after_both_blows():
    _, events = attack(begin(ready(), 10, 10), 1, 58, 22)
    assert [(e.actor, e.kind, e.defence.total) for e in swings(events)] == [
        ("A", "at-once", 150),
        ("B", "at-once", 150),
        ("B", "free", 142),
    ]


@pytest.mark.parametrize(("initiative", "expected"), [(3, "BECDABA"), (20, "BCDEABA")])
def test_a_newcomer_takes_the_sides_die_and_misses_a_passed_place(initiative, expected):
    # On Red's 11, KÉ 3 comes between B and C. At KÉ 20 the first pass has gone by.
    attacks = 1 if initiative == 3 else 2
    newcomer = fight_of(block("X"), block("E", initiative=initiative, attacks=attacks))["E"]
    fight = after(attack(begin(party(), 10, 11), 22)[0], do.Join((newcomer,)))
    assert order(fight) == list(expected)
