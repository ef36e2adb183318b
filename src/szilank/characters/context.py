"""The circumstances that a figure is asked for in."""

from dataclasses import dataclass, replace
from typing import Literal

from szilank.editions.vocabulary import DamageType


@dataclass(frozen=True, slots=True)
class Surroundings:
    """What the rest of the fight means for one combatant."""

    opponents: int = 1  # those fighting them
    allies: int = 0  # others fighting their target
    down: bool = False
    for_ward: bool = False
    shared: tuple[tuple[str, int], ...] | None = None  # allies' best ranks of shared feats


@dataclass(frozen=True, slots=True, kw_only=True)
class StatContext:
    in_fight: bool = True  # false on the sheet
    fresh: bool = False  # what a figure given outright stands for
    surroundings: Surroundings = Surroundings()
    foe_surroundings: Surroundings = Surroundings()
    role: Literal["attacking", "defending"] | None = None
    free: bool = False  # an attack that uses up nothing
    cleaving: bool = False
    damage_type: DamageType | None = None
    second_hand: bool = False
    missile: str | None = None  # the weapon that is shot or thrown
    metres: float = 0
    under_attack: bool = False  # somebody is fighting the shooter hand to hand
    factors: tuple[tuple[str, str], ...] = ()
    manoeuvre: str | None = None
    variant: str | None = None
    checking: Literal["attribute", "skill"] | None = None
    attribute: str | None = None
    skill: str | None = None
    poison: bool = False
    column: int = 1
    round: int = 0  # this and the rest are known only to triggers
    die: int = 0
    harm: int = 0
    sp: int = 0

    def mirrored(self) -> "StatContext":
        """The same moment for the foe."""
        role: Literal["attacking", "defending"] | None = None
        if self.role:
            role = "defending" if self.role == "attacking" else "attacking"
        return replace(
            self, role=role, surroundings=self.foe_surroundings, foe_surroundings=self.surroundings
        )


SHEET = StatContext(in_fight=False)
FRESH = StatContext(in_fight=False, fresh=True)
FIGHT = StatContext()
