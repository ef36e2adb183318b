"""The circumstances that a figure is asked for in."""

from dataclasses import dataclass
from operator import attrgetter
from typing import Literal, Protocol

from szilank.editions.vocabulary import DamageType
from szilank.frozen import quick, replace


class Numbers(Protocol):
    """Few rules ask for these, so a fight counts them only when one does."""

    @property
    def opponents(self) -> int:
        """Those fighting them."""

    @property
    def allies(self) -> int:
        """Others fighting their target."""


@dataclass(frozen=True, slots=True)
class Counted:
    opponents: int = 1
    allies: int = 0


@quick
@dataclass(frozen=True, slots=True)
class Surroundings:
    """What the rest of the fight means for one combatant."""

    numbers: Numbers = Counted()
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
    die: int = 0  # this and the rest are known only to triggers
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


# These keep their values over many blows. The rest of a context passes, as the distance does.
SETTLED = (
    "in_fight",
    "fresh",
    "role",
    "free",
    "cleaving",
    "damage_type",
    "second_hand",
    "missile",
    "factors",
    "manoeuvre",
    "variant",
    "checking",
    "attribute",
    "skill",
    "poison",
)
settled_part = attrgetter(*SETTLED)
