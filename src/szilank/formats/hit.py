"""One hit described by a few figures, with no characters behind it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, Any, TypedDict

from pydantic import Field

from szilank.characters.attack_terms import blow_of, hands_of
from szilank.characters.character import ActiveEffect, Fighter, Stance
from szilank.characters.context import StatContext
from szilank.characters.shot_terms import shooter_stats
from szilank.dice import Dice, distribution
from szilank.editions.ruleset import DamageRules, Ruleset
from szilank.errors import InputError, Message
from szilank.formats.characters.build_combatant import CombatantBuilder, Description
from szilank.formats.characters.spec import ArmourSpec, CombatantSpec, WeaponSpec
from szilank.formats.characters.spec_fields import DamageTypeName, Score, ref
from szilank.formats.reading import coercion
from szilank.formats.reading.coercion import Bonus, Count, Percent, Truth
from szilank.formats.reading.input_file import Document
from szilank.rules.attack import impact_of
from szilank.rules.damage import Blow, Damage, Impact, roll_damage
from szilank.rules.value import Value


class HitFigures(TypedDict, total=False):
    """The options of `szilank damage`. Give either `weapon` or `bonus`."""

    weapon: str | None
    bonus: int | str | None
    strength: int
    mastery: int
    power_attack: int
    margin: int
    attack_die: int | None
    charge: bool
    magic: int
    poison: int
    type: str | None
    penetration: int | None
    sfe: int | str | Mapping[str, Any] | None
    structure: str | None
    coverage: int


class HitSpec(coercion.InputModel):
    weapon: Annotated[str, ref("weapon")] | None = None
    bonus: Bonus | None = None
    strength: Score = 0
    mastery: Count = 0
    power_attack: Count = 0
    margin: Count = 0
    attack_die: Annotated[Count, Field(le=100)] | None = None
    charge: Truth = False
    magic: Count = 0
    poison: Count = 0
    type: DamageTypeName | None = None
    penetration: Count | None = None
    sfe: ArmourSpec | None = None
    structure: Annotated[str, ref("structure")] | None = None
    coverage: Percent = 100


@dataclass(frozen=True, slots=True)
class Hit:
    """A blow that has landed, before its damage is rolled."""

    rules: DamageRules
    blow: Blow
    impact: Impact

    def roll(self, dice: Dice) -> Damage:
        """Roll the damage die and, where it is needed, the armour die."""
        return roll_damage(self.rules, self.blow, self.impact, dice)

    def odds(self) -> dict[str, dict[int, Fraction]]:
        """The exact distributions of `sp`, `hp_loss` and `defence_loss`."""
        odds: dict[str, dict[int, Fraction]] = {"sp": {}, "hp_loss": {}, "defence_loss": {}}
        for damage, chance in distribution(self.roll).items():
            for key, chances in odds.items():
                figure = getattr(damage, key)
                chances[figure] = chances.get(figure, 0) + chance
        return {key: dict(sorted(chances.items())) for key, chances in odds.items()}


def _fighter(rules: Ruleset, **fields: Any) -> Fighter:
    spec = CombatantSpec.model_construct(**fields)
    return CombatantBuilder(rules, Description(spec, Document("", None))).combatant("", npc=False)


def _attacker(rules: Ruleset, spec: HitSpec) -> Fighter:
    weapon = WeaponSpec.model_construct(
        id=spec.weapon, magic=spec.magic, poison=spec.poison, damage=spec.bonus
    )
    fighter = _fighter(
        rules,
        name="attacker",
        attack=0,  # a stat block, so that the weapon's requirements are taken on trust
        attributes={"strength": spec.strength},
        feats={rules.roles.mastery: {"": spec.mastery}},
        weapon=weapon,
    )
    tactics = {rules.roles.power_attack: spec.power_attack, rules.roles.charge: int(spec.charge)}
    for id_, rank in tactics.items():
        if rank > (tactic := rules.tactics[id_]).ranks:
            raise InputError(
                Message("{name} has ranks 1 to {most}.", name=tactic.name, most=tactic.ranks)
            )
    effects = tuple(ActiveEffect(f"tactic.{id_}", rank) for id_, rank in tactics.items() if rank)
    return replace(fighter, stance=Stance(fighter.stance.kit, effects))


def read_hit(rules: Ruleset, figures: dict[str, Any]) -> Hit:
    spec = coercion.read(HitSpec, figures, Document("", figures), rules=rules)
    if (spec.weapon is None) == (spec.bonus is None):
        raise InputError(Message("Give either a weapon or a bonus."))
    die = 0 if spec.attack_die is None else spec.attack_die or rules.attack.die
    if die > rules.attack.die:
        raise InputError(
            Message("This die cannot show {face}: {die}.", face=die, die=f"k{rules.attack.die}")
        )
    armour = spec.sfe or ArmourSpec.model_construct()
    if spec.structure or armour.model_fields_set:
        update = {"coverage": spec.coverage, "structure": spec.structure or armour.structure}
        armour = armour.model_copy(update=update)
    attacker, victim = _attacker(rules, spec), _fighter(rules, name="victim", armour=armour)
    context = StatContext(damage_type=spec.type)
    if spec.weapon and rules.weapons[spec.weapon].ranged:
        blow = blow_of(
            shooter_stats(rules, attacker, victim, replace(context, missile=spec.weapon))
        )
    else:
        blow = hands_of(rules, attacker, victim, context).first
    if spec.weapon is None:
        # A bare bonus is no weapon: it suits any damage type, and has none unless one is named.
        by_type = f"general.{rules.roles.damage_type_rule}"
        parts = (part for part in blow.bonus.parts if spec.type or part[0] != by_type)
        blow = replace(blow, bonus=Value.of(parts), advantage=0)
    if spec.penetration is not None:
        blow = replace(blow, penetration=spec.penetration)
    return Hit(rules.damage, blow, impact_of(rules, die, spec.margin))
