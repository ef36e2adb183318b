"""The kinds of field that a combatant's description has. Names are looked up in the ruleset."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Annotated, Any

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
from szilank.editions.vocabulary import DAMAGE_TYPES, DamageType
from szilank.errors import Message
from szilank.formats.reading import coercion
from szilank.formats.reading.keys import key_among
from szilank.names import Index

KINDS: dict[str, tuple[Message, Callable[[Ruleset], Mapping[Any, Named]]]] = {
    "attribute": (Message("attribute"), lambda r: r.attributes),
    "skill": (Message("skill"), lambda r: r.skills),
    "style": (Message("skill"), lambda r: {i: s for i, s in r.skills.items() if s.style}),
    "feat": (Message("feat"), lambda r: r.feats),
    "tactic": (Message("tactic"), lambda r: r.tactics),
    "manoeuvre": (Message("manoeuvre"), lambda r: r.manoeuvres),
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


def listed(value: Any) -> Any:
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


def fit_value(value: object, info: ValidationInfo) -> object:
    assert isinstance(info.context, Ruleset)
    if isinstance(value, str) and coercion.as_number(value) is None:
        return info.context.armour.fits[resolve(info.context, "fit", value)].value
    return coercion.whole(value)


def all_or_whole(value: object) -> int:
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
