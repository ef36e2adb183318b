"""The decision record on initiative: who rolls, and in what order everybody acts."""

from collections.abc import Sequence
from dataclasses import dataclass

from szilank.dice import Dice, Die, roll
from szilank.editions.ruleset import InitiativeRules
from szilank.frozen import quick
from szilank.replay.routines import Group, group

NPCS = "NPC"


@quick
@dataclass(frozen=True, slots=True)
class Entrant:
    """One who needs an initiative die."""

    name: str
    side: str
    npc: bool = False
    advantage: int = 0
    kept: int | None = None  # an earlier die that stands, under `once`


@quick
@dataclass(frozen=True, slots=True)
class Placing:
    """One who has a place in the round."""

    name: str
    initiative: int  # KÉ
    die: int
    acts: int = 1
    tier: int = 0  # above 0 goes before everybody, below 0 after
    listed: int = 0
    delayed_to: int | None = None

    @property
    def total(self) -> int:
        return self.initiative + self.die


@quick
@dataclass(frozen=True, slots=True)
class Slot:
    """Someone's n-th act of the round, from 0. Those with the same `time` are tied."""

    name: str
    nth: int
    time: tuple[int, ...]
    rank: tuple[int, ...]  # breaks a tie

    @property
    def key(self) -> tuple[int, ...]:
        return (*self.time, *self.rank)


def shared_die(rules: InitiativeRules, entrant: Entrant) -> str | None:
    """The name of the roll that `entrant` shares. Advantage always means a roll of one's own."""
    if entrant.advantage:
        return None
    if rules.roll == "side":
        return entrant.side
    return NPCS if rules.roll == "shared-npc" and entrant.npc else None


def roll_die(rules: InitiativeRules, entrant: Entrant, dice: Dice) -> int:
    group = shared_die(rules, entrant)
    face = roll(dice, Die(rules.die, "initiative", group or entrant.name), entrant.advantage).kept
    if rules.roll == "shared-npc" and group:
        return min(rules.die, face + rules.npc_bonus)
    return face


def roll_dice(
    rules: InitiativeRules, entrants: Sequence[Entrant], dice: Dice, shared: dict[str, int]
) -> list[int]:
    """Each entrant's die, asked for in listed order. `shared` gathers the round's shared rolls."""
    faces = []
    for entrant in entrants:
        group = shared_die(rules, entrant)
        if rules.roll == "once" and entrant.kept is not None:
            faces.append(entrant.kept)
        elif group is None:
            faces.append(roll_die(rules, entrant, dice))
        else:
            if group not in shared:
                shared[group] = roll_die(rules, entrant, dice)
            faces.append(shared[group])
    return faces


def actions_bought(rules: InitiativeRules, total: int) -> int:
    return max(1, total // rules.action_points)


def slots(rules: InitiativeRules, place: Placing) -> list[Slot]:
    """Attacks go in passes, unless an option spreads them down from the total."""
    step = rules.chain_step or rules.action_points
    count = actions_bought(rules, place.total) if rules.action_points else max(1, place.acts)
    start = place.total if place.delayed_to is None else place.delayed_to
    # Those who delay to one place come after its holder, in the order of their own totals.
    behind = (0, 0) if place.delayed_to is None else (1, -place.total)
    return [
        Slot(
            place.name,
            nth,
            (0 if step else nth, -place.tier, nth * step - start, *behind),
            (-place.initiative, place.listed, nth),
        )
        for nth in range(count)
    ]


def in_order(slots: Group[Slot]) -> Group[Slot]:
    return slots.ranked(lambda slot: (slot.time, slot.rank))


def schedule(rules: InitiativeRules, places: Sequence[Placing]) -> Group[Slot]:
    every = group(places).fold(lambda found, place: found.plus(slots(rules, place)), Group[Slot]())
    return in_order(every)
