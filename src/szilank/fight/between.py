"""What a character takes from one fight to the next."""

from dataclasses import fields
from typing import Any

from szilank.characters.character import Stance
from szilank.characters.stance_changes import new_effect
from szilank.dice import TypedDice
from szilank.editions.catalogue import Circumstance
from szilank.editions.ruleset import Ruleset
from szilank.fight import engine, formations
from szilank.fight.commands import Heal, Rest
from szilank.fight.state import Combatant
from szilank.fight.step import Step, perform
from szilank.frozen import replace

_LASTING = (
    "id",
    "character",
    "stance",
    "health",
    "side",
    "orders",
    "points_spent",
    "casts",
    "szilank",
    "szilank_rerolled",
    "members",
)
_FORGOTTEN: dict[str, Any] = {
    f.name: f.default for f in fields(Combatant) if f.name not in _LASTING
}


def is_lasting(rules: Ruleset, key: str) -> bool:
    entry = rules.entry(key)
    return isinstance(entry, Circumstance) and entry.lasting


def out_of_fight(rules: Ruleset, who: Combatant) -> Combatant:
    """Their sheet, orders, wounds and lasting statuses, with their own weapons back in hand."""
    effects = (
        replace(effect, other=None, turn_of=None)
        for effect in who.stance.effects
        if is_lasting(rules, effect.key) and not effect.rounds
    )
    mount = [new_effect(rules, f"situation.{rules.roles.mounted}")] if who.character.mounted else []
    stance = Stance(who.character.kit, (*effects, *mount), members=who.stance.members)
    return replace(who, stance=stance, **_FORGOTTEN)


def take_rest(step: Step, name: str, hours: int = 0, *, in_bed: bool = False) -> None:
    """They get their breath back and come round, and `hours` heal them. The dying get neither."""
    if engine.is_legal(replace(step.fight, phase="over"), rest := Rest(name, hours, in_bed)):
        perform(rest, step)
        perform(Heal(name, wake=True), step)
        formations.count_members(step)


def rested(rules: Ruleset, who: Combatant, hours: int = 0, *, in_bed: bool = False) -> Combatant:
    step = Step(engine.start(rules, [out_of_fight(rules, who)]), TypedDice())
    take_rest(step, who.name, hours, in_bed=in_bed)
    return step[who.name]
