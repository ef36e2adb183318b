"""A fight that plays itself: the defaults, and orders."""

import random
from collections import Counter

import pytest
from fight.scene import NEW, after, every, ready, started, until

import szilank
from support import block, fight_of
from szilank import commands as do
from szilank import events as saw

BACK = {"line": "back"}
POLICY = szilank.StandingOrders()


def first_round(fight, seed=1):
    events = szilank.play(fight, szilank.SeededDice(seed))[1]
    starts = [n for n, event in enumerate(events) if isinstance(event, saw.RoundBegan)]
    return events[: [*starts, len(events)][1]]


def attackers(events):
    return Counter(e.target for e in every(events, saw.Attacked) if e.kind in ("melee", "at-once"))


@pytest.mark.parametrize(("given", "most"), [({}, 6), ({"crowd": 3}, 3)])
def test_only_a_crowd_of_twenty_rats_reaches_one_man(given, most):
    fight = fight_of([block("Rat", count=20, attack=1)], [block("Man", attack=1, hp=99)], **given)
    assert attackers(first_round(fight))["Man"] == most


@pytest.mark.parametrize(("orks", "on_the_mage"), [(2, 0), (3, 1)])
def test_one_of_the_front_line_holds_two(orks, on_the_mage):
    blue = [block("Mage", **BACK), block("Knight", attack=1)]
    counts = attackers(first_round(fight_of(blue, [block("Ork", count=orks, attack=1)])))
    assert (counts["Knight"], counts["Mage"]) == (2, on_the_mage)


def test_equal_targets_are_chosen_by_chance_and_with_typed_dice_the_first():
    fight = started(Y={}, Z={})
    seeded = (szilank.StandingOrders(szilank.SeededDice(n)) for n in range(30))
    assert {policy.next_act(fight).target for policy in seeded} == set("XYZ")
    assert szilank.StandingOrders(szilank.TypedDice()).next_act(fight).target == "X"


@pytest.mark.parametrize(("wish", "target"), [("weakest", "Y"), ("strongest", "Z"), ("Z", "Z")])
def test_ways_of_choosing_a_target(wish, target):
    fight = started(A={"target": wish}, Y={"defence": 149}, Z={"attack": 61})
    assert POLICY.next_act(fight).target == target


def test_the_back_line_shoots_and_the_front_closes_in_unless_its_shot_is_a_good_one():
    def act(**keys):
        return POLICY.next_act(started(A={"ranged": "shortbow", **keys}, B={}, distance=20)).command

    assert [act(aim=-30, **BACK), act(aim=-30), act(aim=60)] == ["shoot", "move", "shoot"]


def test_a_mage_with_no_orders_stays_behind_the_front():
    assert POLICY.next_act(started(A=BACK, B={})) == do.Pass("A")


def test_one_who_is_knocked_down_gets_up_and_one_whom_the_file_lays_down_does_not():
    lying = started(A={"situations": ["prone"], "initiative": 50}, aims={"X": "A"})
    assert POLICY.next_act(lying).command == "attack"
    tripped = after(started(aims={"X": "A"}), do.Impose("A", "situation.prone"))
    assert POLICY.next_act(tripped).manoeuvre == "stand-up"


@pytest.mark.parametrize(
    ("spare", "act"), [([], do.PickUp("X", "sabre")), (["dagger"], do.Draw("X", "dagger"))]
)
def test_the_disarmed_rearm(spare, act):
    fight = started(X={"weapon": "sabre", "weapons": spare})
    assert POLICY.next_act(after(fight, do.Manoeuvre("A", "X", "disarm", unopposed=True))) == act


MAGE = {
    "spells": [{"name": "Tűz", "damage": 8, "targets": 3, "uses": 1}, {"name": "Ima", "heal": 6}],
    "orders": [
        {"do": "flee", "when": {"hp_left": {"at_most": 25}}},
        {"cast": "Ima", "when": {"ally.hp_left": {"at_most": 30}}},
        {"cast": "Tűz", "when": {"enemies": 2}},
    ],
}


@pytest.mark.parametrize(
    ("own", "others", "act"),
    [
        ({"wounds": 15}, {"B": {"wounds": 14}}, do.Flee("A")),
        ({"wounds": 14}, {"B": {"wounds": 14}, "Y": {}}, do.Cast("A", spell="Ima", targets=["B"])),
        ({}, {"B": {"wounds": 13}, "Y": {}}, do.Cast("A", spell="Tűz", targets=["X", "Y"])),
        ({}, {}, do.Attack("A", "X", answered=False)),
    ],
)
def test_the_first_order_that_holds_is_followed(own, others, act):
    assert POLICY.next_act(started(A=MAGE | own, **others)) == act


def test_an_order_to_stabilise_goes_to_the_dying():
    fight = started(A={"orders": [{"do": "stabilise"}]}, B=BACK | {"wounds": 20})
    assert POLICY.next_act(fight) == do.Move("A", 5, towards="B")
    assert POLICY.next_act(until(after(fight, POLICY.next_act(fight)), "A")) == do.Stabilise(
        "A", "B"
    )


PRECISE = [
    {"manoeuvre": "precise-strike", "when": {"foe.current_defence": {"at_most": 46}}},
    {"tactics": {"tire": 1}},
]


@pytest.mark.parametrize(("defence", "tactics"), [(47, [{"tire": 1}]), (46, [])])
def test_tactics_are_declared_only_if_no_order_above_them_will_be_followed(defence, tactics):
    fight = ready(NEW, A={"orders": PRECISE}, X={"defence": defence})
    assert [command.tactics for command in POLICY.declarations(fight)] == tactics


def test_the_books_duel_turns_on_the_armours_coverage():
    def chance(coverage):
        mail = {"structure": "mail", "physical": 10, "energy": 10, "coverage": coverage}
        both = {"manoeuvre_base": 3, "attacks": 1}
        gustav = {
            "name": "Gustav",
            "initiative": 12,
            "attack": 37,
            "defence": 54,
            "hp": 40,
            "damage": 5,
        }
        gustav |= {"weapon": "long-sword", "armour": mail, "attributes": {"toughness": 3}}
        tetves = {
            "name": "Tetves",
            "initiative": 10,
            "attack": 35,
            "defence": 52,
            "hp": 32,
            "damage": 2,
        }
        tetves |= {"weapon": "short-sword", "skills": {"sword": 6}, "orders": PRECISE[:1]}
        fight = fight_of([gustav | both], [tetves | both], NEW)
        return szilank.simulate(fight, fights=200, seed=1, workers=1)

    assert chance(10).win["Red"] > chance(100).win["Red"]


@pytest.mark.parametrize("seed", range(3))
def test_reordering_a_side_leaves_the_odds(seed):
    rng = random.Random(seed)

    def side(name):
        return [
            block(f"{name}{n}", attack=rng.randint(60, 110), hp=rng.randint(4, 14))
            for n in range(3)
        ]

    blue, red = side("Kék"), side("Vörös")
    blue[0]["line"] = ("front", "back")[seed % 2]
    fights = 60 if seed % 2 else 20_000
    one, other = (
        szilank.simulate(fight_of(rng.sample(blue, 3), rng.sample(red, 3)), fights=fights, seed=n)
        for n in range(2)
    )
    assert abs(one.win["Blue"] - other.win["Blue"]) <= 1.5 * (one.error + other.error)


def test_the_example_uses_everything():
    fight = szilank.example("caravan").fight
    events = [e for seed in range(6) for e in szilank.play(fight, szilank.SeededDice(seed))[1]]
    deeds = {e.deed for e in every(events, saw.Did)} | {e.kind for e in every(events, saw.Attacked)}
    assert deeds >= {"moved", "shot", "members-left"}
    assert every(events, saw.SpellCast)
