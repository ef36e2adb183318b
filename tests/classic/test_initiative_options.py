"""A worked order for each way of doing initiative that the designers weighed."""

import pytest
from classic.duels import after, attack, boxes, figure, finish_round, order, refusal

import szilank
from support import begin, block, fight_of, step
from szilank import commands as do

BLUE = [block("A", initiative=8), block("C", initiative=2)]
RED = [block("B", initiative=5), block("D", initiative=0)]
MAGE = block("A", initiative=4, attacks=2, casting={"initiative": 12, "acts": 1})


def under(blue=BLUE, red=RED, **options):
    return fight_of(blue, red, rules={"initiative": options})


def totals(fight, *faces):
    began = step(fight, do.RollInitiative(), *faces)[1][0]
    return [(entry.name, entry.total) for entry in began.order]


def next_round(fight, *faces):
    return finish_round(begin(fight, *faces))


def test_one_die_a_side_is_the_default():
    assert totals(under(), 3, 10) == [("B", 15), ("A", 11), ("D", 10), ("C", 5)]


def test_individual_dice_every_round():
    fight = under(roll="individual")
    assert totals(fight, 1, 20, 7, 15) == [("C", 22), ("D", 15), ("B", 12), ("A", 9)]
    fight = next_round(fight, 1, 20, 7, 15)
    assert totals(fight, 5, 5, 5, 5) == [("A", 13), ("B", 10), ("C", 7), ("D", 5)]


def test_once_keeps_the_dice_until_someone_rolls_anew():
    fight = next_round(under(roll="once"), 1, 20, 7, 15)
    assert totals(fight) == [("C", 22), ("D", 15), ("B", 12), ("A", 9)]
    fight = next_round(after(fight, do.Declare("A", reroll=True)), 10)
    assert totals(fight) == [("C", 22), ("A", 18), ("D", 15), ("B", 12)]


@pytest.mark.parametrize(("faces", "wounds"), [((58,), 0), ((95, 5), 1)])
def test_rolling_anew_costs_the_first_attacks_defence_loss(faces, wounds):
    fight = next_round(under(block("A", attacks=2), block("B"), roll="once"), 1, 10)
    fight, _ = attack(begin(after(fight, do.Declare("A", reroll=True)), 20), *faces)
    assert (figure(fight, "B", "defence"), boxes(fight, "B")) == (150, (wounds, 0))
    fight, _ = attack(after(fight, do.Pass("B")), 58)
    assert figure(fight, "B", "defence") == 142


@pytest.mark.parametrize(
    ("die", "expected"),
    [
        (9, [("C", 19), ("B", 16), ("A", 12), ("D", 11)]),
        (19, [("B", 25), ("D", 20), ("C", 19), ("A", 12)]),
    ],
)
def test_npcs_share_a_die_plus_two_up_to_twenty(die, expected):
    assert totals(under(roll="shared-npc"), 4, 17, die) == expected


@pytest.mark.parametrize(
    ("bonus", "expected"),
    [
        ([4, 8, 12], [("A", 23), ("B", 22)]),
        ([5, 10, 15], [("A", 25), ("B", 22)]),
        ([3, 6, 9], [("B", 22), ("A", 21)]),
        ([1, 2, 3], [("B", 22), ("A", 17)]),
    ],
)
def test_quick_bonus(bonus, expected):
    hero = {"name": "A", "level": 3, "attributes": {"quickness": 2}}
    hero["feats"] = {"quick-initiative": 2}
    assert totals(under(hero, block("B", initiative=12), quick_bonus=bonus), 10, 10) == expected


@pytest.mark.parametrize(
    ("bought", "expected"), [(False, [("B", 15), ("A", 11)]), (True, [("A", 17), ("B", 15)])]
)
def test_bought_initiative(bought, expected):
    sides = {"Blue": {"name": "A", "hm": {"initiative": 6}}, "Red": RED[0]}
    loaded = szilank.load_encounter({"sides": sides}, settings={"initiative.bought": bought})
    assert totals(loaded.fight, 10, 10) == expected
    assert bool(loaded.notices) != bought


@pytest.mark.parametrize(
    ("on", "expected"), [(False, [("B", 15), ("A", 11)]), (True, [("A", 15), ("B", 15)])]
)
def test_style_bonus_is_that_of_the_style_in_hand(on, expected):
    hero = {"name": "A", "weapon": "sabre", "skills": {"sword": 11, "crush": 15}}
    assert totals(under(hero, RED[0], style_bonus=on), 10, 10) == expected


# A's total is 22 and B's 17: at step 3, 22 19 16 against 17 14; at step 6, 22 16 10 against 17 11.
@pytest.mark.parametrize(
    ("size", "expected"), [(0, "ABABA"), (3, "AABAB"), (6, "ABABA"), (2, "AAABB")]
)
def test_chain_step(size, expected):
    a, b = block("A", initiative=12, attacks=3), block("B", initiative=7, attacks=2)
    assert order(begin(under(a, b, chain_step=size), 10, 10)) == list(expected)


def rich_and_poor():
    a, b = block("A", initiative=42, attacks=3), block("B", initiative=15, attacks=3)
    return begin(under(a, [b, block("D", initiative=-5)], action_points=10), 10, 10)


def test_action_points():
    # 52 buys 52, 42, 32, 22, 12; 25 buys 25, 15; and 5 still buys one.
    assert order(rich_and_poor()) == list("AAABABAD")


def test_spare_action_points_buy_tactics_but_no_more_attacks():
    fight = rich_and_poor()
    for _ in range(3):
        fight, _ = attack(fight, 22)
    fight = after(fight, do.Pass("B"))
    assert refusal(fight, do.Attack("A", "B")) == "no-acts-left"
    fight = after(fight, do.Declare("A", {"defensive": 10}))
    assert (figure(fight, "A", "defence"), order(fight)) == (160, ["A", "D"])


def test_chains_and_action_points_exclude_each_other():
    with pytest.raises(szilank.InputError, match="action_points"):
        under(chain_step=3, action_points=10)


def dual(casting):
    """A's total is 22 on the casting KÉ and 14 on the fighting one. B's is 18."""
    fight = under(MAGE, block("B", initiative=8), dual=True)
    return begin(after(fight, do.Declare("A", casting=casting)), 10, 10)


def test_the_higher_initiative_keeps_its_place_for_its_own_kind():
    fight = dual(casting=True)
    assert order(fight) == ["A", "B"]
    assert order(after(fight, do.Cast("A"))) == ["B"]


def test_the_higher_initiative_is_lost_by_opening_with_the_other_kind():
    fight, _ = attack(dual(casting=True))
    assert (order(fight), fight["A"].turn.total) == (["B", "A"], 14)


def test_the_lower_initiative_opens_with_either_kind():
    fight = dual(casting=False)
    assert order(fight) == ["B", "A", "A"]
    fight = after(after(fight, do.Pass("B")), do.Cast("A"))
    assert fight["A"].turn.total == 14
    # Casting grants one act, fighting two.
    assert refusal(fight, do.Cast("A")) == "no-acts-left"
    assert refusal(fight, do.Attack("A", "B")) is None


def test_without_dual_there_is_no_casting_initiative():
    assert refusal(under(MAGE, RED), do.Declare("A", casting=True)) == "no-casting"
