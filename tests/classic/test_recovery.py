"""Rest, healing and the victory rule."""

import pytest
from classic.duels import after, attack, boxes, duel, figure, finish_round, ready, refusal

from support import begin, block, fight_of
from szilank import commands as do


def alone(fight):
    return after(fight, do.Remove("A"))


def test_rest_returns_wear_and_stopped_blows_but_not_wounds():
    fight = ready(b={"armour": 5})
    for faces in [(58,), (90, 5), (80, 16)]:
        fight, _ = attack(begin(finish_round(fight)), *faces)
    assert figure(fight, "B", "defence") == 150 - 8 - 10 - 15
    assert figure(after(alone(fight), do.Rest("B")), "B", "defence") == 150 - 15


def test_no_rest_under_attack():
    assert refusal(finish_round(attack(duel(), 58)[0]), do.Rest("B")) == "threatened"


@pytest.mark.parametrize(("hp", "defence"), [(1, 137), (3, 142), (6, 150), (9, 150)])
def test_healing_returns_its_share_of_the_wounds_defence(hp, defence):
    fight, _ = attack(duel(), 90, 11)
    assert figure(after(fight, do.Heal("B", hp=hp)), "B", "defence") == defence


@pytest.mark.parametrize(("medicine", "healed"), [(5, 2), (6, 4), (9, 6), (12, 8), (15, 10)])
def test_care_multiplies_two_days_of_healing(medicine, healed):
    fight = after(ready(b={"wounds": 12}), do.Rest("B", hours=48, medicine=medicine))
    assert boxes(fight, "B") == (12 - healed, 0)


def test_care_does_not_speed_stun():
    fight = after(ready(b={"stun": 9}), do.Rest("B", hours=2, medicine=15))
    assert boxes(fight, "B") == (0, 7)


@pytest.mark.parametrize(
    ("foe_attack", "wear", "wound_loss", "left"),
    [(40, 25, 0, (15, 0)), (39, 25, 0, (25, 0)), (60, 4, 15, (0, 9)), (60, 3, 0, (0, 0))],
)
def test_the_victory_rule(foe_attack, wear, wound_loss, left):
    fight = begin(fight_of(block("A", wear=wear), block("B", attack=foe_attack, hp=4)))
    if wound_loss:
        fight = after(fight, do.Hurt("A", hp=1, defence=wound_loss))
    health = attack(fight, 90, 15, 6)[0]["A"].health
    assert (health.wear, health.wound_loss) == left
