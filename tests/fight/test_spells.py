"""Spells and powers, SP against armour, and Szilánk points."""

import pytest
from fight.scene import (
    NEW,
    after,
    boxes,
    checks,
    defence,
    marks,
    next_round,
    ready,
    refusal,
    started,
    told,
    until,
)

import szilank
from szilank import commands as do
from szilank.fight.between_fights import rested

FIRE = {"name": "Tűz", "damage": 8, "targets": 2, "range": 30, "uses": 1}
FEAR = {
    "name": "Rém",
    "impose": "status.fear",
    "rounds": 2,
    "resist": {"attribute": "self_control", "target": 5},
}


def cast(spell, *targets):
    return do.Cast("A", spell=spell["name"], targets=list(targets))


def test_damage_goes_through_each_targets_armour_in_one_step():
    fight = started(NEW, A={"spells": [FIRE]}, X={"armour": {"physical": 9, "energy": 4}}, Y={})
    fight = after(fight, cast(FIRE, "X", "Y"), 10, 5)
    assert (boxes(fight, "X"), boxes(fight, "Y")) == ((10 + 8 - 4, 0), (5 + 8, 0))
    assert defence(fight, "X") == 45 - 3


def test_in_classic_it_goes_by_the_sp_table_and_takes_nothing_from_the_caster():
    caster = {"spells": [FIRE], "attributes": {"strength": 5}, "damage": 9}
    fight = after(started(A=caster), cast(FIRE, "X"), 4)  # 12 SP
    assert (boxes(fight, "X"), defence(fight, "X")) == ((6, 0), 150 - 15)


@pytest.mark.parametrize(
    ("targets", "distance", "rule"),
    [
        ("XYZ", 0, "targets"),
        ("", 0, "targets"),
        ("XX", 0, "targets"),
        ("X", 31, "range"),
        ("X", 30, None),
    ],
)
def test_targets_and_range_are_limited(targets, distance, rule):
    fight = started(A={"spells": [FIRE]}, Y={}, Z={}, distance=distance)
    assert refusal(fight, cast(FIRE, *targets)) == rule


def test_uses_run_out_and_return_only_with_a_nights_rest():
    fight = next_round(after(started(A={"spells": [FIRE]}), cast(FIRE, "X"), 2))
    assert refusal(fight, cast(FIRE, "X")) == "uses"
    assert [rested(fight.rules, [fight["A"]], hours)[0].casts for hours in (7, 8)] == [
        {"Tűz": 1},
        {},
    ]


def test_healing_gets_the_dying_up():
    heal = {"name": "Ima", "heal": 6}
    fight = after(started(A={"spells": [heal]}, B={"wounds": 20}), cast(heal, "B"))
    assert (boxes(fight, "B"), fight["B"].state) == ((14, 0), "fighting")


@pytest.mark.parametrize("edition", ["classic", NEW])
def test_a_passed_resistance_avoids_the_effect_and_a_failed_one_costs_two_turns(edition):
    fight = started(edition, A={"spells": [FEAR]}, X={"attributes": {"self_control": 1}})
    assert marks(after(fight, cast(FEAR, "X"), 4), "X") == set()
    fight, afraid = after(fight, cast(FEAR, "X"), 3), []
    for _ in range(3):
        afraid.append("fear" in marks(until(fight, "X"), "X"))
        fight = next_round(fight)
    assert afraid == [True, True, False]


def test_poison_is_resisted_with_toughness_and_the_feat():
    bite = {"name": "Marás", "damage": 0, "resist": {"poison": 8}}
    victim = {"attributes": {"toughness": 2}, "feats": {"poison-resistant": 1}}
    events = told(started(NEW, A={"spells": [bite]}, X=victim), cast(bite, "X"), 5)
    assert checks(events) == [("X", "toughness", 3, 8, True)]


def test_an_aimed_spell_must_hit_first():
    bolt = {"name": "Nyíl", "damage": 3, "aimed": True}
    fight = started(NEW, A={"spells": [bolt], "aim": 5}, distance=10)  # 10 cells × 2
    assert boxes(after(fight, cast(bolt, "X"), 14), "X") == (0, 0)
    assert boxes(after(fight, cast(bolt, "X"), 15, 6), "X") == (9, 0)


def test_the_game_master_deals_sp_against_armour():
    fight = after(ready(X={"armour": "10/7/3"}), do.Hurt("X", sp=14, damage_type="piercing"))
    assert (boxes(fight, "X"), defence(fight, "X")) == ((1, 0), 140)


def test_a_szilank_point_gives_3_ep_back_or_one_reroll_an_evening():
    fight = after(ready(NEW, A={"szilank": 3, "wounds": 40}, B={}), do.SpendSzilank("A"))
    assert (boxes(fight, "A"), fight["A"].state, fight["A"].szilank) == ((37, 0), "fighting", 2)
    again = do.SpendSzilank("A", "reroll")
    assert refusal(after(fight, again), again) == "once"
    assert refusal(fight, do.SpendSzilank("B")) == "szilank"


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"spells": [{"name": "Üres"}]}, "needs damage, heal or impose"),
        ({"spells": [FEAR | {"impose": "feer"}]}, "Did you mean"),
        ({"spells": [FIRE], "orders": [{"cast": "Tüz2"}]}, 'Did you mean "Tűz"'),
        ({"orders": [{"do": "flee", "when": {"hp_lef": 3}}]}, 'Did you mean "hp_left"'),
        ({"orders": [{"do": "flee", "when": {"hp_left": "kevés"}}]}, "is not a number"),
        ({"orders": [{"do": "flee", "manoeuvre": "trip"}]}, "does not go with"),
        ({"orders": [{"do": "attack", "target": "Senki"}]}, '"Senki" is unknown'),
        ({"szilank": 1}, "no Szilánk points"),
        ({"formation": "Ék", "count": 3}, "classic rules have no formations"),
    ],
)
def test_bad_spells_and_orders_are_refused(keys, said):
    with pytest.raises(szilank.InputError, match=said):
        ready(A=keys)
