"""The damage chapter (Sebzés).

    SP = k20 + weapon damage + modifiers + bonuses − current SFÉ

The weapon's damage, the modifiers (weapon mastery, Strength, power attack) and a charge
arrive in `Blow.bonus`. The multiple hit depends on the attack roll, and arrives in `Impact`.
"""

from dataclasses import dataclass

from szilank.dice import Dice, Die, Roll, roll
from szilank.editions.ruleset import Band, DamageRules
from szilank.editions.vocabulary import DamageType
from szilank.frozen import quick, replace
from szilank.replay.routines import routine
from szilank.rules.value import Value
from szilank.rules.wounds import Harm


@dataclass(frozen=True, slots=True, kw_only=True)
class Blow:
    """What is known about a blow's damage before any die is rolled."""

    bonus: Value
    damage_type: DamageType = "slashing"
    die: int = 20
    advantage: int = 0
    magic: int = 0
    poison: int = 0
    armour: int = 0  # the victim's SFÉ against this damage type
    coverage: int = 0
    penetration: int = 0
    stopped_by_armour: bool = False
    deep_wound: int = 0  # extra SP once enough gets through
    divisor: int = 1  # an undead body's resistance
    fixed: bool = False  # nothing adds to the bonus
    dart: bool = False  # 1 ÉP on the die's highest face, else nothing
    lethal: bool = False
    loss_factor: int = 1
    loss_relief: int = 0
    real_every: int = 0  # it stuns, and only every n-th point is a wound


@quick
@dataclass(frozen=True, slots=True)
class Impact:
    """What the attack roll brings to the damage."""

    multiple_hit: int = 0
    advantage: int = 0
    critical: bool = False  # a 00 that hit
    graze: bool = False  # a 00 that fell short


NO_IMPACT = Impact()


@quick
@dataclass(frozen=True, slots=True)
class Damage:
    """A damage roll. `sum` explains `sp`, from the die to the natural 1."""

    sp: int
    hp_loss: int
    defence_loss: int
    sum: Value
    damage_type: DamageType
    roll: Roll | None = None
    armour_roll: int | None = None
    armour_struck: bool = False
    poison: int = 0
    kills: bool = False


def multiple_hit(rules: DamageRules, margin: int) -> int:
    """Többszörös találat: a bonus for each full step by which the attack beat VÉ."""
    rule = rules.multiple_hit
    steps = max(0, margin) // rule.step
    return rule.bonus * (steps if rule.most is None else min(steps, rule.most))


def roll_armour(
    rules: DamageRules, coverage: int, dice: Dice, who: str = ""
) -> tuple[int | None, bool]:
    """Páncéldobás: the die, if one is needed, and whether the blow met the armour."""
    if rules.armour == "always":
        return None, True
    if rules.armour == "half-covered":
        return None, coverage >= 50
    if not 0 < coverage < 100:
        return None, coverage > 0
    k10 = dice.roll(Die(10, "armour", who))
    return k10, 10 * k10 <= coverage


@routine
def band(rules: DamageRules, sp: int) -> Band:
    """The row of the SP table: the ÉP and VÉ that `sp` costs."""
    table = rules.table
    if not table:
        return Band(sp, sp, rules.hit_loss)
    for row in table:
        if sp <= row.up_to:
            return row
    if len(table) < 3 or table[-1].kills:
        return table[-1]
    # Past the last row the table's own pattern goes on: ÉP in growing steps, VÉ in equal ones.
    third, second, last = table[-3:]
    width = last.up_to - second.up_to
    n = -((last.up_to - sp) // width)
    step = max(0, last.hp - second.hp)
    growth = max(0, step - (second.hp - third.hp))
    return Band(
        last.up_to + n * width,
        last.hp + n * step + growth * n * (n + 1) // 2,
        last.defence + n * max(0, last.defence - second.defence),
    )


@routine
def roll_damage(
    rules: DamageRules, blow: Blow, impact: Impact, dice: Dice, attacker: str = "", victim: str = ""
) -> Damage:
    """The damage die, then the armour die, then the table."""
    thrown, armour_roll, struck = None, None, False
    if impact.graze:
        sp = Value().plus("graze", rules.graze)
    else:
        if blow.die:
            die = Die(blow.die, "damage", attacker)
            thrown = roll(dice, die, blow.advantage + impact.advantage)
        sp = _before_armour(rules, blow, impact, thrown)
        if not impact.critical:
            armour_roll, struck = roll_armour(rules, blow.coverage, dice, victim)
        sp = _after_armour(rules, blow, sp, struck)
    sp = sp.made("resistance", sp.total // blow.divisor)

    # A natural 1 caps the physical part of the blow. Magic is outside the cap.
    natural_one = rules.natural_one and thrown is not None and thrown.kept == 1
    if natural_one:
        sp = sp.made("natural_one", min(sp.total, 1 + blow.magic))
    if blow.dart:
        sp = sp.made("dart", int(thrown is not None and thrown.kept == blow.die))

    row = band(rules, sp.total)
    if natural_one and sp.total == 1 and rules.natural_one_hp is not None:
        row = replace(row, hp=min(row.hp, rules.natural_one_hp))
    poison = blow.poison if row.hp else 0
    return Damage(
        sp=sp.total,
        hp_loss=row.hp + poison,
        defence_loss=max(0, row.defence * blow.loss_factor - blow.loss_relief),
        sum=sp,
        damage_type=blow.damage_type,
        roll=thrown,
        armour_roll=armour_roll,
        armour_struck=struck,
        poison=poison,
        kills=row.kills or (blow.lethal and row.hp > 0),
    )


def harm_of(blow: Blow, damage: Damage) -> Harm:
    return Harm(damage.hp_loss, blow.real_every, damage.kills)


def _before_armour(rules: DamageRules, blow: Blow, impact: Impact, thrown: Roll | None) -> Value:
    sp = blow.bonus.after("die", thrown.kept if thrown else 0)
    if blow.fixed:
        return sp
    sp = sp.plus("magic", blow.magic).plus("multiple_hit", impact.multiple_hit)
    return sp.plus("critical", rules.critical_bonus if impact.critical else 0)


@routine
def _after_armour(rules: DamageRules, blow: Blow, sp: Value, struck: bool) -> Value:
    if struck and blow.stopped_by_armour:
        return sp.made("armour", 0)
    if struck:
        # Átütés lowers the SFÉ, but never turns it into extra damage.
        sp = sp.plus("armour", -blow.armour).plus("penetration", min(blow.armour, blow.penetration))
    sp = sp.at_least(0)
    return sp.plus("deep_wound", blow.deep_wound if sp.total >= rules.deep_wound_from else 0)
