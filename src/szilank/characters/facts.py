"""The answer to each fact that a condition can ask about."""

from collections.abc import Callable

from szilank.characters.character import kind_of
from szilank.characters.stat_lookup import StatLookup
from szilank.editions.effects import by_rank
from szilank.rules import armour, ranged
from szilank.rules.wounds import Body, column_of

FactReader = Callable[[StatLookup], object]
# These say how far a round has gone, so they can differ from one blow to the next.
HISTORY_FACTS = {
    "opening": ("first_blow",),
    "first_blow": ("first_blow",),
    "exchanging": ("first_blow", "answered"),
    "answered": ("answered",),
    "faced": ("faced",),
    "hurt": ("hurt",),
    "led": ("led",),
    "rerolled": ("rerolled",),
}
# The facts that tell a free attack or a cleave from an ordinary one.
FREE_FACTS = ("opening", "free", "cleaving")


def _hm(kind: str) -> FactReader:
    return lambda own: own.character.hm.get(kind, 0)


def _quick_bonus(own: StatLookup) -> int:
    rank = own.feats.get(own.rules.roles.quick_initiative, 0)
    return by_rank(own.rules.initiative.quick_bonus, rank) if rank else 0


def _physical(own: StatLookup) -> bool:
    if own.context.skill:
        return own.rules.skills[own.context.skill].physical
    return own.context.attribute in ("strength", "toughness", "dexterity", "quickness")


def _best_ranged(own: StatLookup) -> int:
    return max(own.skill(id_) for id_, skill in own.rules.skills.items() if skill.style == "ranged")


def _slung_shield(own: StatLookup) -> str | None:
    """A shield that is carried but not in hand."""
    carried = (kind_of(id_) for id_ in own.character.items if "shield" in own.row(id_).traits)
    return None if own.stance.kit.shield else next(carried, None)


def _struck_structure(own: StatLookup) -> object:
    """What the blow lands on: a bare spot counts as no armour."""
    return own.foe and ("none" if own.has("bare_spot") else own.foe.fact("structure"))


def _handled(own: StatLookup) -> str:
    """The weapon being drawn, or else the one in hand."""
    return kind_of(own.stance.drawing or own.lead)


def _style_bonus(own: StatLookup, level: int) -> int:
    return by_rank(own.rules.attack.style_bonus, level + 1)


def _style_initiative(own: StatLookup) -> int:
    rules = own.rules.initiative
    return by_rank(rules.style_table, own.style_level + 1) * rules.style_bonus


def _column(own: StatLookup) -> int:
    body = Body(hp=max(1, own.total("hp")), extra=max(0, own.total("extra_hp")))
    return column_of(body, own.fighter.health.track)


def _level_gap(own: StatLookup) -> int | None:
    """A stat block that gives no level is not taken for a beginner."""
    levels = own.character.level, own.foe and own.foe.character.level
    return levels[0] - levels[1] if levels[0] and levels[1] else None


FACT_READERS: dict[str, FactReader] = {
    "level": lambda own: own.character.level or 1,
    "size": lambda own: own.character.size,
    "npc": lambda own: own.character.npc,
    "load": lambda own: own.character.load,
    "hm_attack": _hm("attack"),
    "hm_defence": _hm("defence"),
    "hm_aim": _hm("aim"),
    "hm_initiative": lambda own: (
        own.character.hm.get("initiative", 0) * own.rules.initiative.bought
    ),
    "hm_total": lambda own: own.character.hm.get("attack", 0) + own.character.hm.get("defence", 0),
    "best_wits": lambda own: max(own.attribute("quickness"), own.attribute("intelligence")),
    "quick_bonus": _quick_bonus,
    "style_initiative": _style_initiative,
    "style": lambda own: own.lead_weapon.style,
    "style_level": lambda own: own.style_level,
    "own_style_level": lambda own: own.skill(own.row(own.striking).style),
    "best_style": lambda own: max(own.melee_styles),
    "best_ranged": _best_ranged,
    "all_styles": lambda own: sum(own.melee_styles),
    "styles_a_level": lambda own: sum(own.melee_styles) / (own.character.level or 1),
    "other_style_level": lambda own: own.other_weapon and own.skill(own.other_weapon.style),
    "weapon": lambda own: own.row(own.striking).base or kind_of(own.striking),
    "armed": lambda own: own.lead != own.rules.roles.bare_hand,
    "pointed": lambda own: "piercing" in (*own.weapon.types, *own.weapon.secondary),
    "listed_damage": lambda own: own.weapon.damage,
    "blade": lambda own: own.lead_weapon.blade,
    "total_blade": lambda own: own.total_blade,
    "drawn_weapon": _handled,
    "drawn_blade": lambda own: own.row(_handled(own)).blade,
    "drawn_style": lambda own: own.row(_handled(own)).style,
    "hands": lambda own: own.lead_weapon.hands,
    "quality": lambda own: own.item(own.striking).quality,
    "trained": lambda own: own.trained(own.striking),
    "grip": lambda own: own.grip,
    "second_hand": lambda own: (
        own.striking != own.lead or (own.context.second_hand and own.shooting)
    ),
    "other_attack": lambda own: own.other_weapon and own.other_weapon.attack,
    "other_defence": lambda own: own.other_weapon and own.other_weapon.defence,
    "other_blade": lambda own: own.other_weapon and own.other_weapon.blade,
    "other_weapon": lambda own: own.other and kind_of(own.other),
    "other_mastery": lambda own: own.weapon_feat(own.rules.roles.mastery, own.other),
    "shield": lambda own: kind_of(own.stance.kit.shield or "none"),
    "slung_shield": _slung_shield,
    "armoured": lambda own: own.suit is not None,
    "structure": lambda own: (own.suit.structure or "other") if own.suit else "none",
    "struck_structure": _struck_structure,
    "armour_class": lambda own: own.structure.armour_class if own.structure else "none",
    "owned_structure": lambda own: own.character.armour and own.character.armour.structure,
    "owned_pieces": lambda own: own.character.armour and len(own.character.armour.pieces),
    "worn": lambda own: own.stance.kit.armoured,
    "metal": lambda own: own.suit and own.suit.metal,
    "heavy": lambda own: bool(
        own.structure and own.structure.heavy and own.fact(f"piece.{own.rules.roles.cuirass}")
    ),
    "coverage": lambda own: armour.coverage(own.rules.armour, own.suit) if own.suit else 0,
    "pieces": lambda own: len(own.suit.pieces) if own.suit else 0,
    "lone_guard": lambda own: bool(
        own.suit and set(own.suit.pieces) <= set(own.rules.roles.guards)
    ),
    "round": lambda own: own.history.round,
    "opening": lambda own: not own.context.free and own.history.first_blow == "none",
    "first_blow": lambda own: own.history.first_blow,
    "exchanging": lambda own: own.history.first_blow == "none" or not own.history.answered,
    "answered": lambda own: own.history.answered,
    "faced": lambda own: own.history.faced,
    "hurt": lambda own: own.history.hurt,
    "led": lambda own: own.history.led,
    "rerolled": lambda own: own.stance.history.rerolled,
    "opponents": lambda own: own.now.surroundings.numbers.opponents,
    "allies": lambda own: own.now.surroundings.numbers.allies,
    "down": lambda own: own.context.surroundings.down,
    "for_ward": lambda own: own.now.surroundings.for_ward,
    "in_fight": lambda own: own.context.in_fight,
    "fresh": lambda own: own.context.fresh,
    "as_app": lambda own: own.as_app,
    "attacking": lambda own: own.context.role == "attacking",
    "free": lambda own: own.context.free,
    "cleaving": lambda own: own.context.cleaving,
    "shooting": lambda own: own.context.missile is not None,
    "damage_type": lambda own: own.damage_type,
    "type_use": lambda own: own.type_use,
    "blade_gap": lambda own: own.foe and int(own.foe.full_reach - own.full_reach),
    "size_gap": lambda own: own.foe and own.character.size - own.foe.character.size,
    "charge_doubles_table": lambda own: own.rules.damage.charge_doubles_table,
    "base_cell": lambda own: ranged.cell(own.now.metres, own.total("divisor")),
    "manoeuvre": lambda own: own.context.manoeuvre or "none",
    "variant": lambda own: own.context.variant,
    "grappling": lambda own: bool(
        (m := own.context.manoeuvre) and own.rules.manoeuvres[m].grappling
    ),
    "checking": lambda own: own.context.checking,
    "attribute": lambda own: own.context.attribute,
    "skill": lambda own: own.context.skill,
    "physical": _physical,
    "column": _column,
    "die": lambda own: own.now.die,
    "harm": lambda own: own.now.harm,
    "sp": lambda own: own.now.sp,
    "level_gap": _level_gap,
    "felling_stroke": lambda own: own.rules.attack.felling_stroke,
    "under_attack": lambda own: own.now.under_attack,
    "poison": lambda own: own.context.poison,
    "riding_bonus": lambda own: _style_bonus(own, own.skill(own.rules.roles.riding or "")),
    "members": lambda own: own.stance.members,
    "outnumbering": lambda own: own.foe and own.stance.members - own.foe.stance.members,
    "formation_attack": lambda own: (
        (group := own.character.formation) and _style_bonus(own, group.attack_level)
    ),
    "formation_defence": lambda own: (
        (group := own.character.formation) and _style_bonus(own, group.defence_level)
    ),
}


def family_fact(own: StatLookup, family: str, id_: str) -> object:
    match family:
        case "feat":
            return own.feats.get(id_, 0)
        case "skill":
            return max(map(own.skill, id_.split("|")))
        case "trait":
            return id_ in own.weapon.traits
        case "piece":
            return own.suit is not None and id_ in own.suit.pieces
        case "factor":
            return dict(own.context.factors).get(id_)
    effect = own.stance.effect(f"{family}.{id_}")
    return effect.rank if effect else 0
