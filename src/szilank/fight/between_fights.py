"""What a character takes from one fight to the next, and how they rest in between."""

from dataclasses import fields
from typing import Any

from szilank.annotations import Lasting, OnSheet, annotated
from szilank.characters import tactics
from szilank.characters.character import Stance
from szilank.characters.stance_changes import new_effect
from szilank.dice import TypedDice
from szilank.editions.catalogue import Circumstance
from szilank.editions.ruleset import Ruleset
from szilank.fight import engine, formations, harm
from szilank.fight.commands import Heal, Rest
from szilank.fight.state import Combatant, Fight
from szilank.fight.step import Step, perform
from szilank.frozen import replace
from szilank.routines import Group

_SHEET = ("id", "side", *annotated(Combatant, OnSheet))
_FORGOTTEN: dict[str, Any] = {
    field.name: field.default
    for field in fields(Combatant)
    if field.name not in ("stance", *_SHEET, *annotated(Combatant, Lasting))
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


def ready_to_fight(rules: Ruleset, who: Combatant) -> Combatant:
    """They enter with their standing tactics declared, as one from a file does."""
    who = out_of_fight(rules, who)
    wanted = tactics.legal_subset(rules, who, who.orders.tactics, tactics.TacticContext())
    return replace(who, stance=tactics.with_tactics(rules, who.stance, wanted))


def with_sheet_of(rules: Ruleset, who: Combatant, other: Combatant) -> Combatant:
    """`who` out of the fight, as hurt as they are, but with the sheet of `other`."""
    changed = replace(who, **{name: getattr(other, name) for name in _SHEET})
    return out_of_fight(rules, changed)


def fitted(rules: Ruleset, who: Combatant) -> Combatant:
    """With wounds that fit on their track, and in the state that these leave them in."""
    step = Step(Fight(rules=rules, combatants={who.name: who}), TypedDice())
    harm.follow_track(step, who.name)
    return step[who.name]


def best_medicine(rules: Ruleset, party: Group[Combatant]) -> int:
    """The level of the best healer, who looks after everybody. The dying look after nobody."""
    able = party.where_not("health.state", "dead").where_not("health.state", "dying")
    skill = rules.roles.medicine
    return able.fold(lambda best, who: max(best, who.character.skills.get(skill, 0)), 0)


def take_rest(step: Step, rest: Rest) -> None:
    """They get their breath back and come round, and the hours heal them. The dying get neither."""
    if engine.is_legal(replace(step.fight, phase="over"), rest):
        perform(rest, step)
        perform(Heal(rest.target, wake=True), step)
        formations.count_members(step)


def rested(
    rules: Ruleset, party: list[Combatant], hours: int = 0, *, in_bed: bool = False
) -> list[Combatant]:
    def one(who: Combatant) -> Combatant:
        step = Step(Fight(rules=rules, combatants={who.name: who}), TypedDice())
        take_rest(step, Rest(who.name, hours, in_bed, medicine))
        return out_of_fight(rules, step[who.name])

    medicine = best_medicine(rules, Group(party))
    return [one(out_of_fight(rules, who)) for who in party]
