"""Melee feats. Those for shields, armour and two weapons are tested with the equipment."""

import pytest
from edition_2026.arena import (
    attack,
    boxes,
    dealt,
    defence,
    duel,
    end_round,
    hero,
    ready,
    rolled,
    who,
)

import szilank
from support import begin, fight_of
from szilank import events as ev

FENCER = {"weapon": "dagger", "skills": {"close": 3, "acrobatics": 7}}  # KÉ 1, TÉ 12, VÉ 31, SP 1


@pytest.mark.parametrize(
    ("feat", "rank", "switch", "gain"),
    [
        ("grappler", 2, {"situations": ["grapple"]}, (2, 4, 4, 0)),
        ("grappler", 2, {}, (0, 0, 0, 0)),
        ("grappler", 2, {"situations": ["grapple"], "weapon": "ramiera"}, (0, 0, 0, 0)),
        ("fast-draw", 2, {"situations": ["quick-draw"]}, (0, 0, 0, 0)),  # it helps the die
        ("gladiator-beasts", 1, {"situations": ["vs-monster"]}, (0, 0, 3, 0)),
        ("gladiator-crowd", 1, {"situations": ["audience"]}, (0, 3, 0, 0)),
        ("quick-initiative", 3, {}, (6, 0, 0, 0)),
        ("combat-frame", 2, {}, (2, 0, 0, 0)),
        ("combat-frame", 3, {}, (3, -3, 0, 0)),  # a frame of 6 brings a second attack
        ("combat-acrobatics", 1, {"situations": ["acrobatic"]}, (0, 1, 1, 0)),
        ("combat-acrobatics", 2, {"situations": ["acrobatic"]}, (0, 2, 2, 0)),
        ("combat-acrobatics", 3, {"situations": ["acrobatic"], "armour": "leather"}, (0, 3, 3, 0)),
        ("combat-acrobatics", 2, {"situations": ["acrobatic"], "armour": "mail"}, (0, 0, 0, 0)),
        ("combat-acrobatics", 2, {}, (0, 0, 0, 0)),
        ("combat-anatomy", 1, {"tactics": {"restrained": 2}}, (0, 3, 0, 0)),
        ("combat-anatomy", 3, {"tactics": {"restrained": 2}}, (0, 6, 0, 0)),
        ("charioteer", 1, {"situations": ["chariot"]}, (0, 8, 8, 0)),
        ("charioteer", 2, {"situations": ["chariot"]}, (0, 12, 12, 0)),
        ("weapon-mastery", {"dagger": 3}, {}, (0, 3, 3, 3)),
        ("weapon-mastery", {"sabre": 3}, {}, (0, 0, 0, 0)),
        ("assassin", 2, {"situations": ["sneak-attack"]}, (0, 0, 0, 2)),
        ("natural-weapon", 1, {"weapon": "bare-hand"}, (0, 0, 0, 6)),
        (
            "sweeping-charge",
            1,
            {"tactics": ["charge"], "weapon": "knife", "attributes": {"strength": 4}},
            (5, 0, 0, 2),
        ),
        ("sweeping-charge", 1, {"tactics": ["suicidal-charge"]}, (0, 0, 0, 0)),
    ],
)
def test_what_a_feat_adds(feat, rank, switch, gain):
    """To KÉ, TÉ, VÉ and SP."""
    plain, gifted = (hero(**FENCER | switch, feats=feats).values for feats in ({}, {feat: rank}))
    stats = ("initiative", "attack", "defence", "damage")
    assert tuple(gifted[stat].total - plain[stat].total for stat in stats) == gain


@pytest.mark.parametrize(
    ("rank", "damage", "marked"), [(2, 11, (9, 2)), (1, 3, (2, 1)), (2, 2, (2, 0))]
)
def test_example_indestructible(rank, damage, marked):
    assert boxes(attack(duel(b={"feats": {"indestructible": rank}}), 15, damage - 1)[0]) == marked


@pytest.mark.parametrize(
    ("feats", "hp"),
    [({"tiny-creature": 1}, 12), ({"large-creature": 1}, 60), ({"large-creature": 3}, 108)],
)
def test_creature_sizes(feats, hp):
    assert hero(attributes={"toughness": 2}, feats=feats).hp.total == hp


def test_natural_armour_counts_as_none_for_the_type_bonus():
    fight = duel({"weapon": "sabre"}, {"feats": {"natural-armour": 2}})
    assert dealt(attack(fight, 15, 10)[1]) == 10 + 2 - 6


def test_cleave_strikes_the_next_foe_at_three_less():
    fight = fight_of(who("A", feats={"cleave": 1}), [who("B", hp=4), who("C")], "2026")
    _, events = attack(begin(fight, 20, 2, 1), 15, 9, 5)
    made = [(e.target, e.attack.total) for e in events if isinstance(e, ev.Attacked)]
    assert made == [("B", 30), ("C", 27)]


@pytest.mark.parametrize(("die", "faces"), [(4, [1, 1]), (5, [1])])
def test_all_round_fighting_takes_the_advantage_from_behind(die, faces):
    watcher = {"feats": {"all-round-fighting": 1}, "skills": {"perception": 5}}
    fight = begin(ready({"situations": ["from-behind"]}, watcher), die, 20, 1)
    assert list(rolled(attack(fight, *faces)[1]).roll.faces) == faces


@pytest.mark.parametrize(
    ("feats", "situation", "dice"),
    [
        ({"blind-fighting": 1}, "darkness", 2),
        ({"blind-fighting": 2}, "darkness", 1),
        ({"blind-fighting": 1}, "dim-light", 1),
        ({"infravision": 1}, "darkness", 2),
        ({"ultravision": 2}, "darkness", 1),
        ({"rooted-training": 1}, "rooted", 2),
        ({"rooted-training": 2}, "rooted", 1),
        ({"ambidexterity": 1}, "off-hand", 1),
    ],
)
def test_feats_that_lift_a_disadvantage(feats, situation, dice):
    _, events = attack(duel({"feats": feats, "situations": [situation]}), *[1] * dice)
    assert len(rolled(events).roll.faces) == dice


@pytest.mark.parametrize(("rank", "loss", "attacks"), [(0, 4, 1), (1, 2, 1), (2, 2, 2)])
def test_bodyguard(rank, loss, attacks):
    guard = who("C", ward="B", attacks=2, feats={"bodyguard": rank})
    fight = fight_of(who("A"), [who("B", defence=10), guard], "2026")
    fight, _ = attack(begin(fight, 20, 2, 1), 10)
    assert (defence(fight), defence(fight, "C")) == (10, 45 - loss)
    assert szilank.sheet(fight, "C").attacks.total == attacks


@pytest.mark.parametrize(("partner", "bonus"), [(0, 0), (1, 2), (3, 4)])
def test_pair_fighting_uses_the_lower_rank(partner, bonus):
    pair = [
        who(name, feats={"pair-fighting": rank}, situations=["paired"])
        for name, rank in (("A", 2), ("C", partner))
    ]
    _, events = attack(begin(fight_of(pair, who("B"), "2026"), 20, 2, 1), 1)
    assert rolled(events).attack.total == 30 + bonus


@pytest.mark.parametrize(("rank", "wear"), [(2, 5 - 2), (3, 0)])
def test_warrior_mind_under_full_defence_regains_the_last_round(rank, wear):
    monk = {"feats": {"warrior-mind": rank}, "tactics": ["full-defence"]}
    fight, _ = attack(duel({"situations": ["surprise"]}, monk), 20, 20)
    assert begin(end_round(fight))["B"].health.wear == wear
