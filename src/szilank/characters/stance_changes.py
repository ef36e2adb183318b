"""How a stance changes as a round goes on. The fast simulator enumerates these too."""

from szilank.characters.character import ActiveEffect, FirstBlow, RoundHistory, Stance
from szilank.editions.catalogue import Circumstance, Tactic
from szilank.editions.effects import at_rank
from szilank.editions.ruleset import Ruleset
from szilank.frozen import replace
from szilank.replay.routines import routine

_NEW_ROUND = RoundHistory()


def new_effect(rules: Ruleset, key: str, rank: int = 1, other: str | None = None) -> ActiveEffect:
    """An effect with the duration that its entry gives it."""
    rounds: int | None = at_rank(rules.circumstance(key).rounds, rank)
    return ActiveEffect(key, rank, other, rounds)


def is_charge(rules: Ruleset, key: str) -> bool:
    entry = rules.entry(key)
    return isinstance(entry, Tactic) and entry.run_up > 0


@routine
def charge_of(rules: Ruleset, stance: Stance) -> ActiveEffect | None:
    for effect in stance.effects:
        if is_charge(rules, effect.key):
            return effect
    return None


def _is_spent(rules: Ruleset, effect: ActiveEffect, shot: bool) -> bool:
    entry = rules.entry(effect.key)
    until = entry.until if isinstance(entry, Circumstance) else None
    return effect.one_attack or until == "attack" or (shot and until == "shot")


@routine
def after_attack(rules: Ruleset, stance: Stance, result: FirstBlow, shot: bool = False) -> Stance:
    for effect in stance.effects:
        if _is_spent(rules, effect, shot):
            stance = stance.without(effect.key)
    if stance.history.first_blow != "none":
        return stance
    return replace(stance, history=replace(stance.history, first_blow=result))


@routine
def after_defence(stance: Stance, attacker: str, wounded: bool) -> Stance:
    history = stance.history
    aimed_at = bool(stance.effects) and any(
        m.family == "tactic" and m.other in (None, attacker) for m in stance.effects
    )
    if history.faced and (history.hurt or not wounded) and (history.answered or not aimed_at):
        return stance
    hurt, answered = history.hurt or wounded, history.answered or aimed_at
    return replace(stance, history=replace(history, faced=True, hurt=hurt, answered=answered))


def count_down(effects: tuple[ActiveEffect, ...], turn_of: str | None) -> tuple[ActiveEffect, ...]:
    """The effects left after one turn of `turn_of` begins or, without one, after a round ends."""
    ticked = (
        replace(effect, rounds=effect.rounds - 1)
        if effect.rounds and effect.turn_of == turn_of
        else effect
        for effect in effects
    )
    return tuple(effect for effect in ticked if effect.rounds != 0)


@routine
def after_round(rules: Ruleset, stance: Stance) -> Stance:
    effects = stance.effects and tuple(
        m for m in count_down(stance.effects, None) if not is_charge(rules, m.key)
    )
    return replace(stance, effects=effects, history=_NEW_ROUND, drawing=None)


def circumstance(rules: Ruleset, id_: str, rank: int = 1, other: str | None = None) -> ActiveEffect:
    """A situation or a status that somebody starts a fight with. Who lies prone means to."""
    key = f"situation.{id_}" if id_ in rules.situations else f"status.{id_}"
    return replace(new_effect(rules, key, rank, other), given=id_ == rules.roles.prone)
