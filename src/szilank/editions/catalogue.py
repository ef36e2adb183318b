"""The kinds of entry that an edition lists: feats, tactics, weapons, armour and the rest."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from annotated_types import Interval

from szilank.editions.effects import (
    Condition,
    Count,
    Effect,
    Number,
    Outcome,
    Positive,
    Strict,
    Trigger,
    Whole,
)
from szilank.editions.vocabulary import Attribute, DamageType
from szilank.names import Name

Blade = Annotated[float, Interval(ge=0, le=99)]
Ranks = Annotated[int, Interval(ge=1, le=99)]


@dataclass(frozen=True, slots=True, kw_only=True)
class Named(Strict):
    name: Name
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Skill(Named):
    physical: bool = False
    style: Literal["melee", "ranged"] | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry(Named):
    """Anything that acts on a fight through effects."""

    ranks: Ranks = 1
    former_ranks: Count = 0  # what it had before a correction, which files may still give
    effects: tuple[Effect, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    needs: Mapping[int, Condition] = field(default_factory=dict)  # from this rank on
    gm: bool = False  # the whole effect is left to the game master
    about: Name | None = None  # what it does and when to use it, in a sentence or two
    note: Name | None = None

    @property
    def reads(self) -> set[str]:
        """Every fact that its effects, triggers and needs ask about."""
        read = (*(e.reads for e in self.effects), *(t.reads for t in self.triggers))
        return {fact for each in (*self.needs.values(), *read) for fact in each}


@dataclass(frozen=True, slots=True, kw_only=True)
class Feat(Entry):
    per_weapon: bool = False
    shared: bool = False  # counts only as far as a standing ally has it too


@dataclass(frozen=True, slots=True, kw_only=True)
class Circumstance(Entry):
    """A situation or a status."""

    excludes: tuple[str, ...] = ()
    until: Literal["attack", "shot"] | None = None
    rounds: Positive | tuple[Positive | None, ...] | None = None
    lasting: bool = False  # stays with a character after the fight
    bond: bool = False  # is part of a hold between two, and ends with it
    mutual: bool = False  # the one that it is shared with is under it too
    action: Literal["begin", "end"] | None = None  # what its holder may spend the Action on
    ends_with_attack: bool = False  # ending it takes one attack, not the Action
    forces: tuple[Mapping[str, int], ...] = ()  # tactics, by rank
    permits: tuple[str, ...] = ()  # tactics that may join the forced ones, or replace them


@dataclass(frozen=True, slots=True, kw_only=True)
class Tactic(Circumstance):
    combines: tuple[str, ...] = ()
    switchable: bool = False  # may change from attack to attack
    run_up: Count = 0  # metres; a charge, which opens one round and is not kept
    once: bool = False  # in a fight
    ranged: bool = False  # needs a ranged weapon, and is judged with it


@dataclass(frozen=True, slots=True, kw_only=True)
class Weapon(Entry):
    """A melee weapon in one way of holding it, a shield or a ranged weapon."""

    style: str
    hands: Literal[1, 2] = 1
    attack: Whole = 0
    defence: Whole = 0
    damage: Whole = 0
    speed: Positive | None = None  # none: one attack a round
    blade: Blade = 1
    types: tuple[DamageType, ...] = ("slashing",)
    secondary: tuple[DamageType, ...] = ()
    secondary_damage: Whole | None = None
    penetration: Count = 0
    strength_limit: Whole | None = None
    traits: tuple[str, ...] = ()
    minimum: Mapping[Attribute, Whole] = field(default_factory=dict)
    base: str | None = None  # the weapon that this is another way of holding
    label: str | None = None  # its name without the grip
    untrained_as: str | None = None
    presumed_trained: bool = False  # unless a file says otherwise
    training: Mapping[str, Count] = field(default_factory=dict)
    aim: Whole = 0
    divisor: Positive | None = None  # only ranged weapons have one
    range: Count | None = None
    range_per_strength: Count = 0
    reload: Count = 0  # rounds
    magazine: Positive = 1

    @property
    def ranged(self) -> bool:
        return self.divisor is not None


@dataclass(frozen=True, slots=True, kw_only=True)
class Structure(Named):
    protection: Mapping[str, Whole]
    encumbrance: Count = 0
    armour_class: Literal["soft", "flexible", "rigid"] = "soft"
    heavy: bool = False
    quality_range: Count = 0
    price: float = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Metal(Named):
    protection: Whole = 0
    encumbrance: Whole = 0
    price: float = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Workmanship(Named):
    per_piece: Mapping[Literal["soft", "flexible", "rigid"], Number]
    price: float = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class NamedValue(Named):
    """A named number: a piece's coverage, a fit's MGT, a shot's multiplier."""

    value: Whole


@dataclass(frozen=True, slots=True, kw_only=True)
class Factor(NamedValue):
    """One row's choice among those that make a shot harder."""

    impossible: bool = False
    blind: bool = False  # a luck roll comes first
    only_critical: bool = False
    anyone: bool = False  # hits a random one of those in the melee
    strays: str | None = None  # a miss that reaches this choice's VÉ hits a bystander
    target: Condition = field(default_factory=dict)  # it is chosen by itself for such a target


@dataclass(frozen=True, slots=True, kw_only=True)
class Variant(NamedValue):
    """One way of making a manoeuvre; `value` is its difficulty."""

    requires: Condition = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class ManoeuvreEntry(Entry):
    """An unmet `needs` makes it harder; an unmet `requires` forbids it."""

    difficulty: Whole = 0
    phases: tuple[Literal["interrupt", "execution", "contest", "parting"], ...] = ()
    variants: Mapping[str, Variant] = field(default_factory=dict)
    requires: Condition = field(default_factory=dict)
    tactics: tuple[str, ...] | None = ()  # allowed besides the usual; null allows none at all
    grappling: bool = False
    against_all: bool = False
    overrides_at: Positive | None = None  # a contest won by this much beats the interrupt
    free_after_wound: bool = False
    meets_charge: bool = False  # it is made as the target charges in, before their blow
    outcomes: tuple[Outcome, ...] = ()

    @property
    def frees_from(self) -> tuple[str, ...]:
        """What its user gets rid of, unless it harms the foe too."""
        if any(o.to == "foe" and not o.lift and not o.when for o in self.outcomes):
            return ()
        return tuple(o.lift for o in self.outcomes if o.to == "self" and o.lift)
