"""What a character takes from one fight to the next, and how they rest in between."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from szilank.annotations import Lasting, OnSheet, annotated
from szilank.characters import tactics
from szilank.characters.character import Stance
from szilank.characters.stance_changes import new_effect
from szilank.dice import TypedDice
from szilank.editions.catalogue import Circumstance, Entry
from szilank.editions.ruleset import Ruleset
from szilank.errors import Message
from szilank.fight import formations, harm
from szilank.fight.commands import Heal, Rest
from szilank.fight.state import Combatant, Fight
from szilank.fight.step import Step, is_legal, perform
from szilank.frozen import replace
from szilank.replay.routines import Group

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
    who = out_of_fight(rules, within_ranks(rules, who)[0])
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
    if is_legal(replace(step.fight, phase="over"), rest):
        perform(rest, step)
        perform(Heal(rest.target, wake=True), step)
        formations.count_members(step)


def rested(
    rules: Ruleset,
    party: list[Combatant],
    hours: int = 0,
    *,
    in_bed: bool = False,
    new_adventure: bool = False,
) -> list[Combatant]:
    def one(who: Combatant) -> Combatant:
        step = Step(Fight(rules=rules, combatants={who.name: who}), TypedDice())
        take_rest(step, Rest(who.name, hours, in_bed, medicine, new_adventure=new_adventure))
        return out_of_fight(rules, step[who.name])

    medicine = best_medicine(rules, Group(party))
    return [one(out_of_fight(rules, who)) for who in party]


def lowered_rank(entry: Entry) -> Message:
    return Message("{name} now has {n} ranks, so it plays at that.", name=entry.name, n=entry.ranks)


def within_ranks(rules: Ruleset, who: Combatant) -> tuple[Combatant, list[Message]]:
    """With each rank that is too high for these rules at the highest, and a notice for it."""
    notices: list[Message] = []

    def rank(key: str, held: int) -> int:
        if (entry := rules.entry(key)) is None or held <= entry.ranks:
            return held
        notices.append(lowered_rank(entry))
        return entry.ranks

    def ranks(family: str, held: Mapping[str, int]) -> dict[str, int]:
        return {id_: rank(f"{family}.{id_}", n) for id_, n in held.items()}

    entries = (
        replace(o, tactics=o.tactics and ranks("tactic", o.tactics)) for o in who.orders.entries
    )
    effects = (replace(e, rank=rank(e.key, e.rank)) for e in who.stance.effects)
    lowered = replace(
        who,
        character=replace(who.character, feats=ranks("feat", who.character.feats)),
        orders=replace(
            who.orders, tactics=ranks("tactic", who.orders.tactics), entries=(*entries,)
        ),
        stance=replace(who.stance, effects=(*effects,)),
    )
    return lowered if notices else who, notices
