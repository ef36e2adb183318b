"""The exact odds of one blow, by enumerating the real rules one stage at a time."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from szilank.characters.terms import body_of
from szilank.dice import Dice, Die, SeededDice, distribution, roll
from szilank.editions.ruleset import DamageRules, Ruleset
from szilank.fight import melee, shooting
from szilank.fight.blows import Plan
from szilank.fight.commands import Attack, Shoot
from szilank.fight.state import Fight
from szilank.rules import wounds
from szilank.rules.attack import Hands, Strike, Swing, judge
from szilank.rules.damage import Blow, Impact, roll_damage
from szilank.rules.value import Value
from szilank.rules.wounds import Body, Harm, Track

Injury = tuple[Harm, int]  # and the VÉ that it costs


@dataclass(frozen=True, slots=True)
class BlowOdds:
    """`hp_loss` is over all attacks, so a miss counts as 0."""

    hit: Fraction
    fell: Fraction
    hp_loss: Mapping[int, Fraction]


@lru_cache(maxsize=64)
def faces(sides: int, advantage: int) -> Mapping[int, Fraction]:
    """The chance that each face is the one kept."""
    if not advantage or sides <= 20:
        return distribution(lambda dice: roll(dice, Die(sides, "attack"), advantage).kept)
    # Three k100 are a million branches, so these are counted instead.
    n = len(roll(SeededDice(), Die(sides, "attack"), advantage).faces)
    ways = [face**n - (face - 1) ** n for face in range(1, sides + 1)][
        :: 1 if advantage > 0 else -1
    ]
    return {face: Fraction(count, sides**n) for face, count in enumerate(ways, 1)}


def strikes(rules: Ruleset, swing: Swing, lead: int) -> dict[Strike, Fraction]:
    chances: dict[Strike, Fraction] = defaultdict(Fraction)
    for face, chance in faces(rules.attack.die, swing.advantage).items():
        chances[judge(rules, swing, face, lead)] += chance
    return chances


def _bare(blow: Blow) -> Blow:
    """Blows that differ only in how their bonus is explained share their odds."""
    return replace(blow, bonus=Value(blow.bonus.total), damage_type="slashing")


def bare_hands(hands: Hands) -> Hands:
    return Hands(_bare(hands.first), hands.second and _bare(hands.second), hands.second_hits)


@lru_cache(maxsize=16384)
def _blow_injuries(rules: DamageRules, blow: Blow, impact: Impact) -> Mapping[Injury, Fraction]:
    def injury(dice: Dice) -> Injury:
        damage = roll_damage(rules, blow, impact, dice)
        return Harm(damage.hp_loss, blow.real_every, damage.kills), damage.defence_loss

    return distribution(injury)


def injuries(rules: Ruleset, hands: Hands, impact: Impact) -> dict[Injury, Fraction]:
    chances: dict[Injury, Fraction] = defaultdict(Fraction)
    for blow, share in distribution(bare_hands(hands).pick).items():
        for injury, chance in _blow_injuries(rules.damage, blow, impact).items():
            chances[injury] += share * chance
    return chances


@lru_cache(maxsize=1024)
def faints(rules: Ruleset, body: Body) -> Fraction:
    failed = distribution(lambda dice: wounds.faint_check(rules, body, dice).passed)
    return failed.get(False, Fraction(0))


def falls(rules: Ruleset, body: Body, before: Track, harm: Harm) -> tuple[Track, Fraction]:
    """The track after `harm`, and the chance that its owner goes down."""
    after = wounds.mark(rules, body, before, harm)
    verdict = "fighting" if after == before else wounds.verdict(body, after)
    return after, faints(rules, body) if verdict == "faint-check" else Fraction(
        verdict != "fighting"
    )


def plan_of(fight: Fight, command: Attack | Shoot) -> Plan:
    return (
        melee.plan(fight, command) if isinstance(command, Attack) else shooting.plan(fight, command)
    )


def blow_odds(fight: Fight, command: Attack | Shoot) -> BlowOdds:
    """The chance to hit and to fell with one attack or shot, as things stand.

    What comes before or after the blow itself is left out: a dodge, a fumble's answer, triggers.
    """
    terms, victim = plan_of(fight, command).terms, fight[command.target]
    body, hands = body_of(fight.figures(victim)), bare_hands(terms.hands)
    return _odds(fight.rules, terms.swing, terms.lead, hands, body, victim.health.track)


@lru_cache(maxsize=4096)
def _odds(
    rules: Ruleset, swing: Swing, lead: int, hands: Hands, body: Body, track: Track
) -> BlowOdds:
    hit = fell = Fraction(0)
    harms: dict[Harm, Fraction] = defaultdict(Fraction)
    for strike, chance in strikes(rules, swing, lead).items():
        hit += chance * (strike.result in ("hit", "touch"))
        if strike.impact is None:
            harms[Harm(0)] += chance
            continue
        for (harm, _), share in injuries(rules, hands, strike.impact).items():
            harms[harm] += chance * share
    hp_loss: dict[int, Fraction] = defaultdict(Fraction)
    for harm, chance in harms.items():
        hp_loss[harm.points] += chance
        fell += chance * falls(rules, body, track, harm)[1]
    return BlowOdds(hit, fell, dict(sorted(hp_loss.items())))
