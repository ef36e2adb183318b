"""The exact odds of one blow, by enumerating the real rules one stage at a time."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache, partial
from math import lcm

from szilank.dice import Die, SeededDice, distribution, roll
from szilank.editions.ruleset import DamageRules, Ruleset
from szilank.rules import wounds
from szilank.rules.attack import Hands, Strike, Swing, judge
from szilank.rules.damage import Blow, Damage, Impact, harm_of, roll_armour, roll_damage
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
    # Counted, because three k100 would be a million branches.
    n = len(roll(SeededDice(), Die(sides, "attack"), advantage).faces)
    highest = [Fraction(face**n - (face - 1) ** n, sides**n) for face in range(1, sides + 1)]
    return dict(enumerate(highest if advantage > 0 else reversed(highest), 1))


def strikes(rules: Ruleset, swing: Swing, lead: int) -> dict[Strike, Fraction]:
    chances: dict[Strike, Fraction] = defaultdict(Fraction)
    for face, chance in faces(rules.attack.die, swing.advantage).items():
        chances[judge(rules, swing, face, lead)] += chance
    return chances


def _without_sources(blow: Blow) -> Blow:
    """Blows that differ only in how their bonus is explained share their odds."""
    return replace(blow, bonus=Value(blow.bonus.total), damage_type="slashing")


def without_sources(hands: Hands) -> Hands:
    return Hands(
        _without_sources(hands.first),
        hands.second and _without_sources(hands.second),
        hands.second_hits,
    )


@dataclass(frozen=True, slots=True)
class _FixedDice:
    """Dice whose damage dice all show one face, and whose armour die shows another."""

    damage: int
    armour: int

    def roll(self, die: Die) -> int:
        return self.armour if die.purpose == "armour" else self.damage


@lru_cache(maxsize=256)
def _armour_faces(rules: DamageRules, coverage: int) -> Mapping[int, Fraction]:
    """One face stands for all that meet the armour, and one for all that do not."""
    stands_for: dict[bool, int] = {}
    chances: dict[int, Fraction] = defaultdict(Fraction)
    for (face, struck), chance in distribution(partial(roll_armour, rules, coverage)).items():
        chances[stands_for.setdefault(struck, face or 0)] += chance
    return chances


def _ways(chances: Mapping[int, Fraction]) -> dict[int, int]:
    """Whole numbers in the same proportion, which add up many times faster."""
    whole = lcm(*(chance.denominator for chance in chances.values()))
    return {face: c.numerator * whole // c.denominator for face, c in chances.items()}


@lru_cache(maxsize=256)
def damages(rules: DamageRules, blow: Blow, impact: Impact) -> list[tuple[Damage, int]]:
    """Each roll of the damage, with the number of ways to roll it."""
    armour_faces = _ways(_armour_faces(rules, blow.coverage))
    return [
        (roll_damage(rules, blow, impact, _FixedDice(face, armour)), count * share)
        for face, count in _ways(faces(blow.die or 1, blow.advantage + impact.advantage)).items()
        for armour, share in armour_faces.items()
    ]


@lru_cache(maxsize=16384)
def _blow_injuries(rules: DamageRules, blow: Blow, impact: Impact) -> Mapping[Injury, Fraction]:
    ways: Counter[Injury] = Counter()
    for damage, count in damages(rules, blow, impact):
        ways[harm_of(blow, damage), damage.defence_loss] += count
    whole = ways.total()
    return {injury: Fraction(count, whole) for injury, count in ways.items()}


def injuries(rules: Ruleset, hands: Hands, impact: Impact) -> Mapping[Injury, Fraction]:
    hands = without_sources(hands)
    if hands.second is None:
        return _blow_injuries(rules.damage, hands.first, impact)
    chances: dict[Injury, Fraction] = defaultdict(Fraction)
    for blow, share in distribution(hands.pick).items():
        for injury, chance in _blow_injuries(rules.damage, blow, impact).items():
            chances[injury] += share * chance
    return chances


@lru_cache(maxsize=1024)
def faint_chance(rules: Ruleset, body: Body) -> Fraction:
    failed = distribution(lambda dice: wounds.faint_check(rules, body, dice).passed)
    return failed.get(False, Fraction(0))


@lru_cache(maxsize=4096)
def fall_chance(rules: Ruleset, body: Body, track: Track) -> Fraction:
    """The chance to go down from an injury that leaves this track."""
    verdict = wounds.verdict(body, track)
    return (
        faint_chance(rules, body) if verdict == "faint-check" else Fraction(verdict != "fighting")
    )


@lru_cache(maxsize=4096)
def plain_odds(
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
        if (after := wounds.mark(rules, body, track, harm)) != track:
            fell += chance * fall_chance(rules, body, after)
    return BlowOdds(hit, fell, dict(sorted(hp_loss.items())))
