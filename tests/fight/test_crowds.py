"""Several against one: who counts as an opponent or an ally, and manoeuvres against all."""

import pytest
from fight.scene import (
    MISS,
    TRAINED,
    after,
    blows,
    boxes,
    checks,
    every,
    marked,
    marks,
    ready,
    started,
    told,
)

from support import only, step
from szilank import commands as do
from szilank import events as saw

SWORD = TRAINED | {"weapon": "long-sword"}
CROWD = {"X": "A", "Y": "A"}


def trying(id_, variant=None, **how):
    return do.Manoeuvre("A", "X", id_, variant, **how)


def stages(events):
    return [event.stage for event in every(events, saw.Manoeuvred)]


def test_a_won_disengagement_draws_no_blows_and_a_lost_one_draws_all():
    fight = started(A=SWORD, B={}, Y={}, aims=CROWD)
    events = told(fight, trying("disengage"), 7)
    assert (blows(events), marked(events)) == ([], [("A", "withdrawn", False)])
    assert [blow[0] for blow in blows(told(fight, trying("disengage"), 6, MISS, MISS))] == [
        "X",
        "Y",
    ]


def test_disengaging_is_judged_by_the_longest_weapon_and_the_best_base():
    fight = started(A=SWORD, B={}, Y={"weapon": "quarterstaff", "manoeuvre_base": 1}, aims=CROWD)
    assert checks(told(fight, trying("disengage"), 10))[0][3] == 1 + 5 + 2 + 2


def test_a_whirlwind_is_rolled_against_the_highest_ve_and_wounds_each():
    fight = started(A=SWORD, Y={"defence": 160}, aims=CROWD)
    assert stages(told(fight, trying("whirlwind"), 79))[-1] == "failed"
    fight, events = step(fight, trying("whirlwind"), 80, 9, 2, 6)
    assert only(events, saw.Attacked).defence.total == 160
    assert (boxes(fight, "X"), boxes(fight, "Y")) == ((1, 0), (3, 0))


def test_a_manoeuvre_against_all_also_reaches_those_after_one_that_changes_the_user():
    outcomes = [{"impose": "situation.prone"}, {"to": "self", "impose": "situation.dazed"}]
    rules = {"manoeuvres": {"whirlwind": {"outcomes": outcomes}}}
    fight = started(A=SWORD, Y={}, aims=CROWD, rules=rules)
    assert marks(after(fight, trying("whirlwind"), 80, 9), "Y") == {"prone"}


def test_a_manoeuvre_can_be_made_against_an_ally():
    fight = started(A=SWORD, B={})
    assert checks(told(fight, do.Manoeuvre("A", "B", "slip-past"), 10))[0][-1]


def test_an_ordinary_manoeuvre_touches_only_its_target():
    fight = after(started(A=SWORD, Y={}, aims=CROWD), trying("leg-sweep", unopposed=True))
    assert (marks(fight, "X"), marks(fight, "Y")) == ({"prone"}, set())


@pytest.mark.parametrize(
    ("aims", "fallen", "difficulty"),
    [
        ({"Y": "A"}, None, 5 + 2),
        ({"Y": "A"}, "Y", 5),
        ({"A": "X"}, None, 5),
        ({"B": "X"}, None, 5 - 2),
        ({"B": "X"}, "B", 5),
    ],
)
def test_disengaging_counts_further_foes_and_allies_who_stand(aims, fallen, difficulty):
    fight = started(A=SWORD, B={}, Y={}, aims=aims)
    if fallen:
        fight = after(fight, do.Impose(fallen, "status.unconscious"))
    assert checks(told(fight, trying("disengage"), 10))[0][3] == difficulty


def test_a_whirlwind_also_strikes_its_target_who_has_not_yet_attacked():
    fight = after(
        started(A=SWORD, Y={}, aims={"Y": "A"}), trying("whirlwind", unopposed=True), 2, 2
    )
    assert (boxes(fight, "X"), boxes(fight, "Y")) == ((1, 0), (1, 0))


def test_before_anybody_has_a_target_one_has_one_opponent_and_no_allies():
    effects = [
        {"stat": "defence", "add": 1, "per": "opponents"},
        {"stat": "defence", "add": 10, "per": "allies"},
    ]
    rules = {"general": {"ranks": {"name": "Ranks", "effects": effects}}}
    fight = ready(A={"defence": None}, B={}, rules=rules)
    # 120, untrained −30 and bare hands −10.
    assert fight.defence(fight["A"]).total == 80 + 1
