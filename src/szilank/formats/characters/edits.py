"""Changes a combatant by the keys of an encounter file, and leaves the rest of them as it is."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from szilank.annotations import FileKey, OnSheet, values_of
from szilank.characters.attack_terms import body_of
from szilank.characters.character import Stance
from szilank.characters.stats import stats_of
from szilank.editions.ruleset import Ruleset
from szilank.errors import Fault, InputError, Message
from szilank.fight.acts.weapons import with_arms_of
from szilank.fight.state import TARGETING, Combatant
from szilank.formats.characters.build_combatant import CombatantBuilder, Description
from szilank.formats.characters.describe import describe
from szilank.formats.characters.spec import CombatantSpec
from szilank.formats.reading import coercion
from szilank.formats.reading.coercion import Label
from szilank.formats.reading.input_file import Document
from szilank.formats.reading.keys import key_among
from szilank.formats.references import REFERENCES
from szilank.rules import recovery
from szilank.rules.wounds import Health


class EditSpec(CombatantSpec):
    side: Label | None = None


@dataclass(frozen=True, slots=True)
class Built:
    combatant: Combatant
    notices: tuple[Fault, ...]


def _read(rules: Ruleset, data: Any) -> EditSpec:
    return coercion.read(EditSpec, data, Document("", data), rules=rules)


def _built(rules: Ruleset, spec: EditSpec, data: Any, side: str, npc: bool) -> Built:
    spec = spec.model_copy(update={"target": key_among(spec.target, TARGETING) or spec.target})
    builder = CombatantBuilder(rules, Description(spec, Document("", data)))
    return Built(builder.combatant(spec.side or side, npc), tuple(builder.notices))


def new_combatant(rules: Ruleset, data: Any, side: str = "", *, npc: bool = False) -> Built:
    return _built(rules, _read(rules, data), data, side, npc)


def with_changes(rules: Ruleset, who: Combatant, changes: Mapping[str, Any]) -> Built:
    """As with keys beside a reference, attributes, skills and feats merge, and null takes away."""
    data, old = dict(changes), _read(rules, describe(rules, who))
    asked = _read(rules, data)
    for key in asked.model_fields_set & {"count", "formation", *REFERENCES}:
        message = Message('"{text}" cannot be used here.', text=key)
        raise InputError(Document("", data).fault([key], message))
    new = old.under(asked).model_copy(update={"side": asked.side})
    return _merged(rules, who, old, new, data)


def with_keys_replaced(rules: Ruleset, who: Combatant, keys: Mapping[str, Any]) -> Built:
    """Each of `keys` takes the place of the old one whole, and null gives it its default."""
    before = describe(rules, who)
    data = {key: value for key, value in (before | dict(keys)).items() if value is not None}
    return _merged(rules, who, _read(rules, before), _read(rules, data), data)


def _merged(rules: Ruleset, who: Combatant, old: EditSpec, new: EditSpec, data: Any) -> Built:
    """A fight knows more than the keys can say, so only what differs is taken."""

    def differs(*keys: str) -> bool:
        return any(getattr(old, key) != getattr(new, key) for key in keys)

    held_differs = differs("situations", "statuses", "undead", "ward", "mounted")
    unhurt: dict[str, Any] = {"wounds": 0, "stun": 0}
    if not held_differs:
        unhurt |= {"situations": {}, "statuses": {}, "ward": None}
    built = _built(rules, new.model_copy(update=unhurt), data, who.side, who.character.npc)
    fresh, stance = built.combatant, who.stance
    if held_differs:
        stance = _with_effects_of(stance, fresh.stance, "situation", "status")
    if differs("tactics"):
        stance = _with_effects_of(stance, fresh.stance, "tactic")
    sheet: dict[str, Any] = values_of(fresh, OnSheet) | {
        "character": replace(fresh.character, formation=who.character.formation),
        "members": who.members,
    }
    edited = replace(
        with_arms_of(replace(who, stance=stance), fresh.character),
        side=fresh.side,
        casts=fresh.casts,
        **sheet | values_of(fresh, FileKey),
    )
    health = replace(who.health, wear=new.wear)
    if differs("wounds", "stun"):
        health = _with_track(rules, replace(edited, health=health), new, Document("", data))
    return Built(replace(edited, health=health), built.notices)


def _with_effects_of(stance: Stance, other: Stance, *families: str) -> Stance:
    """One that stays at its rank keeps its duration."""
    wanted = (effect for effect in other.effects if effect.family in families)
    kept = [effect for effect in stance.effects if effect.family not in families]
    for effect in wanted:
        old = stance.effect(effect.key)
        same = old and old.rank == effect.rank and effect.other in (None, old.other)
        kept.append(old if old and same else effect)
    return replace(stance, effects=tuple(kept))


def _with_track(rules: Ruleset, who: Combatant, spec: EditSpec, document: Document) -> Health:
    """Fewer wounds give back the VÉ that they took, and take back a death."""
    body, health = body_of(stats_of(rules, who)), who.health
    if spec.wounds + spec.stun > body.boxes:
        message = Message("In a fight the wound track has {n} boxes.", n=body.boxes)
        raise InputError(document.fault(["wounds"], message))
    if (fewer := health.track.wounds - spec.wounds) > 0:
        health = recovery.heal(rules, body, replace(health, state="dying", fainted=False), fewer)
    return replace(health, track=replace(health.track, wounds=spec.wounds, stun=spec.stun))
