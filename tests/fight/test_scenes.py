"""A scene's situations, the party's goal, late arrivals, and what people do without orders."""

import pytest
from fight.scene import FELL, FRAIL, NEW, after, next_round, ready, refusal, started, until

import szilank
from support import block, fight_of
from szilank import commands as do
from szilank.orders.standing import next_act


def held(fight, name):
    return {effect.id for effect in fight[name].stance.effects}


def test_situations_are_for_everybody_or_for_a_side():
    everybody = ready(NEW, situations=["dim-light"], A={"situations": ["prone"]})
    assert (held(everybody, "A"), held(everybody, "X")) == ({"dim-light", "prone"}, {"dim-light"})
    by_side = ready(situations={"red": {"darkness": 2}})
    assert (held(by_side, "A"), by_side["X"].stance.effects[0].rank) == (set(), 2)


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"situations": {"Green": ["darkness"]}}, "side"),
        ({"situations": ["darknes"]}, "Did you mean"),
        ({"goal": {"defeat": "A"}}, "enemy"),
        ({"goal": {"protect": "X"}}, "member of the party"),
        ({"goal": {"survive": 0}}, "at least 1"),
    ],
)
def test_a_wrong_scene_is_refused(keys, said):
    with pytest.raises(szilank.InputError, match=said):
        ready(NEW, **keys)


def test_holding_out_wins_at_the_end_of_that_round():
    first = until(started(goal={"survive": 2}))
    assert (first.phase, first.winner) == ("declare", None)
    second = next_round(first)
    assert (second.phase, until(second).phase, until(second).winner) == ("act", "over", "Blue")


def test_an_ally_alone_does_not_hold_out():
    fight = started(goal={"survive": 1}, B={"npc": True})
    assert until(after(fight, do.Surrender("A"))).winner is None


def test_defeating_the_named_one_wins_while_others_stand():
    fight = started(goal={"defeat": "X"}, X=FRAIL, Y={})
    assert after(fight, do.Attack("A", "X"), *FELL).winner == "Blue"
    assert after(fight, do.Surrender("Y")).winner is None


def test_the_fall_of_the_protected_one_loses_and_follows_a_renaming():
    fight = started(goal={"protect": "B", "survive": 3}, B=FRAIL)
    assert after(until(fight, "X"), do.Attack("X", "B"), *FELL).winner == "Red"
    assert after(fight, szilank.edit(fight, "B", {"name": "Béla"})).goal.protect == "Béla"
    assert after(fight, do.Remove("B")).winner is None


def test_a_latecomer_joins_at_the_start_of_their_round_on_their_own_line():
    fight = started(distance=10, Y={"arrives": 3})
    assert (fight["Y"].state, [slot.name for slot in fight.queue]) == ("coming", ["A", "X"])
    assert refusal(fight, do.Attack("A", "Y")) == "coming"
    assert not until(fight)["Y"].standing
    third = next_round(next_round(fight))
    assert ([slot.name for slot in third.queue], third.place(third["Y"])) == (["A", "X", "Y"], 10)


def test_the_fight_is_not_won_while_an_enemy_is_yet_to_arrive():
    fight = after(started(Y={"arrives": 2}), do.Surrender("X"))
    assert fight.winner is None
    assert after(next_round(fight), do.Surrender("Y")).winner == "Blue"


FIRE = {"name": "Fire", "damage": 12, "uses": 1}
CURE = {"name": "Cure", "heal": 10}


def test_a_caster_without_orders_casts_only_what_beats_their_attack():
    weak, strong = ({"spells": [FIRE], "attack": n, "damage": d} for n, d in ((5, 0), (60, 20)))
    assert next_act(started(NEW, A=weak)) == do.Cast("A", spell="Fire", targets=("X",))
    assert isinstance(next_act(started(NEW, A=strong)), do.Attack)
    ordered = weak | {"orders": [{"cast": "Fire", "when": {"round": 2}}]}
    assert isinstance(next_act(started(NEW, A=ordered)), do.Attack)


@pytest.mark.parametrize(("wounds", "heals"), [(25, False), (26, True)])
def test_a_healer_heals_a_friend_who_is_down_to_a_third(wounds, heals):
    act = next_act(started(NEW, A={"spells": [CURE]}, B={"hp": 39, "wounds": wounds}))
    assert (act == do.Cast("A", spell="Cure", targets=("B",))) == heals


def test_a_blessing_goes_to_a_friend_and_a_curse_to_an_enemy():
    def target(rules):
        caster = {"attack": -90, "spells": [{"name": "S", "impose": "mark"}]}
        fight = started(NEW, rules={"statuses": {"mark": {"name": "Mark", **rules}}}, A=caster)
        return next_act(fight).targets

    assert target({"effects": [{"stat": "defence", "add": 8}]}) == ("A",)
    assert target({"effects": [{"stat": "defence", "add": -8}]}) == ("X",)


@pytest.mark.parametrize(
    ("distance", "medicine", "helps"), [(40, 9, True), (0, 9, False), (40, 0, False)]
)
def test_first_aid_needs_no_enemy_in_reach_and_a_chance(distance, medicine, helps):
    healer = {"skills": {"medicine": medicine}, "attributes": {"intelligence": -3, "dexterity": -3}}
    fight = started(NEW, distance=distance, A=healer, B={"wounds": 40})
    assert (next_act(fight) == do.Stabilise("A", "B")) == helps


@pytest.mark.parametrize(
    ("order", "said"),
    [
        ({"tactics": {"offensive": 6}}, "needs"),
        ({"do": "shoot"}, "ranged weapon"),
        ({"manoeuvre": "disarm", "tactics": ["full-defence"]}, "does not go with"),
    ],
)
def test_an_order_that_can_never_be_followed_gets_a_notice(order, said):
    sides = {"Blue": [block("A", NEW, orders=[order])], "Red": [block("X", NEW)]}
    [notice] = szilank.load_encounter({"edition": NEW, "sides": sides}).notices
    assert "Order 1 is never followed" in str(notice) and said in str(notice)


def test_a_setting_changes_the_goal():
    data = {"goal": {"survive": 3, "defeat": "X"}, "sides": {"Blue": block("A"), "Red": block("X")}}
    goal = szilank.load_encounter(data, settings={"goal.survive": 5}).fight.goal
    assert (goal.survive, goal.defeat) == (5, "X")
    assert fight_of(block("A"), block("X"), goal={}).goal is None
