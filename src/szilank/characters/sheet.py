"""A character sheet: the figures that a player looks up, each with its modifiers."""

from collections.abc import Mapping
from dataclasses import dataclass, fields

from szilank.characters.attack_terms import body_of, current_attack, current_defence
from szilank.characters.character import Fighter, kind_of
from szilank.characters.context import SHEET, StatContext
from szilank.characters.shot_terms import missile_of
from szilank.characters.stats import Stats, stats_of
from szilank.editions.ruleset import Ruleset
from szilank.frozen import replace
from szilank.names import Name
from szilank.rules import armour
from szilank.rules.value import Value


@dataclass(frozen=True, slots=True)
class Missile:
    """The figures of the ranged weapon at hand."""

    weapon: str
    aim: Value
    damage: Value
    attacks: Value
    range: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Sheet:
    """A character's figures as they stand. Each `Value` holds its modifiers."""

    name: str
    hp: Value
    columns: tuple[int, ...]
    initiative: Value
    movement: Value
    armour: Mapping[str, Value]
    coverage: int
    encumbrance: Value
    weapon: Name
    weapon_id: str
    attack: Value
    defence: Value
    damage: Value
    attacks: Value
    frame: Value
    manoeuvre_base: Value
    manoeuvre_points: Value
    missile: Missile | None

    @property
    def values(self) -> dict[str, Value]:
        """The figures above, by the name of their stat."""
        figures = {field.name: getattr(self, field.name) for field in fields(self)}
        return {stat: value for stat, value in figures.items() if isinstance(value, Value)}


def sheet(rules: Ruleset, fighter: Fighter, context: StatContext = SHEET) -> Sheet:
    """The figures as they stand, with wounds, tactics and situations."""
    own = stats_of(rules, fighter, None, context)
    missile = _missile(rules, fighter, context)
    held = fighter.stance.kit.weapon
    archer = missile if missile and missile.weapon == held else None
    return Sheet(
        name=fighter.name,
        hp=own.value("hp").plus("extra_hp", own.total("extra_hp")),
        columns=body_of(own).columns,
        initiative=own.value("initiative"),
        movement=own.value("movement"),
        armour={
            kind: stats_of(rules, fighter, None, replace(context, damage_type=type_)).value(
                "armour"
            )
            for type_, kind in rules.armour.types.items()
        },
        coverage=armour.coverage(rules.armour, own.suit) if own.suit else 0,
        encumbrance=own.value("encumbrance"),
        weapon=weapon_name(own),
        weapon_id=kind_of(held),
        attack=current_attack(own, fighter.health),
        defence=current_defence(own, fighter.health),
        damage=archer.damage if archer else own.value("damage"),
        attacks=archer.attacks if archer else own.value("attacks"),
        frame=own.value("frame"),
        manoeuvre_base=own.value("manoeuvre_base"),
        manoeuvre_points=own.value("manoeuvre_points"),
        missile=missile,
    )


def _missile(rules: Ruleset, fighter: Fighter, context: StatContext) -> Missile | None:
    if (id_ := missile_of(rules, fighter)) is None:
        return None
    own = stats_of(rules, fighter, None, replace(context, missile=id_))
    reach = None if own.weapon.range is None else own.total("range")
    return Missile(id_, own.value("aim"), own.value("damage"), own.value("attacks"), reach)


def own_name(own: Stats, weapon: str) -> Name | None:
    """What its owner calls it. The official app labels each weapon with the catalogue's name."""
    label = own.item(weapon).label
    return Name(label, label) if label and not own.character.from_app else None


def weapon_name(own: Stats) -> Name:
    """What is in hand. The Hungarian name is the one that the official app shows."""

    def name(weapon: str) -> Name:
        return own_name(own, weapon) or own.row(weapon).name

    if own.row(own.stance.kit.weapon).ranged:
        return name(own.stance.kit.weapon)
    main = name(own.main)
    if own.grip == "two-weapons" and own.other:
        both = own.lead, own.other
        hu = (own_name(own, w) or own.row(w).label or name(w).hu for w in both)
        return Name(" + ".join(map(str, hu)), " + ".join(name(w).en for w in both))
    saved = own.item(own.main).label or main.hu
    if own.grip == "shield":
        return Name(f"{saved} + Pajzs", f"{main.en} + shield")
    if own.grip == "parrying" and own.other and own.total("parry_defence"):
        second = name(own.other)
        return Name(f"{saved} + {own.item(own.other).label or second.hu}", f"{main} + {second}")
    return main
