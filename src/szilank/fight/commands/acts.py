"""The commands that a combatant gives."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from annotated_types import Interval, MaxLen, MinLen

from szilank.annotations import HoldsNames
from szilank.editions.effects import Count, Strict, Whole
from szilank.editions.vocabulary import Attribute, DamageType, Grip
from szilank.frozen import quick

Metres = Annotated[float, Interval(ge=0, le=9999)]
Note = Annotated[str, MaxLen(500)]
Who = Annotated[str, HoldsNames()]
Somebody = Annotated[str | None, HoldsNames()]


@dataclass(frozen=True, slots=True)
class Act(Strict):
    """A command that one combatant gives."""

    actor: Who


@dataclass(frozen=True, slots=True)
class Declare(Act):
    """Set tactics, before the roll. `target` is whom a charge is aimed at."""

    tactics: Mapping[str, int] = field(default_factory=dict)
    target: Somebody = None
    casting: bool = False
    reroll: bool = False
    command: Literal["declare"] = "declare"


@quick
@dataclass(frozen=True, slots=True)
class Attack(Act):
    """One melee attack.

    A target whose total is equal strikes back at once, unless they are fighting someone else;
    `answered` overrides that.
    """

    target: Who
    damage_type: DamageType | None = None
    using: Literal["weapon", "off-hand", "shield"] = "weapon"
    run_up: Metres | None = None
    waive: bool = False
    answered: bool | None = None
    command: Literal["attack"] = "attack"


@dataclass(frozen=True, slots=True)
class Shoot(Act):
    """One shot or throw. `factors` make it harder or easier, such as the target's size."""

    target: Who
    metres: Metres | None = None
    factors: Mapping[str, str] = field(default_factory=dict)
    weapon: str | None = None
    at_shield: bool = False
    command: Literal["shoot"] = "shoot"


@dataclass(frozen=True, slots=True)
class Volley(Act):
    """`archers` join in, and spend their Action too."""

    targets: Annotated[tuple[str, ...], MinLen(1), HoldsNames()]
    archers: Annotated[tuple[str, ...], HoldsNames()] = ()
    metres: Metres | None = None
    command: Literal["volley"] = "volley"


@dataclass(frozen=True, slots=True)
class Reload(Act):
    """A round of reloading or, with help, all of it."""

    helped: bool = False
    command: Literal["reload"] = "reload"


@dataclass(frozen=True, slots=True)
class Manoeuvre(Act):
    """A manoeuvre, with the manoeuvre points that each of the two spends."""

    target: Who
    manoeuvre: str
    variant: str | None = None
    points: Count = 0
    target_points: Count = 0
    modifier: Whole = 0
    unopposed: bool = False
    command: Literal["manoeuvre"] = "manoeuvre"


@dataclass(frozen=True, slots=True)
class Cast(Act):
    """Cast one of their spells on `targets`. Without a spell, it only spends the Action."""

    note: Note = ""
    command: Literal["cast"] = "cast"
    spell: str | None = None
    targets: Annotated[tuple[str, ...], HoldsNames()] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "targets", tuple(self.targets))  # a list will do


@dataclass(frozen=True, slots=True)
class UseSkill(Act):
    """Spends the Action, with a check if it names an attribute."""

    skill: str | None = None
    attribute: Attribute | None = None
    difficulty: Whole = 9
    risk: Count = 0
    note: Note = ""
    command: Literal["use-skill"] = "use-skill"


@dataclass(frozen=True, slots=True)
class Stabilise(Act):
    """A Medicine check on someone who is dying."""

    target: Who
    command: Literal["stabilise"] = "stabilise"


@dataclass(frozen=True, slots=True)
class Begin(Act):
    """Spend the Action on taking something up, such as `tactic.aim` or `status.frenzy`."""

    key: str
    command: Literal["begin"] = "begin"


@dataclass(frozen=True, slots=True)
class Shed(Act):
    """Spend the Action on getting rid of something, such as `status.netted`."""

    key: str
    command: Literal["shed"] = "shed"


@dataclass(frozen=True, slots=True)
class Draw(Act):
    """Draw a carried weapon: a quick draw before the roll, or for an attack in the round."""

    weapon: str
    command: Literal["draw"] = "draw"


@dataclass(frozen=True, slots=True)
class Equip(Act):
    """Change weapon or grip between rounds."""

    weapon: str
    off_hand: str | None = None
    shield: str | None = None
    grip: Grip | None = None
    command: Literal["equip"] = "equip"


@dataclass(frozen=True, slots=True)
class Move(Act):
    """Move without spending the Action. Moving before one acts means acting last.

    `closer` goes to `towards`, or to the nearest enemy who is out of reach, and stops there.
    """

    metres: Metres
    direction: Literal["closer", "away", "aside"] = "closer"
    command: Literal["move"] = "move"
    towards: Somebody = None


@dataclass(frozen=True, slots=True)
class MoveAgain(Act):
    """Trade the Action for a second full movement, and go `metres` of what is left."""

    metres: Metres = 0
    direction: Literal["closer", "away", "aside"] = "closer"
    command: Literal["move-again"] = "move-again"
    towards: Somebody = None


@dataclass(frozen=True, slots=True)
class Flee(Act):
    """Spend the Action on leaving the fight: a roll to disengage, and then a chase.

    One who loses the chase takes an attack from behind, or else `turns_back` and fights on.
    """

    command: Literal["flee"] = "flee"
    pursued: bool = True
    turns_back: bool = False


@dataclass(frozen=True, slots=True)
class Surrender(Act):
    """Give up, and take no more part in the fight."""

    command: Literal["surrender"] = "surrender"


@dataclass(frozen=True, slots=True)
class Ride(Act):
    """Mount or dismount. Once the fight has begun, it takes the Action."""

    mounted: bool = True
    command: Literal["ride"] = "ride"


@dataclass(frozen=True, slots=True)
class PickUp(Act):
    """Spend the Action on picking up a weapon that lies where they stand."""

    weapon: str
    command: Literal["pick-up"] = "pick-up"


@dataclass(frozen=True, slots=True)
class SpendSzilank(Act):
    """Spend a Szilánk point, at any time.

    To reroll, apply this to the state before the roll, and then give the same command again.
    """

    on: Literal["healing", "reroll"] = "healing"
    command: Literal["spend-szilank"] = "spend-szilank"


@dataclass(frozen=True, slots=True)
class FreeAct(Act):
    """Something that costs nothing, such as a shout."""

    note: Note = ""
    command: Literal["free-act"] = "free-act"


@dataclass(frozen=True, slots=True)
class Delay(Act):
    """Drop to the place behind `after`, or to the last."""

    after: Somebody = None
    command: Literal["delay"] = "delay"


@dataclass(frozen=True, slots=True)
class Pass(Act):
    """Give up what is left of the Action."""

    command: Literal["pass"] = "pass"
