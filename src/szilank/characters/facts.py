"""The answer to each fact that a condition can ask about."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from szilank.characters.character import BARE_HAND
from szilank.characters.holder import MASTERY
from szilank.editions.effects import by_rank
from szilank.rules import armour, ranged

if TYPE_CHECKING:
    from szilank.characters.figures import Figures

Answer = Callable[["Figures"], object]
# These say how far a round has gone, so they can differ from one blow to the next.
TEMPO_FACTS = {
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


def _hm(kind: str) -> Answer:
    return lambda f: f.character.hm.get(kind, 0)


def _quick_bonus(f: "Figures") -> int:
    rank = f.feats.get("quick-initiative", 0)
    return by_rank(f.rules.initiative.quick_bonus, rank) if rank else 0


def _physical(f: "Figures") -> bool:
    if f.moment.skill:
        return f.rules.skills[f.moment.skill].physical
    return f.moment.attribute in ("strength", "toughness", "dexterity", "quickness")


def _best_ranged(f: "Figures") -> int:
    return max(f.skill(id_) for id_, skill in f.rules.skills.items() if skill.style == "ranged")


def _slung_shield(f: "Figures") -> str | None:
    """A shield that is carried but not in hand."""
    carried = (id_ for id_ in f.character.items if "shield" in f.row(id_).traits)
    return None if f.stance.kit.shield else next(carried, None)


def _struck_structure(f: "Figures") -> object:
    """What the blow lands on: a bare spot counts as no armour."""
    return f.foe and ("none" if f.has("bare_spot") else f.foe.fact("structure"))


def _handled(f: "Figures") -> str:
    """The weapon being drawn, or else the one in hand."""
    return f.stance.drawing or f.lead


ANSWERS: dict[str, Answer] = {
    "level": lambda f: f.character.level or 1,
    "size": lambda f: f.character.size,
    "npc": lambda f: f.character.npc,
    "load": lambda f: f.character.load,
    "hm_attack": _hm("attack"),
    "hm_defence": _hm("defence"),
    "hm_aim": _hm("aim"),
    "hm_initiative": lambda f: f.character.hm.get("initiative", 0) * f.rules.initiative.bought,
    "hm_total": lambda f: f.character.hm.get("attack", 0) + f.character.hm.get("defence", 0),
    "best_wits": lambda f: max(f.attribute("quickness"), f.attribute("intelligence")),
    "quick_bonus": _quick_bonus,
    "style_initiative": lambda f: f.style_level // 2 * f.rules.initiative.style_bonus,
    "style": lambda f: f.lead_weapon.style,
    "style_level": lambda f: f.style_level,
    "own_style_level": lambda f: f.skill(f.row(f.striking).style),
    "best_style": lambda f: max(f.melee_styles),
    "best_ranged": _best_ranged,
    "all_styles": lambda f: sum(f.melee_styles),
    "styles_a_level": lambda f: sum(f.melee_styles) / (f.character.level or 1),
    "other_style_level": lambda f: f.other_weapon and f.skill(f.other_weapon.style),
    "weapon": lambda f: f.row(f.striking).base or f.striking,
    "armed": lambda f: f.lead != BARE_HAND,
    "pointed": lambda f: "piercing" in (*f.weapon.types, *f.weapon.secondary),
    "listed_damage": lambda f: f.weapon.damage,
    "blade": lambda f: f.lead_weapon.blade,
    "total_blade": lambda f: f.total_blade,
    "drawn_weapon": _handled,
    "drawn_blade": lambda f: f.row(_handled(f)).blade,
    "drawn_style": lambda f: f.row(_handled(f)).style,
    "hands": lambda f: f.lead_weapon.hands,
    "quality": lambda f: f.item(f.striking).quality,
    "trained": lambda f: f.trained(f.striking),
    "grip": lambda f: f.grip,
    "second_hand": lambda f: f.striking != f.lead or (f.moment.second_hand and f.lead == f.other),
    "other_attack": lambda f: f.other_weapon and f.other_weapon.attack,
    "other_defence": lambda f: f.other_weapon and f.other_weapon.defence,
    "other_blade": lambda f: f.other_weapon and f.other_weapon.blade,
    "other_weapon": lambda f: f.other,
    "other_mastery": lambda f: f.weapon_feat(MASTERY, f.other),
    "shield": lambda f: f.stance.kit.shield or "none",
    "slung_shield": _slung_shield,
    "armoured": lambda f: f.suit is not None,
    "structure": lambda f: (f.suit.structure or "other") if f.suit else "none",
    "struck_structure": _struck_structure,
    "armour_class": lambda f: f.structure.armour_class if f.structure else "none",
    "owned_structure": lambda f: f.character.armour and f.character.armour.structure,
    "owned_pieces": lambda f: f.character.armour and len(f.character.armour.pieces),
    "worn": lambda f: f.stance.kit.armoured,
    "metal": lambda f: f.suit and f.suit.metal,
    "heavy": lambda f: bool(f.structure and f.structure.heavy and f.fact("piece.cuirass")),
    "coverage": lambda f: armour.coverage(f.rules.armour, f.suit) if f.suit else 0,
    "pieces": lambda f: len(f.suit.pieces) if f.suit else 0,
    "lone_guard": lambda f: bool(f.suit and set(f.suit.pieces) <= {"forearms", "shins"}),
    "round": lambda f: f.moment.round,
    "opening": lambda f: f.stance.tempo.first_blow == "none" and not f.moment.free,
    "first_blow": lambda f: f.stance.tempo.first_blow,
    "exchanging": lambda f: f.stance.tempo.first_blow == "none" or not f.stance.tempo.answered,
    "answered": lambda f: f.stance.tempo.answered,
    "faced": lambda f: f.stance.tempo.faced,
    "hurt": lambda f: f.stance.tempo.hurt,
    "led": lambda f: f.stance.tempo.led,
    "rerolled": lambda f: f.stance.tempo.rerolled,
    "opponents": lambda f: f.moment.scene.opponents,
    "allies": lambda f: f.moment.scene.allies,
    "down": lambda f: f.moment.scene.down,
    "for_ward": lambda f: f.moment.scene.for_ward,
    "in_fight": lambda f: f.moment.in_fight,
    "fresh": lambda f: f.moment.fresh,
    "as_app": lambda f: f.character.from_app and not f.moment.in_fight,
    "attacking": lambda f: f.moment.role == "attacking",
    "free": lambda f: f.moment.free,
    "cleaving": lambda f: f.moment.cleaving,
    "shooting": lambda f: f.moment.missile is not None,
    "damage_type": lambda f: f.damage_type,
    "type_use": lambda f: f.type_use,
    "blade_gap": lambda f: f.foe and int(f.foe.reach - f.reach),
    "size_gap": lambda f: f.foe and f.character.size - f.foe.character.size,
    "charge_doubles_table": lambda f: f.rules.damage.charge_doubles_table,
    "base_cell": lambda f: ranged.cell(f.moment.metres, f.total("divisor")),
    "manoeuvre": lambda f: f.moment.manoeuvre or "none",
    "variant": lambda f: f.moment.variant,
    "grappling": lambda f: bool((m := f.moment.manoeuvre) and f.rules.manoeuvres[m].grappling),
    "checking": lambda f: f.moment.checking,
    "attribute": lambda f: f.moment.attribute,
    "skill": lambda f: f.moment.skill,
    "physical": _physical,
    "column": lambda f: f.moment.column,
    "die": lambda f: f.moment.die,
    "harm": lambda f: f.moment.harm,
    "sp": lambda f: f.moment.sp,
}


def family_answer(f: "Figures", family: str, id_: str) -> object:
    match family:
        case "feat":
            return f.feats.get(id_, 0)
        case "skill":
            return f.skill(id_)
        case "trait":
            return id_ in f.weapon.traits
        case "piece":
            return f.suit is not None and id_ in f.suit.pieces
        case "factor":
            return dict(f.moment.factors).get(id_)
    mark = f.stance.mark(f"{family}.{id_}")
    return mark.rank if mark else 0
