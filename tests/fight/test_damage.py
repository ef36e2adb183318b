"""Wear and damage at their limits."""

import pytest
from fight.scene import MISS, NEW, after, boxes, defence, marks, ready, started, told

import szilank
from support import block, only, sheet_of
from szilank import commands as do
from szilank import events as saw

STRIKE = do.Attack("A", "X")
SHOT = do.Shoot("A", "X", 1)
FIST = {"weapon": "bare-hand", "attacks": 3, "attack": 65, "damage": 0}


def dealt(fight, *faces, command=STRIKE):
    damage = only(told(fight, command, *faces), saw.Damaged).damage
    return damage.sp, damage.hp_loss, damage.defence_loss


@pytest.mark.parametrize(
    ("own", "theirs", "edge", "wear"),
    [(0, 3, 0, 2), (4, 1, 0, 8), (1, 1, -3, 2), (1, 1, 3, 8), (0, 3, 1, 7), (4, 1, -1, 7)],
)
def test_a_blade_edge_counts_from_one_shorter_to_two_longer(own, theirs, edge, wear):
    fight = started(A={"weapon": {"blade": own}}, X={"weapon": {"blade": theirs}})
    fight = after(after(fight, do.Modify("A", "edge", edge)), STRIKE, 27)
    assert defence(fight, "X") == 150 - wear


def test_a_warrior_mind_never_turns_wear_into_a_gain():
    fight = started(X={"feats": {"warrior-mind": 3}, "wear": 10})
    assert defence(after(fight, STRIKE, MISS), "X") == 140


@pytest.mark.parametrize(("zero", "wear"), [(10, 10 + 10 + 5), (0, 10 + 5)])
def test_both_digits_of_a_00_are_zeros(zero, wear):
    fight = started(A={"tactics": ["tire"]}, rules={"attack": {"zero_digit": zero}})
    assert defence(after(fight, STRIKE, 100), "X") == 150 - wear


def test_a_blow_that_only_tires_sets_off_nothing_that_needs_a_hit():
    own = {"weapon": "garrote", "situations": ["unnoticed"]}
    foe = {"weapon": "dagger"}
    assert "strangling" in marks(after(started(A=own, X=foe), STRIKE, 2, 1), "A")
    fight = after(started(A=own | {"tactics": ["tire"]}, X=foe), STRIKE, 2)
    assert "strangling" not in marks(fight, "A")


def test_a_negative_frame_leaves_one_attack():
    assert sheet_of({"weapon": "dagger", "attributes": {"quickness": -2}}).attacks.total == 1


@pytest.mark.parametrize(("die", "result"), [(99, "miss"), (100, "hit")])
def test_only_a_00_hits_what_is_unseen_and_silent(die, result):
    shot = do.Shoot("A", "X", 1, {"visibility": "unseen-silent"})
    events = told(started(A={"ranged": "shortbow", "aim": 0}), shot, die, *[1] * (die == 100))
    assert only(events, saw.Attacked).result == result


@pytest.mark.parametrize(("metres", "needed"), [(1, 2), (30, 10)])
def test_luck_in_the_dark_always_fails_on_a_one_and_passes_on_a_ten(metres, needed):
    shot = do.Shoot("A", "X", metres, {"visibility": "unseen-noisy"})
    events = told(started(A={"ranged": "shortbow"}), shot, 1)
    assert only(events, saw.Checked).result.target == needed


@pytest.mark.parametrize(
    ("edition", "size", "against"), [(NEW, "human", 3), (NEW, "ogre", 3), ("classic", "rider", 4)]
)
def test_a_low_multiplier_leaves_the_cells(edition, size, against):
    shot = do.Shoot("A", "X", 12, {"target": "still", "size": size})
    fight = started(edition, A={"ranged": "shortbow", "aim": -9})
    assert only(told(fight, shot, 2), saw.Attacked).defence.total == against


@pytest.mark.parametrize(("edition", "cells"), [("classic", 4), (NEW, 3)])
def test_a_multiplier_below_one_counts_as_one_where_the_rules_say_so(edition, cells):
    rules = {"ranged": {"low_multiplier": "one"}}
    fight = started(edition, A={"ranged": "shortbow", "aim": -9}, rules=rules)
    fight = after(fight, do.Modify("A", "multiplier", -7))
    assert only(told(fight, do.Shoot("A", "X", 12), 2), saw.Attacked).defence.total == cells


def test_the_multiple_hit_is_nine_at_most():
    assert dealt(started(A={"attack": 200}), 90, 2) == (11, 6, 15)


def test_the_undead_take_half_of_a_cut():
    assert dealt(started(X={"undead": True}), 90, 13)[0] == 6


@pytest.mark.parametrize(("die", "hp"), [(20, 1), (19, 0)])
def test_a_dart_wounds_only_on_a_twenty(die, hp):
    fight = started(A={"ranged": "small-blowgun", "aim": 0})
    assert dealt(fight, 50, die, command=SHOT)[1] == hp


def test_a_dart_that_grazes_does_nothing():
    fight = started(A={"ranged": "small-blowgun", "aim": -99})
    assert dealt(fight, 100, command=SHOT)[1] == 0


@pytest.mark.parametrize(("die", "hp"), [(5, 0), (6, 1 + 2)])
def test_poison_needs_a_wound(die, hp):
    fight = started(A={"weapon": {"id": "poison-fang", "poison": 2}}, X={"armour": 5})
    assert dealt(fight, 90, die)[1] == hp


@pytest.mark.parametrize(("die", "state"), [(4, "fighting"), (5, "dead")])
def test_any_wound_of_an_aquir_crossbow_kills(die, state):
    own = {"weapon": {"id": "aquir-crossbow", "trained": True}, "aim": 0, "damage": 6}
    fight = after(started(A=own, X={"armour": 30}), SHOT, 50, die)
    assert fight["X"].state == state


@pytest.mark.parametrize(
    ("rows", "loss"),
    [
        ([(5, 1, 10), (10, 3, 20)], (3, 20)),
        ([(0, 0, 0), (5, 1, 10), (10, 3, 20)], (3 + 3 + 4, 40)),
        ([(0, 0, 0), (5, 4, 10), (10, 5, 20)], (5 + 1 + 1, 40)),
        ([(0, 0, 0), (5, 4, 30), (10, 3, 20)], (3, 20)),
    ],
)
def test_a_house_table_goes_on_from_its_last_three_rows_and_never_down(rows, loss):
    table = [dict(zip(("up_to", "hp", "defence"), row, strict=True)) for row in rows]
    assert dealt(started(rules={"damage": {"table": table}}), 90, 20)[1:] == loss


def test_extra_boxes_go_to_the_last_column():
    fight = ready(A={"feats": ["battle-frenzy"], "statuses": ["frenzy"]})
    assert szilank.sheet(fight, "A").columns == (5, 5, 5, 7)


def test_a_negative_pain_tolerance_costs_nothing_in_the_first_column():
    fight = ready(A={"attributes": {"self_control": -2}, "wounds": 5})
    assert szilank.sheet(fight, "A").attack.total == 60


def test_excess_damage_is_lost():
    assert boxes(after(ready(NEW, A={"undead": True}), do.Hurt("A", 50)), "A") == (40, 0)
    assert boxes(after(ready(), do.Hurt("A", 30), 6), "A") == (20, 0)
    assert boxes(after(ready(), do.Hurt("A", stun=50), 6), "A") == (20, 0)


def test_a_house_rule_can_put_the_faint_check_at_a_disadvantage():
    fight = ready(A={"attributes": {"toughness": 2}}, rules={"wounds": {"faint_disadvantage": 1}})
    assert after(fight, do.Hurt("A", 16), 10, 9)["A"].state == "unconscious"


@pytest.mark.parametrize(
    ("between", "wounds"),
    [
        (do.Hurt("X", stun=1), 1),
        (do.Hurt("X", 1), 2),
        (do.Hurt("X", 3), 3),
        (do.Heal("X", stun=1), 1),
        (do.Heal("X", stun=3), 0),
    ],
)
def test_punches_count_towards_a_wound_until_no_stun_is_left(between, wounds):
    fight = after(started(A=FIST | {"attacks": 2}), STRIKE, 90, 6)
    fight = after(after(fight, between), do.Pass("X"))
    assert boxes(after(fight, STRIKE, 95, 6), "X")[0] == wounds


def test_a_wound_that_overwrites_all_stun_ends_the_count_even_if_it_is_softened():
    fight = after(after(started(A=FIST), STRIKE, 90, 6), do.Modify("X", "softening", 1))
    fight = after(after(fight, do.Hurt("X", 4)), do.Pass("X"))
    assert boxes(after(fight, STRIKE, 95, 6), "X") == (3, 1 + 3)


def test_stun_that_has_all_turned_into_wounds_is_no_longer_counted():
    fight = after(started(A=FIST, X={"hp": 4}, Y={}), STRIKE, 90, 6)
    fight = after(after(fight, do.Hurt("X", stun=5), 6), do.Heal("X", 4, wake=True))
    fight = after(fight, do.Pass("Y"))
    assert boxes(after(fight, STRIKE, 95, 6), "X") == (0, 3)


@pytest.mark.parametrize(("foe", "die", "left"), [({}, 6, 140), ({"armour": 10}, 6, 150)])
def test_rest_gives_back_what_a_harmless_punch_cost_but_not_what_stun_did(foe, die, left):
    fight = after(after(started(A=FIST, X=foe), STRIKE, 90, die), do.Remove("A"))
    assert defence(after(fight, do.Rest("X")), "X") == left


@pytest.mark.parametrize(("hp", "stun", "left"), [(1, 1, 140), (2, 0, 140), (0, 2, 140)])
def test_in_classic_ve_returns_with_the_share_of_boxes_healed(hp, stun, left):
    fight = after(ready(), do.Hurt("A", 2, 2, 20))
    assert defence(after(fight, do.Heal("A", hp, stun)), "A") == left


def test_in_2026_a_wound_heals_over_several_treatments_and_gives_back_no_more_than_it_cost():
    fight = after(after(ready(NEW), do.Hurt("A", 4, defence=2)), do.Hurt("A", 4))
    fight = after(fight, do.Heal("A", 2))
    assert (defence(fight, "A"), defence(after(fight, do.Heal("A", 2)), "A")) == (43, 45)


def test_healing_nothing_gives_nothing_back():
    fight = after(started(A={"attacks": 2}), do.Hurt("A", 20), 6)
    assert told(fight, do.Heal("A", stun=5)) == ()


@pytest.mark.parametrize(("hp", "track"), [(2, (2, 0)), (3, (1, 2))])
def test_the_indestructible_soften_a_wound_of_three_or_more(hp, track):
    fight = ready(NEW, A={"feats": {"indestructible": 2}})
    assert boxes(after(fight, do.Hurt("A", hp)), "A") == track


def test_softening_turns_no_more_into_stun_than_the_wound_has():
    fight = after(ready(NEW), do.Modify("A", "softening", 5))
    assert boxes(after(fight, do.Hurt("A", 3)), "A") == (0, 3)


@pytest.mark.parametrize(
    ("edition", "own", "sp", "state"),
    [
        ("classic", FIST, 0, "dying"),
        ("classic", FIST, 1, "dead"),
        (NEW, FIST, 4, "dying"),
        (NEW, FIST, 5, "dead"),
        (NEW, {"weapon": {"type": "crushing"}}, 0, "dying"),
        (NEW, {"weapon": {"type": "crushing"}}, 1, "dead"),
    ],
)
def test_the_dying_are_killed_by_a_wound_and_in_2026_a_punch_must_make_one(edition, own, sp, state):
    # TÉ equal to the VÉ of the fallen leaves no margin.
    down = {"attack": 20 if edition == "classic" else 0, "attacks": 1, "damage": sp - 2}
    fight = started(edition, A=own | down, X={"wounds": block("X", edition)["hp"]}, Y={})
    assert after(fight, STRIKE, 2, 2)["X"].state == state


def test_light_metal_never_gives_a_negative_mgt():
    suit = {"structure": "mail", "metal": "lunir", "workmanship": "master"}
    assert sheet_of({"armour": suit, "attributes": {"strength": -1}}).encumbrance.total == 2


def test_coverage_is_a_hundred_at_most():
    rules = {"armour": {"pieces": {"helmet": {"value": 60}}}}
    suit = {"structure": "leather", "pieces": ["cuirass", "helmet"]}
    assert sheet_of({"armour": suit}, rules=rules).coverage == 100


@pytest.mark.parametrize(("pieces", "notices"), [(["cuirass"], 0), (["cuirass", "helmet"], 1)])
def test_armour_needs_strength_from_an_mgt_of_ten(pieces, notices):
    hero = {"name": "A", "armour": {"structure": "leather", "pieces": pieces}}
    encounter = szilank.load_encounter({"sides": {"Blue": hero, "Red": block("X")}})
    assert len(encounter.notices) == notices
