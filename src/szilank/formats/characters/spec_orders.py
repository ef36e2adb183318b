"""Spells and orders as a file describes them."""

from functools import lru_cache
from typing import Annotated, Any, Self, get_args

from pydantic import BeforeValidator, Field, PlainValidator, ValidationInfo, model_validator

from szilank.characters.character import Resistance, Spell
from szilank.editions.consistency import known_facts
from szilank.editions.effects import Span, Test
from szilank.editions.loader import index_of
from szilank.editions.ruleset import Ruleset
from szilank.editions.vocabulary import CHECK_FACTS, MOMENT_FACTS, ORDER_FACTS, Attribute
from szilank.errors import Message
from szilank.fight.state import MAX_COMBATANTS, OrderedAct
from szilank.formats.characters.spec_fields import DamageTypeName, Rank, Ranked, ref, resolve
from szilank.formats.reading import coercion
from szilank.formats.reading.coercion import (
    Bonus,
    CoercionError,
    Count,
    Label,
    Length,
    Positive,
    Truth,
    Whole,
)
from szilank.formats.reading.keys import SPELLINGS, key_among
from szilank.names import Index

ACTS = get_args(OrderedAct)


def _rules(info: ValidationInfo) -> Ruleset:
    assert isinstance(info.context, Ruleset)
    return info.context


def _effect_key(value: object, info: ValidationInfo) -> str:
    """`fear`, `Félelem` or `status.fear`. The editions differ on which family has which."""
    rules, typed = _rules(info), coercion.text(value)
    id_ = resolve(rules, "circumstance", typed.removeprefix("status.").removeprefix("situation."))
    return f"situation.{id_}" if id_ in rules.situations else f"status.{id_}"


class ResistSpec(coercion.InputModel):
    """An attribute and its target number, the strength of a poison, or magic resistance."""

    attribute: Annotated[Attribute, ref("attribute")] | None = None
    target: Whole | None = None
    poison: Whole | None = None
    magic: Truth = False

    @classmethod
    def expand(cls, value: Any) -> Any:
        return {"magic": True} if isinstance(value, str) and key_among(value, ["magic"]) else value

    @model_validator(mode="after")
    def _is_whole(self, info: ValidationInfo) -> Self:
        stated = self.attribute is not None, self.target is not None
        if self.magic and not _rules(info).checks.magic:
            raise CoercionError(Message("These rules have no magic resistance."))
        if self.magic and (any(stated) or self.poison is not None):
            raise CoercionError(Message("Magic resistance takes no attribute, target or poison."))
        if not self.magic and stated != (self.poison is None,) * 2:
            raise CoercionError(Message("Give an attribute and a target, or a poison's strength."))
        return self

    def resistance(self) -> Resistance:
        if self.poison is not None:
            return Resistance("toughness", self.poison, poison=True)
        return Resistance(self.attribute or "toughness", self.target or 0, magic=self.magic)


class SpellSpec(coercion.InputModel):
    name: Label
    damage: Bonus | None = None
    type: DamageTypeName = "energy"
    aimed: Truth = False
    aim: Whole = 0
    heal: Count = 0
    impose: Annotated[str, BeforeValidator(_effect_key)] | None = None
    rank: Positive = 1
    rounds: Positive | None = None
    resist: ResistSpec | None = None
    targets: Annotated[int, Field(ge=1, le=MAX_COMBATANTS), BeforeValidator(coercion.whole)] = 1
    range: Length | None = None
    uses: Count | None = None
    used: Count = 0

    @model_validator(mode="after")
    def _does_something(self, info: ValidationInfo) -> Self:
        if self.damage is None and not self.heal and not self.impose:
            raise CoercionError(Message("A spell needs damage, heal or impose."))
        entry = _rules(info).circumstance(self.impose) if self.impose else None
        if entry and self.rank > entry.ranks:
            message = Message("{name} has ranks 1 to {most}.", name=entry.name, most=entry.ranks)
            raise CoercionError(message)
        return self

    def spell(self) -> Spell:
        plain = self.model_dump(exclude={"type", "resist", "used"})
        return Spell(
            **plain, damage_type=self.type, resist=self.resist.resistance() if self.resist else None
        )


@lru_cache(maxsize=16)
def _facts(rules: Ruleset) -> Index:
    own = {*ORDER_FACTS, *(fact for fact in known_facts(rules) if not fact.startswith("foe."))}
    own -= {*MOMENT_FACTS, *CHECK_FACTS}  # no blow or check is going on when an order is read
    return Index({fact: SPELLINGS.get(fact, ()) for fact in sorted(own)})


def _fact(value: object, info: ValidationInfo) -> str:
    typed = coercion.text(value)
    first, _, rest = typed.partition(".")
    whose = key_among(first, ("foe", "ally")) if rest else None
    fact = coercion.named(Message("condition"), rest if whose else typed, _facts(_rules(info)))
    return f"{whose}.{fact}" if whose else fact


class _Bounds(coercion.InputModel):
    at_least: Annotated[float, BeforeValidator(coercion.number)] | None = None
    at_most: Annotated[float, BeforeValidator(coercion.number)] | None = None


def _test(value: Any) -> Test:
    if isinstance(value, dict):
        bounds = _Bounds.model_validate({k: str(v).removesuffix("%") for k, v in value.items()})
        if bounds.at_least is None and bounds.at_most is None:
            raise CoercionError(Message("Give at_least, at_most or both."))
        plain = bounds.at_least if bounds.at_most is None else None  # a number means at least
        return Span(bounds.at_least, bounds.at_most) if plain is None else plain
    if isinstance(value, list):
        return tuple(each if isinstance(each, int) else coercion.text(each) for each in value)
    if isinstance(value, bool):
        return value
    figure = coercion.as_number(word := coercion.text(value))
    return word if figure is None else figure


Condition = dict[Annotated[str, BeforeValidator(_fact)], Annotated[Test, PlainValidator(_test)]]


class OrderSpec(coercion.InputModel):
    tactics: Annotated[dict[Annotated[str, ref("tactic")], Rank], Ranked] | None = None
    manoeuvre: Annotated[str, ref("manoeuvre")] | None = None
    variant: Label | None = None
    cast: Label | None = None
    do: Annotated[OrderedAct, BeforeValidator(coercion.word(Message("act"), ACTS))] | None = None
    target: Label | None = None
    when: Condition = {}
    unless: Condition = {}

    @model_validator(mode="after")
    def _is_one_order(self, info: ValidationInfo) -> Self:
        acts = [key for key in ("manoeuvre", "cast", "do") if getattr(self, key)]
        if len(acts) > 1:
            raise CoercionError(
                Message("{one} does not go with {other}.", one=acts[0], other=acts[1])
            )
        if not acts and self.tactics is None and not self.target:
            raise CoercionError(Message("An order needs tactics, manoeuvre, cast or do."))
        for id_, rank in (self.tactics or {}).items():
            entry = _rules(info).tactics[id_]
            if not 1 <= rank <= max(entry.ranks, entry.former_ranks):
                message = Message(
                    "{name} has ranks 1 to {most}.", name=entry.name, most=entry.ranks
                )
                raise CoercionError(message)
        for fact, test in (*self.when.items(), *self.unless.items()):
            if isinstance(test, str) and fact.rpartition(".")[2] in (*ORDER_FACTS, "round"):
                raise CoercionError(Message('"{text}" is not a number.', text=test))
        if self.variant is None:
            return self
        variants = _rules(info).manoeuvres[self.manoeuvre].variants if self.manoeuvre else {}
        variant = coercion.named(Message("variant"), self.variant, index_of(variants))
        return self.model_copy(update={"variant": variant})
