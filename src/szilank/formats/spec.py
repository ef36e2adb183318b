"""A combatant as a file describes one. Validation looks names up in the ruleset."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Annotated, Any, Self, get_args

from pydantic import (
    BeforeValidator,
    Field,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from szilank.editions.catalogue import Named
from szilank.editions.loader import index_of
from szilank.editions.ruleset import Ruleset
from szilank.editions.vocabulary import DAMAGE_TYPES, DamageType, Grip
from szilank.errors import Message
from szilank.fight.state import MAX_COMBATANTS
from szilank.formats import coercion
from szilank.formats.coercion import (
    Bonus,
    Count,
    Label,
    Length,
    Percent,
    Positive,
    Text,
    Truth,
    Whole,
)
from szilank.formats.keys import key_among
from szilank.names import Index

# The figures that a stat block may give outright.
GIVEN = (
    *("initiative", "attack", "defence", "aim", "damage", "attacks", "hp", "movement"),
    *("manoeuvre_base", "manoeuvre_points"),
)
TARGETING = ("spread", "weakest")
KINDS: dict[str, tuple[Message, Callable[[Ruleset], Mapping[Any, Named]]]] = {
    "attribute": (Message("attribute"), lambda r: r.attributes),
    "skill": (Message("skill"), lambda r: r.skills),
    "style": (Message("skill"), lambda r: {i: s for i, s in r.skills.items() if s.style}),
    "feat": (Message("feat"), lambda r: r.feats),
    "tactic": (Message("tactic"), lambda r: r.tactics),
    "circumstance": (Message("situation"), lambda r: {**r.statuses, **r.situations}),
    "weapon": (Message("weapon"), lambda r: r.weapons),
    "melee": (Message("weapon"), lambda r: {i: w for i, w in r.weapons.items() if not w.ranged}),
    "ranged": (Message("weapon"), lambda r: {i: w for i, w in r.weapons.items() if w.ranged}),
    "shield": (
        Message("shield"),
        lambda r: {i: w for i, w in r.weapons.items() if "shield" in w.traits},
    ),
    "structure": (Message("armour"), lambda r: r.armour.structures),
    "metal": (Message("metal"), lambda r: r.armour.metals),
    "workmanship": (Message("workmanship"), lambda r: r.armour.workmanship),
    "piece": (Message("piece"), lambda r: r.armour.pieces),
    "fit": (Message("fit"), lambda r: r.armour.fits),
}


@lru_cache(maxsize=256)
def index(rules: Ruleset, kind: str) -> Index:
    entries = KINDS[kind][1](rules)
    if kind != "shield":
        return index_of(entries)
    names = {id_: (e.name.hu, e.name.en) for id_, e in entries.items()}
    return Index({id_: (*both, *(n.split(" ")[0] for n in both)) for id_, both in names.items()})


def resolve(rules: Ruleset, kind: str, value: object) -> str:
    """A weapon that can be both held and thrown is the held one, unless asked for as ranged."""
    if kind == "weapon" and len(held := index(rules, "melee").find(coercion.text(value))) == 1:
        return held[0]
    return coercion.named(KINDS[kind][0], value, index(rules, kind))


def ref(kind: str) -> BeforeValidator:
    def find(value: object, info: ValidationInfo) -> str:
        assert isinstance(info.context, Ruleset)
        return resolve(info.context, kind, value)

    return BeforeValidator(find)


def _listed(value: Any) -> Any:
    if isinstance(value, str):
        return [part for part in re.split(r"[,;]", value) if part.strip()]
    return value


def ranks_in(text: str) -> list[dict[str, str | None]]:
    """`offensive 5, wait` as a list of names and ranks."""
    return [_name_and_rank(part) for part in re.split(r"[,;](?!\s*[0-9])", text) if part.strip()]


def _name_and_rank(text: str) -> dict[str, str | None]:
    ranked = re.fullmatch(r"(.*[^\s:])[\s:]+([+−–-]?[0-9]+)\s*", text[:200])
    return {ranked[1]: ranked[2]} if ranked else {text: None}


def _ranked(value: Any, handler: ValidatorFunctionWrapHandler, unstated: object) -> Any:
    """A mapping of names to ranks, or a list of them. A name alone has the rank `unstated`."""
    pairs = list(value.items()) if isinstance(value, dict) else []
    if isinstance(value, str | list):
        for item in ranks_in(value) if isinstance(value, str) else value:
            pairs += (
                item if isinstance(item, dict) else _name_and_rank(coercion.text(item))
            ).items()
    elif not isinstance(value, dict):
        return handler(value)
    result = handler({key: unstated if rank is None else rank for key, rank in pairs})
    if len(result) < len(pairs):
        raise coercion.CoercionError(Message("One of these is given twice."))
    return result


def _rank(value: object) -> int:
    return int(value) if isinstance(value, bool) else coercion.whole(value)


def _feat_ranks(value: Any) -> Any:
    """A rank alone is for no weapon in particular."""
    return value if isinstance(value, dict) else {"": value}


def _feat_weapon(value: object, info: ValidationInfo) -> str:
    assert isinstance(info.context, Ruleset)
    return resolve(info.context, "weapon", value) if value != "" else ""


def _fit(value: object, info: ValidationInfo) -> object:
    assert isinstance(info.context, Ruleset)
    if isinstance(value, str) and coercion.as_number(value) is None:
        return info.context.armour.fits[resolve(info.context, "fit", value)].value
    return coercion.whole(value)


def _all_or_whole(value: object) -> int:
    return 9999 if key_among(value, ("all", "mind")) else coercion.whole(value)


Ranked = WrapValidator(lambda value, handler: _ranked(value, handler, 1))
# An attribute or a skill has no obvious figure, so a blank one is refused.
Scored = WrapValidator(lambda value, handler: _ranked(value, handler, ""))
Rank = Annotated[int, Field(ge=0, le=99), BeforeValidator(_rank)]
Score = Annotated[int, Field(ge=-20, le=20), BeforeValidator(coercion.whole)]
Level = Annotated[int, Field(ge=0, le=99), BeforeValidator(coercion.whole)]
DamageTypeName = Annotated[
    DamageType, BeforeValidator(coercion.word(Message("damage type"), DAMAGE_TYPES))
]
FeatRanks = Annotated[
    dict[Annotated[str, BeforeValidator(_feat_weapon)], Rank], BeforeValidator(_feat_ranks)
]
Circumstances = Annotated[dict[Annotated[str, ref("circumstance")], Rank], Ranked]


class WeaponSpec(coercion.InputModel):
    """A weapon of the catalogue, by `id`, or one described here."""

    id: Annotated[str, ref("weapon")] | None = None
    name: Label | None = None
    quality: Score = 0
    magic: Count = 0
    poison: Count = 0
    trained: Truth = False
    type: DamageTypeName | None = None
    blade: Annotated[Length, Field(le=99)] | None = None
    penetration: Count | None = None
    attack: Whole | None = None
    defence: Whole | None = None
    damage: Bonus | None = None
    speed: Positive | None = None
    style: Annotated[str, ref("style")] | None = None

    @classmethod
    def expand(cls, value: Any) -> Any:
        return value if isinstance(value, dict | list) else {"id": value}


class RangedSpec(WeaponSpec):
    id: Annotated[str, ref("ranged")]


class ArmourSpec(coercion.InputModel):
    """A suit of the catalogue, by `structure`, or figures given outright."""

    structure: Annotated[str, ref("structure")] | None = None
    pieces: Annotated[list[Annotated[str, ref("piece")]], BeforeValidator(_listed)] | None = None
    metal: Annotated[str, ref("metal")] | None = None
    quality: Score = 0
    workmanship: Annotated[str, ref("workmanship")] | None = None
    fit: Annotated[int, Field(ge=0, le=99), BeforeValidator(_fit)] = 0
    damage: Count = 0
    worn: Truth = True
    piercing: Count | None = None
    slashing: Count | None = None
    crushing: Count | None = None
    physical: Count | None = None
    energy: Count | None = None
    coverage: Percent | None = None
    encumbrance: Count | None = None

    @classmethod
    def expand(cls, value: Any) -> Any:
        """`10`, `10/7/3`, `10/7/3/15`, `10/8` for physical and energy, or a structure's name."""
        if isinstance(value, dict | list):
            return value
        coercion.refuse_dates(value)
        figures = str(value).split("/")
        if re.fullmatch(r"[0-9]+([,; ]+[0-9]+){2,3}", str(value).strip()[:40]):
            raise coercion.CoercionError(
                Message("Write SFÉ as 10, or as 10/7/3 for the three types.")
            )
        if coercion.as_number(figures[0]) is None:
            return {} if key_among(value, ("none", "nincs")) else {"structure": value}
        if len(figures) > len(DAMAGE_TYPES):
            raise coercion.CoercionError(
                Message("Write SFÉ as 10, or as 10/7/3 for the three types.")
            )
        if len(figures) > 2:
            return dict(zip(DAMAGE_TYPES, figures, strict=False))
        return {"physical": figures[0], "energy": figures[-1]}


class HmSpec(coercion.InputModel):
    attack: Count = 0
    defence: Count = 0
    aim: Count = 0
    initiative: Count = 0


class CastingSpec(coercion.InputModel):
    initiative: Whole
    acts: Annotated[Positive, Field(le=20)] = 1


class RegenerationSpec(coercion.InputModel):
    """What returns at the start of each round; `defence` may be `all`."""

    hp: Count = 0
    defence: Annotated[int, Field(ge=0, le=9999), BeforeValidator(_all_or_whole)] = 0


_HANDS = ("weapon", "off_hand", "shield", "ranged")


def _is_partial(part: coercion.InputModel) -> bool:
    """Naming a weapon or a structure, or no armour at all, replaces the old one."""
    return bool(part.model_fields_set) and not {"id", "structure"} & part.model_fields_set


class CombatantSpec(coercion.InputModel):
    """A stat block, a full character, a mix of both, or a reference."""

    removable = (
        *("weapon", "off_hand", "shield", "ranged", "weapons", "grip", "armour", "load", "ward"),
        *("casting", "regeneration", "tactics", "situations", "statuses", "notes", *GIVEN),
    )

    name: Label | None = None
    count: Annotated[int, Field(ge=1, le=MAX_COMBATANTS), BeforeValidator(coercion.whole)] = 1
    file: Text | None = None
    link: Text | None = None
    roster: Text | None = None
    stock: Text | None = None
    notes: Text | None = None
    npc: Truth | None = None
    hidden: Truth = False
    from_app: Truth = False
    level: Annotated[Level, Field(ge=1)] | None = None
    size: Annotated[Positive, Field(le=7)] | None = None
    attributes: Annotated[dict[Annotated[str, ref("attribute")], Score], Scored] = {}
    skills: Annotated[dict[Annotated[str, ref("skill")], Level], Scored] = {}
    hm: HmSpec | None = None
    feats: Annotated[dict[Annotated[str, ref("feat")], FeatRanks], Ranked] = {}
    other: Annotated[dict[Text, Whole], Ranked] = {}
    initiative: Whole | None = None
    attack: Whole | None = None
    defence: Whole | None = None
    aim: Whole | None = None
    damage: Bonus | None = None
    attacks: Annotated[Positive, Field(le=20)] | None = None
    hp: Positive | None = None
    movement: Count | None = None
    manoeuvre_base: Count | None = None
    manoeuvre_points: Count | None = None
    weapon: WeaponSpec | None = None
    off_hand: WeaponSpec | None = None
    shield: Annotated[str, ref("shield")] | None = None
    ranged: RangedSpec | None = None
    weapons: list[WeaponSpec] = []
    grip: (
        Annotated[Grip, BeforeValidator(coercion.word(Message("grip"), get_args(Grip)))] | None
    ) = None
    armour: ArmourSpec | None = None
    load: Count | None = None
    casting: CastingSpec | None = None
    undead: Truth = False
    regeneration: RegenerationSpec | None = None
    wounds: Count = 0
    stun: Count = 0
    wear: Count = 0
    points_spent: Count = 0
    tactics: Annotated[dict[Annotated[str, ref("tactic")], Rank], Ranked] = {}
    situations: Circumstances = {}
    statuses: Circumstances = {}
    target: Label = "spread"
    ward: Label | None = None
    reroll_at: Count = 0

    def under(self, changes: "CombatantSpec") -> Self:
        """This combatant with what `changes` says. Attributes, skills and feats merge."""
        update: dict[str, Any] = {}
        for key in changes.model_fields_set & CombatantSpec.model_fields.keys():
            old, new = getattr(self, key), getattr(changes, key)
            if key in ("attributes", "skills", "feats", "other"):
                new = old | new
            elif key in ("hm", "armour", "weapon") and old and new and _is_partial(new):
                new = old.model_copy(update={k: getattr(new, k) for k in new.model_fields_set})
            update[key] = new
        if "weapons" not in update:
            # What is taken away is not left among the carried weapons either.
            gone = {
                getattr(getattr(self, k), "id", getattr(self, k))
                for k in _HANDS
                if update.get(k, k) is None
            }
            update["weapons"] = [
                weapon for weapon in self.weapons if weapon.id not in gone - {None}
            ]
        return self.model_copy(update=update)


class CharacterFile(CombatantSpec):
    version: coercion.Version = coercion.VERSION
    edition: Text | None = None
