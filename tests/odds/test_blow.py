"""One blow's exact odds, against the rules written anew in icepool."""

from fractions import Fraction

import icepool
import pytest
from icepool import d

import szilank
from support import begin, block, fight_of, run_json
from szilank import commands as do
from szilank.odds import acts


def fractions(die):
    return {n: Fraction(ways, die.denominator()) for n, ways in die.items() if ways}


def printed(*arguments):
    odds = run_json("damage", "--odds", *arguments)
    return {key: {int(n): Fraction(p) for n, p in each.items()} for key, each in odds.items()}


def classic_sp(bonus, sfe=0, coverage=100, magic=0):
    def sp(k20, k10):
        through = max(0, k20 + bonus + magic - (sfe if 10 * k10 <= coverage else 0))
        return min(through, 1 + magic) if k20 == 1 else through

    return icepool.map(sp, d(20), d(10))


def classic_hp(sp):
    band = -(-sp // 5)
    return band * (band + 1) // 2


def classic_defence(sp):
    band = -(-sp // 5)
    return 10 if band < 3 else 15 if band == 3 else 10 * (band - 2)


def damage_die_2026(attack_die):
    return d(20).highest(1 + (attack_die >= 16) + (attack_die == 20))


@pytest.mark.parametrize(
    ("arguments", "sp", "poison"),
    [
        ("--weapon long-sword", classic_sp(4), 0),
        ("--weapon two-handed-sword --strength 5", classic_sp(13), 0),
        ("--weapon dagger --type piercing --sfe 10/7/3 --coverage 60", classic_sp(1, 10, 60), 0),
        ("--bonus 2 --sfe 9 --penetration 4 --margin 45", classic_sp(2 + 6, 5), 0),
        ("--bonus 2 --sfe 3 --penetration 9 --margin 200", classic_sp(2 + 9), 0),
        ("--bonus 1 --magic 6 --poison 2 --sfe 12 --coverage 70", classic_sp(1, 12, 70, 6), 2),
        ("--bonus 40 --charge", classic_sp(45), 0),
    ],
    ids=lambda given: given if isinstance(given, str) else "",
)
def test_classic_damage(arguments, sp, poison):
    assert printed(*arguments.split()) == {
        "sp": fractions(sp),
        "hp_loss": fractions(sp.map(lambda n: classic_hp(n) + poison * (n > 0))),
        "defence_loss": fractions(sp.map(classic_defence)),
    }


@pytest.mark.parametrize("attack_die", [15, 16, 19, 20])
@pytest.mark.parametrize(
    ("kind", "structure", "type_bonus"),
    [("piercing", "mail", 3), ("piercing", "plate", 0), ("slashing", "gambeson", 1)],
)
def test_2026_damage(attack_die, kind, structure, type_bonus):
    odds = printed(
        *("--edition", "2026", "--bonus", 2, "--margin", 11, "--attack-die", attack_die),
        *("--type", kind, "--structure", structure, "--sfe", 15, "--penetration", 2),
    )
    lost = (damage_die_2026(attack_die) + 2 + type_bonus + 6 - 13).map(lambda n: max(0, n))
    assert (odds["hp_loss"], odds["defence_loss"]) == (fractions(lost), {3: 1})


def odds_of(attacker, victim, edition):
    fight = fight_of(block("A", edition, **attacker), block("B", edition, **victim), edition)
    return szilank.blow_odds(begin(fight), do.Attack("A", "B"))


def falls(lost, hp, toughness):
    """At 0 ÉP, or by fainting in the last column. `hp` is a multiple of 4."""
    faint_chance = d(10) + toughness < 12
    return lost.map(lambda n: n >= hp or (faint_chance if n > hp * 3 // 4 else False)).probability(
        True
    )


@pytest.mark.parametrize("lead", [-120, -100, -70, -20, 10])
def test_a_classic_attack(lead):
    def hp_lost(k100):
        margin = lead + k100
        if k100 == 1 or margin < 0:
            return int(k100 == 100)
        bonus = 3 + 3 * min(3, margin // 20)
        return (classic_sp(bonus + 5) if k100 == 100 else classic_sp(bonus, 8, 60)).map(classic_hp)

    victim = {"hp": 12, "attributes": {"toughness": 4}, "armour": {"slashing": 8, "coverage": 60}}
    odds, lost = (
        odds_of({"attack": 150 + lead, "damage": 3}, victim, "classic"),
        d(100).map(hp_lost),
    )
    assert odds.hit == d(100).map(lambda n: n == 100 or (n > 1 and n >= -lead)).probability(True)
    assert odds.hp_loss == fractions(lost)
    assert odds.fell == falls(lost, 12, 4)


@pytest.mark.parametrize("lead", [-21, -20, -12, 0])
def test_a_2026_attack(lead):
    def hp_lost(k20):
        margin = lead + k20
        through = damage_die_2026(k20) + 3 + 3 * (margin // 5) - 9  # no bonus for a cut on mail
        return through.map(lambda n: max(0, n)) if margin >= 0 else 0

    armour = {"structure": "mail", "physical": 9}
    victim = {"hp": 20, "attributes": {"toughness": 4}, "armour": armour}
    odds, lost = odds_of({"attack": 45 + lead, "damage": 3}, victim, "2026"), d(20).map(hp_lost)
    assert odds.hit == (d(20) >= -lead).probability(True)
    assert odds.hp_loss == fractions(lost)
    assert odds.fell == falls(lost, 20, 4)


def sampled(fight, command, count=3000):
    """How often the engine itself wounds B, and fells them."""
    ends = [szilank.apply(fight, command, szilank.SeededDice(n))[0]["B"] for n in range(count)]
    hurt = sum(bool(who.health.track.marked) for who in ends)
    return hurt / count, sum(not who.standing for who in ends) / count


@pytest.mark.parametrize("edition", ["classic", "2026"])
def test_the_chance_of_a_shot_counts_the_dodge(edition):
    def shot(**victim):
        archer = block("A", edition, ranged="shortbow", aim=90)
        return begin(fight_of(archer, block("B", edition, **victim), edition, distance=20))

    nimble = {"tactics": ["dodge-shot"], "attributes": {"quickness": 3}}
    fight, command = shot(**nimble, skills={"acrobatics": 9}), do.Shoot("A", "B")
    odds = szilank.blow_odds(fight, command)
    assert odds.hit < szilank.blow_odds(shot(), command).hit * 0.9
    assert 1 - odds.hp_loss[0] == pytest.approx(sampled(fight, command)[0], abs=0.03)


def test_the_chance_to_fell_counts_the_attackers_triggers():
    stun = {"at": "hit", "chance": [2, 6], "then": [{"state": "unconscious"}]}
    rules = {"feats": {"stunner": {"name": "Stunner", "triggers": [stun]}}}
    striker, victim = block("A", "2026", feats=["stunner"]), block("B", "2026", hp=400)
    fight = begin(fight_of(striker, victim, "2026", rules=rules))
    odds = szilank.blow_odds(fight, do.Attack("A", "B"))
    assert odds.hit > 0
    assert odds.fell == odds.hit / 3


@pytest.mark.parametrize(("option", "style"), [(False, 15), (True, 14), (True, 15)])
def test_only_a_trigger_that_can_fire_is_played_through(monkeypatch, option, style):
    played, real = [], acts._with_triggers
    monkeypatch.setattr(acts, "_with_triggers", lambda *each: played.append(1) or real(*each))
    legend = {"name": "A", "level": 10, "weapon": "long-sword", "skills": {"sword": style}}
    sides = {"Blue": [legend], "Red": [{"name": "X", "stock": "bandit"}]}
    encounter = {"edition": "2026", "sides": sides, "rules": {"attack": {"felling_stroke": option}}}
    odds = szilank.blow_odds(
        begin(szilank.load_encounter(encounter).fight, 20, 1), do.Attack("A", "X")
    )
    fells_by_any_wound = option and style == 15
    assert bool(played) == fells_by_any_wound == (odds.fell == 1 - odds.hp_loss.get(0, 0))
