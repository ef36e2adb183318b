"""Situations, statuses and the melee feats."""

import pytest
from classic.duels import after, attack, boxes, damage, duel, figure, order, ready, rolled

from support import begin, block, fight_of, sheet_of
from szilank import commands as do
from szilank import events as saw

STATS = ("initiative", "attack", "defence", "damage")


def shift(**changes):
    """KÉ, TÉ, VÉ and SP, against those of the plain block."""
    fight = ready(changes)
    return tuple(figure(fight, "A", stat) - figure(fight, "B", stat) for stat in STATS)


@pytest.mark.parametrize(
    ("situations", "expected"),
    [
        (["surprise"], (0, 20, 0, 0)),
        (["from-behind"], (0, 20, 0, 0)),
        (["from-half-behind"], (0, 10, 0, 0)),
        (["from-behind", "from-half-behind"], (0, 20, 0, 0)),
        (["higher-ground", "from-behind"], (0, 30, 0, 0)),
        (["cover"], (0, -10, 0, 0)),
        (["prone"], (0, -10, -10, 0)),
        (["rooted"], (-10, -20, -20, 0)),
        (["dazed"], (-10, -20, 0, -2)),
        (["dim-light"], (0, 0, -20, 0)),
        (["fear"], (0, -40, 20, 0)),
        (["hatred"], (0, 15, -30, 0)),
        (["off-hand"], (-10, -20, -20, 0)),
        (["pinned"], (0, -25, -25, 0)),
    ],
)
def test_situations(situations, expected):
    assert shift(situations=situations) == expected


@pytest.mark.parametrize(
    ("own", "foe", "expected"),
    [([], ["cover"], 40), ([], ["unprepared"], 80), (["surprise"], ["unprepared"], 80)],
)
def test_the_targets_situation_moves_the_attack(own, foe, expected):
    _, events = attack(duel({"situations": own}, {"situations": foe}), 22)
    assert rolled(events).attack.total == expected


@pytest.mark.parametrize(
    ("movement", "size", "defence"),
    [(1, 4, 20), (2, 4, 30), (3, 4, 50), (4, 4, 80), (7, 4, 110), (3, 6, 20), (1, 1, 80)],
)
def test_an_unnoticed_attack_meets_a_fixed_defence(movement, size, defence):
    hero = {"attack": 0, "situations": {"unnoticed": movement, "from-behind": 1}}
    swing = rolled(attack(duel(hero, {"size": size}), 2)[1])
    assert (swing.attack.total, swing.defence.total) == (0, defence)


@pytest.mark.parametrize(
    ("weapon", "rank", "expected"),
    [
        ("short-sword", 1, (0, 0)),
        ("long-sword", 1, (-6, -6)),
        ("two-handed-sword", 1, (-20, -15)),
        ("spear", 2, (15, 15)),
        ("spear", 3, (-47, -47)),
    ],
)
def test_cramped(weapon, rank, expected):
    assert shift(weapon=weapon, situations={"cramped": rank})[1:3] == expected


@pytest.mark.parametrize(
    ("weapon", "expected"),
    [("bare-hand", (30, 30, 0)), ("long-sword", (8, 8, -3)), ("cudgel", (10, 12, -4))],
)
def test_close_combat(weapon, expected):
    hero = {"weapon": weapon, "attributes": {"strength": 2}, "situations": ["close-combat"]}
    assert shift(**hero)[1:] == expected


@pytest.mark.parametrize(("rank", "defence"), [(0, 135), (1, 145), (2, 160)])
def test_a_guard_lends_their_defence_and_takes_the_wear(rank, defence):
    guard = block("C", defence=160, ward="B", feats={"bodyguard": rank})
    fight, events = attack(begin(fight_of(block("A"), [block("B"), guard])), 58)
    assert rolled(events).defence.total == defence
    assert (figure(fight, "B", "defence"), figure(fight, "C", "defence")) == (150, 152)


@pytest.mark.parametrize("rank", [1, 2, 3])
def test_weapon_mastery_counts_only_with_its_weapon(rank):
    hero = {"skills": {"sword": 12}, "feats": {"weapon-mastery": {"long-sword": rank}}}
    sheets = (sheet_of({**hero, "weapon": weapon}) for weapon in ("long-sword", "rapier"))
    assert [(s.attack.total, s.defence.total, s.damage.total) for s in sheets] == [
        (59 + 3 * rank, 159 + 3 * rank, 4 + rank),
        (59, 159, 3),
    ]


@pytest.mark.parametrize(("faces", "lost"), [((58,), 5), ((22,), 0), ((90, 2), 10)])
def test_warrior_mind_eases_wear_but_not_the_table(faces, lost):
    fight, _ = attack(duel(b={"feats": {"warrior-mind": 3}}), *faces)
    assert figure(fight, "B", "defence") == 150 - lost


def test_a_feat_falls_back_to_the_rank_that_the_style_in_use_earns():
    foe = {"feats": {"warrior-mind": 3}, "skills": {"crush": 9, "sword": 4}}
    assert rolled(attack(duel(b=foe), 58)[1]).wear == 7


def test_warrior_mind_comes_after_the_charges_doubling():
    fight = duel({"tactics": ["charge"]}, {"feats": {"warrior-mind": 3}})
    assert rolled(attack(fight, 58)[1]).wear == 13


@pytest.mark.parametrize(
    ("feats", "more", "expected"),
    [
        ({"rooted-fighting": 1}, {"situations": ["rooted"]}, (-5, -10, -10, 0)),
        ({"ambidexterity": 1}, {"situations": ["off-hand"]}, (0, 0, 0, 0)),
        ({"battle-frenzy": 1}, {"statuses": ["frenzy"]}, (2, 4, -10, 1)),
        ({"battle-frenzy": 2}, {"statuses": ["frenzy"]}, (6, 12, -10, 3)),
        ({"battle-frenzy": 3}, {"statuses": ["frenzy"]}, (4, 8, -10, 2)),
        ({"infighting": 2}, {"situations": ["close-combat"], "weapon": "dagger"}, (2, 6, 6, 0)),
        ({"combat-anatomy": 1}, {"tactics": {"restrained": 3}}, (0, -20, 0, 0)),
        ({"combat-anatomy": 3}, {"tactics": {"restrained": 1}}, (0, 0, 0, 0)),
        (
            {"sweeping-charge": 1},
            {"tactics": ["charge"], "attributes": {"strength": 3}},
            (5, 20, -40, 8),
        ),
    ],
)
def test_feats_that_change_a_circumstance(feats, more, expected):
    assert shift(feats=feats, **more) == expected


@pytest.mark.parametrize(
    ("rank", "sounds", "silence"),
    [
        (0, (-20, -30), (-30, -50)),
        (1, (-10, -15), (-20, -30)),
        (2, (0, 0), (-10, -15)),
        (3, (0, 0), (0, 0)),
    ],
)
def test_blind_fighting(rank, sounds, silence):
    seen = [shift(feats={"blind-fighting": rank}, statuses={"darkness": n})[:2] for n in (1, 2)]
    assert seen == [sounds, silence]


@pytest.mark.parametrize(
    ("rank", "armour", "gain"), [(1, "none", 5), (2, "none", 9), (2, "mail", 0)]
)
def test_combat_acrobatics(rank, armour, gain):
    hero = {"skills": {"acrobatics": 9}, "weapon": "sabre", "armour": armour}
    able = sheet_of({**hero, "feats": {"combat-acrobatics": rank}})
    assert able.defence.total - sheet_of(hero).defence.total == gain


def test_frenzy_adds_its_boxes_to_s4():
    hero = {"feats": {"battle-frenzy": 2}, "statuses": ["frenzy"]}
    assert sheet_of(hero).columns == (3, 3, 3, 9)


@pytest.mark.parametrize(("rank", "expected"), [(0, (1, 5)), (1, (2, 4)), (2, (3, 3)), (3, (6, 0))])
def test_dragon_fist_turns_stun_into_wounds(rank, expected):
    fight = duel({"weapon": "bare-hand", "feats": {"dragon-fist": rank}})
    assert boxes(attack(fight, 90, 11)[0], "B") == expected


def test_cleaving_strikes_on_at_the_same_attack_value():
    hero = block("A", attacks=2, feats={"cleave": 1})
    fight, _ = attack(begin(fight_of(hero, [block("B", hp=4), block("C")])), 22)
    fight = after(after(fight, do.Pass("B")), do.Pass("C"))
    assert order(fight) == ["A"]
    _, events = attack(fight, 98, 15, 6, 22)
    swings = [(e.target, e.attack.total) for e in events if isinstance(e, saw.Attacked)]
    assert swings == [("B", 50), ("C", 50)]


def test_natural_weapon():
    hero = {"name": "A", "attack": 60, "feats": {"natural-weapon": 1}}
    assert damage(attack(begin(fight_of(hero, block("B"))), 90, 8)[1]).sp == 9
