"""The exact odds of one blow, by enumerating the real rules one stage at a time."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache, partial
from math import lcm

from szilank.characters.attack_terms import body_of
from szilank.dice import Die, SeededDice, distribution, roll
from szilank.editions.ruleset import DamageRules, Ruleset
from szilank.fight import attack, shooting
from szilank.fight.attack import PlannedBlow
from szilank.fight.commands import Attack, Manoeuvre, Shoot
from szilank.fight.manoeuvre_terms import ManoeuvreTerms
from szilank.fight.manoeuvres import costs_nothing
from szilank.fight.state import Fight
from szilank.rules import wounds
from szilank.rules.attack import Hands, Strike, Swing, judge
from szilank.rules.damage import Blow, Impact, harm_of, roll_armour, roll_damage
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


@lru_cache(maxsize=16384)
def _blow_injuries(rules: DamageRules, blow: Blow, impact: Impact) -> Mapping[Injury, Fraction]:
    ways: Counter[Injury] = Counter()
    armour_faces = _ways(_armour_faces(rules, blow.coverage))
    for face, count in _ways(faces(blow.die or 1, blow.advantage + impact.advantage)).items():
        for armour, share in armour_faces.items():
            damage = roll_damage(rules, blow, impact, _FixedDice(face, armour))
            ways[harm_of(blow, damage), damage.defence_loss] += count * share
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


def plan_of(fight: Fight, command: Attack | Shoot) -> PlannedBlow:
    return (
        attack.plan(fight, command)
        if isinstance(command, Attack)
        else shooting.plan(fight, command)
    )


def blow_odds(fight: Fight, command: Attack | Shoot | Manoeuvre) -> BlowOdds:
    """The chance to hit and to fell with one attack or shot, or for a manoeuvre to succeed.

    What comes before or after the blow itself is left out: a dodge, a fumble's answer, triggers.
    """
    if isinstance(command, Manoeuvre):
        return _manoeuvre_odds(fight, command)
    return _odds_of(fight, plan_of(fight, command))


def _manoeuvre_odds(fight: Fight, command: Manoeuvre) -> BlowOdds:
    """Of its damage, only that of a blow with the weapon is counted."""
    terms, rules, sure = ManoeuvreTerms(fight, command), fight.rules, Fraction(1)
    if command.unopposed or costs_nothing(fight, command):
        return BlowOdds(sure, Fraction(0), {0: sure})
    who, foe, entry, stopped = fight[command.actor], fight[command.target], terms.entry, Fraction(0)
    if terms.is_interrupted and attack.can_strike(fight, foe, who):
        context = replace(fight.context(foe, who), free=True)
        stopped = _odds_of(fight, attack.plan_melee(fight, foe, who.name, context, "free")).hit

    def wins_by(margin: int) -> Fraction:
        if not terms.is_contested or ("parting" in entry.phases and not terms.is_interrupted):
            return sure
        bonus, target = terms.contest(fight)
        rolled = faces(rules.manoeuvring.die, terms.own.total("contest_advantage")).items()
        return sum((c for face, c in rolled if bonus.total + face - target >= margin), Fraction(0))

    rest = (1 - stopped) * wins_by(0)
    rest += stopped * wins_by(entry.overrides_at) if entry.overrides_at else 0
    if not terms.is_executed:
        return BlowOdds(rest, Fraction(0), {0: sure})
    plan = terms.execution(fight)
    judged = strikes(rules, plan.terms.swing, plan.terms.lead).items()
    short = sum((c for strike, c in judged if strike.impact and strike.impact.graze), Fraction(0))
    blow = _odds_of(fight, plan)
    if not any(outcome.blow == "weapon" for outcome in entry.outcomes):
        return BlowOdds(rest * (blow.hit - short), Fraction(0), {0: sure})
    losses = {hp: rest * chance for hp, chance in blow.hp_loss.items() if hp}
    return BlowOdds(
        rest * (blow.hit - short), rest * blow.fell, {0: sure - sum(losses.values())} | losses
    )


def _odds_of(fight: Fight, plan: PlannedBlow) -> BlowOdds:
    terms, victim = plan.terms, fight[plan.target]
    body, hands = body_of(fight.stats(victim)), without_sources(terms.hands)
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
        if (after := wounds.mark(rules, body, track, harm)) != track:
            fell += chance * fall_chance(rules, body, after)
    return BlowOdds(hit, fell, dict(sorted(hp_loss.items())))
