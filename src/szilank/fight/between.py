"""What a character takes from one fight to the next."""

from dataclasses import replace

from szilank.characters.character import Stance
from szilank.characters.stance_changes import new_effect
from szilank.dice import TypedDice
from szilank.editions.catalogue import Circumstance
from szilank.editions.ruleset import Ruleset
from szilank.fight import engine
from szilank.fight.commands import Heal, Rest
from szilank.fight.state import Combatant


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
    return Combatant(
        id=who.id,
        character=who.character,
        stance=Stance(who.character.kit, (*effects, *mount), members=who.stance.members),
        health=who.health,
        side=who.side,
        orders=who.orders,
        points_spent=who.points_spent,
        casts=who.casts,
        szilank=who.szilank,
        szilank_rerolled=who.szilank_rerolled,
        members=who.members,
    )


def rested(rules: Ruleset, who: Combatant, hours: int = 0, *, in_bed: bool = False) -> Combatant:
    """They get their breath back and come round, and `hours` heal them. The dying get neither."""
    fight = engine.start(rules, [out_of_fight(rules, who)])
    if engine.why_not(fight, rest := Rest(who.name, hours, in_bed)) is None:
        for command in (rest, Heal(who.name, wake=True)):
            fight = engine.apply(fight, command, TypedDice())[0]
    return fight[who.name]
