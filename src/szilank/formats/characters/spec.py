"""A combatant as a file describes one. Validation looks names up in the ruleset."""

import re
from typing import Annotated, Any, Self, get_args

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ModelWrapValidatorHandler,
    model_validator,
)

from szilank.editions.vocabulary import DAMAGE_TYPES, Grip
from szilank.errors import Message
from szilank.fight.state import MAX_COMBATANTS, Line
from szilank.formats.characters.declared_keys import DeclaredKeys
from szilank.formats.characters.spec_fields import (
    Circumstances,
    DamageTypeName,
    FeatRanks,
    Level,
    Rank,
    Ranked,
    Score,
    Scored,
    all_or_whole,
    fit_value,
    listed,
    ref,
)
from szilank.formats.characters.spec_orders import OrderSpec, SpellSpec
from szilank.formats.reading import coercion
from szilank.formats.reading.coercion import (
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
from szilank.formats.reading.keys import key_among

# The figures that a stat block may give outright.
GIVEN = (
    *("initiative", "attack", "defence", "aim", "damage", "attacks", "hp", "movement"),
    *("manoeuvre_base", "manoeuvre_points"),
)
WEAPON_FIGURES = ("blade", "penetration", "attack", "defence", "damage", "speed", "style")


class WeaponSpec(coercion.InputModel):
    """A weapon of the catalogue, by `id`, or one described here."""

    id: Annotated[str, ref("weapon")] | None = None
    name: Label | None = None
    quality: Score = 0
    magic: Count = 0
    poison: Count = 0
    trained: Truth | None = None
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

    @property
    def own_figures(self) -> dict[str, Any]:
        """Those that take the place of the catalogue's."""
        given = {key: v for key in WEAPON_FIGURES if (v := getattr(self, key)) is not None}
        return given | ({"types": (self.type,)} if self.type else {})


class RangedSpec(WeaponSpec):
    id: Annotated[str, ref("ranged")]


class ArmourSpec(coercion.InputModel):
    """A suit of the catalogue, by `structure`, or figures given outright."""

    structure: Annotated[str, ref("structure")] | None = None
    pieces: Annotated[list[Annotated[str, ref("piece")]], BeforeValidator(listed)] | None = None
    metal: Annotated[str, ref("metal")] | None = None
    quality: Score = 0
    workmanship: Annotated[str, ref("workmanship")] | None = None
    piece_workmanship: dict[Annotated[str, ref("piece")], Annotated[str, ref("workmanship")]] = {}
    fit: Annotated[int, Field(ge=0, le=99), BeforeValidator(fit_value)] = 0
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
        if isinstance(value, dict):
            by_piece = {
                k for k, v in value.items() if key_among(k, ["workmanship"]) and isinstance(v, dict)
            }
            return {"piece_workmanship" if k in by_piece else k: v for k, v in value.items()}
        if isinstance(value, list):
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
    defence: Annotated[int, Field(ge=0, le=9999), BeforeValidator(all_or_whole)] = 0


_NAMING = ("name", "count", "npc", "file", "link", "roster", "stock")  # a null takes none away


def _whole_if_it_is(level: float) -> float:
    return int(level) if level.is_integer() else level


def _is_partial(part: coercion.InputModel) -> bool:
    """Naming a weapon or a structure, or no armour at all, replaces the old one."""
    return bool(part.model_fields_set) and not {"id", "structure"} & part.model_fields_set


class CombatantSpec(DeclaredKeys):
    """A stat block, a full character, a mix of both, or a reference."""

    _nulls: frozenset[str] = frozenset()  # the keys that are to be taken away

    name: Label | None = None
    count: Annotated[int, Field(ge=1, le=MAX_COMBATANTS), BeforeValidator(coercion.whole)] = 1
    file: Text | None = None
    link: Text | None = None
    roster: Text | None = None
    stock: Text | None = None
    npc: Truth | None = None
    level: (
        Annotated[
            float,
            Field(ge=1, le=99),
            BeforeValidator(coercion.number),
            AfterValidator(_whole_if_it_is),
        ]
        | None
    ) = None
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
    casting: CastingSpec | None = None
    undead: Truth = False
    regeneration: RegenerationSpec | None = None
    wounds: Count = 0
    stun: Count = 0
    wear: Count = 0
    tactics: Annotated[dict[Annotated[str, ref("tactic")], Rank], Ranked] = {}
    situations: Circumstances = {}
    statuses: Circumstances = {}
    target: Label = "spread"
    ward: Label | None = None
    line: Annotated[Line, BeforeValidator(coercion.word(Message("line"), get_args(Line)))] = "front"
    formation: Label | None = None
    spells: Annotated[list[SpellSpec], Field(max_length=100)] = []
    orders: Annotated[list[OrderSpec], Field(max_length=100)] = []

    @model_validator(mode="wrap")
    @classmethod
    def _note_nulls(cls, value: Any, handler: ModelWrapValidatorHandler[Self]) -> Self:
        spec = handler(value)
        if isinstance(value, dict):
            keys = (key_among(k, CombatantSpec.model_fields) for k, v in value.items() if v is None)
            spec._nulls = frozenset(key for key in keys if key and key not in _NAMING)
        return spec

    def under(self, changes: "CombatantSpec") -> Self:
        """This combatant with what `changes` says. Attributes, skills and feats merge."""
        update = {key: CombatantSpec.model_fields[key].default for key in changes._nulls}
        for key in changes.model_fields_set & CombatantSpec.model_fields.keys():
            old, new = getattr(self, key), getattr(changes, key)
            if key in ("attributes", "skills", "feats", "other"):
                new = old | new
            elif key in ("hm", "armour", "weapon") and old and new and _is_partial(new):
                new = old.model_copy(update={k: getattr(new, k) for k in new.model_fields_set})
            update[key] = new
        swaps = {} if "weapons" in update else self._swaps(update)
        return self.model_copy(update=update | swaps)

    def _swaps(self, update: dict[str, Any]) -> dict[str, Any]:
        """Naming a weapon that they carry takes that one in hand, and puts the other away."""
        carried, swaps = list(self.weapons), dict[str, Any]()
        for hand in ("weapon", "off_hand", "ranged"):
            old, new = getattr(self, hand), update.get(hand)
            named = new and new.model_fields_set == {"id"} and not (old and old.id == new.id)
            if found := next(
                (each for each in carried if named and new and each.id == new.id), None
            ):
                carried.remove(found)
                carried += [old] if old and old.id and not old.own_figures else []
                swaps[hand] = found
        return swaps | {"weapons": carried}


class CharacterFile(CombatantSpec):
    version: coercion.Version = coercion.VERSION
    edition: Text | None = None
