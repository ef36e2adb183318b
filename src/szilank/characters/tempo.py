"""How a stance changes as a round goes on. The fast simulator enumerates these too."""

from dataclasses import replace

from szilank.characters.character import FirstBlow, Mark, Stance, Tempo
from szilank.editions.catalogue import Circumstance, Tactic
from szilank.editions.effects import at_rank
from szilank.editions.ruleset import Ruleset


def new_mark(rules: Ruleset, key: str, rank: int = 1, other: str | None = None) -> Mark:
    """A mark with the duration that its entry gives it."""
    rounds: int | None = at_rank(rules.circumstance(key).rounds, rank)
    return Mark(key, rank, other, rounds)


def is_charge(rules: Ruleset, key: str) -> bool:
    entry = rules.entry(key)
    return isinstance(entry, Tactic) and entry.run_up > 0


def charge_of(rules: Ruleset, stance: Stance) -> Mark | None:
    return next((mark for mark in stance.marks if is_charge(rules, mark.key)), None)


def after_attack(rules: Ruleset, stance: Stance, result: FirstBlow, shot: bool = False) -> Stance:
    def spent(mark: Mark) -> bool:
        entry = rules.entry(mark.key)
        until = entry.until if isinstance(entry, Circumstance) else None
        return mark.one_attack or until == "attack" or (shot and until == "shot")

    if ended := [mark.key for mark in stance.marks if spent(mark)]:
        stance = stance.without(*ended)
    if stance.tempo.first_blow != "none":
        return stance
    return replace(stance, tempo=replace(stance.tempo, first_blow=result))


def after_defence(stance: Stance, attacker: str, wounded: bool) -> Stance:
    tempo = stance.tempo
    aimed_at = any(m.family == "tactic" and m.other in (None, attacker) for m in stance.marks)
    after = replace(
        tempo, faced=True, hurt=tempo.hurt or wounded, answered=tempo.answered or aimed_at
    )
    return stance if after == tempo else replace(stance, tempo=after)


def count_down(marks: tuple[Mark, ...], turn_of: str | None) -> tuple[Mark, ...]:
    """The marks left after one turn of `turn_of` begins or, without one, after a round ends."""
    ticked = (
        replace(mark, rounds=mark.rounds - 1) if mark.rounds and mark.turn_of == turn_of else mark
        for mark in marks
    )
    return tuple(mark for mark in ticked if mark.rounds != 0)


def after_round(rules: Ruleset, stance: Stance) -> Stance:
    marks = tuple(m for m in count_down(stance.marks, None) if not is_charge(rules, m.key))
    return replace(stance, marks=marks, tempo=Tempo(), drawing=None)
