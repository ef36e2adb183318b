"""The commands that the game master gives."""

from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Interval, MaxLen, MinLen

from szilank.editions.effects import Count, Positive, Strict, Whole
from szilank.editions.vocabulary import Attribute, DamageType, Stat
from szilank.fight.commands.acts import Metres
from szilank.fight.state import Combatant


@dataclass(frozen=True, slots=True)
class RollInitiative(Strict):
    """Begin a round."""

    command: Literal["roll-initiative"] = "roll-initiative"


@dataclass(frozen=True, slots=True)
class Ruling(Strict):
    """A command that the game master gives about one combatant, at any time."""

    target: str


@dataclass(frozen=True, slots=True)
class Hurt(Ruling):
    """Take away ÉP, stun boxes or VÉ, or deal `sp` against armour as a blow would."""

    hp: Count = 0
    stun: Count = 0
    defence: Count = 0
    command: Literal["hurt"] = "hurt"
    sp: Count = 0
    damage_type: DamageType = "slashing"


@dataclass(frozen=True, slots=True)
class Expose(Ruling):
    """A damage roll from a fall, an accident or fire. A fall's `bonus` is its metres."""

    hazard: str
    bonus: Whole = 0
    command: Literal["expose"] = "expose"
    modifier: Whole = 0  # what the ground and their armour add to the difficulty of landing well


@dataclass(frozen=True, slots=True)
class Heal(Ruling):
    """Clear wounds or stun, stabilise the dying, or wake the unconscious."""

    hp: Count = 0
    stun: Count = 0
    stabilise: bool = False
    wake: bool = False
    command: Literal["heal"] = "heal"


@dataclass(frozen=True, slots=True)
class SetDefence(Ruling):
    """Set the current VÉ."""

    defence: Count
    command: Literal["set-defence"] = "set-defence"


@dataclass(frozen=True, slots=True)
class SetInitiative(Ruling):
    """Set the initiative total of this round."""

    total: Whole
    command: Literal["set-initiative"] = "set-initiative"


@dataclass(frozen=True, slots=True)
class Impose(Ruling):
    """Add a situation or status. It lasts `rounds` round ends, or turns of `turn_of`."""

    key: str
    rank: Positive = 1
    rounds: Positive | None = None
    turn_of: str | None = None
    other: str | None = None
    command: Literal["impose"] = "impose"


@dataclass(frozen=True, slots=True)
class Modify(Ruling):
    """Add `amount` to a stat, under the key `gm.` and the label."""

    stat: Stat
    amount: Whole
    label: Annotated[str, MaxLen(60)] = ""
    rounds: Positive | None = None
    turn_of: str | None = None
    command: Literal["modify"] = "modify"


@dataclass(frozen=True, slots=True)
class Lift(Ruling):
    """End a situation, a status or a modifier."""

    key: str
    command: Literal["lift"] = "lift"


@dataclass(frozen=True, slots=True)
class Check(Ruling):
    """A check that costs no Action. With `against` it is opposed.

    A share of the `related` skill stands in if that is higher. `feat_rank` is the rank of a feat
    that extends the skill, with 0 for one that is missing. `easier` rolls must succeed too.
    """

    attribute: Attribute
    skill: str | None = None
    difficulty: Whole = 0
    advantage: Whole = 0
    modifier: Whole = 0
    risk: Count = 0
    against: str | None = None
    command: Literal["check"] = "check"
    related: str | None = None
    feat_rank: Count | None = None
    easier: Count = 0
    poison: bool = False


@dataclass(frozen=True, slots=True)
class Hide(Ruling):
    """Hide someone from the players, or reveal them.

    With `renumber`, one of a numbered group swaps numbers so that the players see no gap.
    """

    hidden: bool = True
    command: Literal["hide"] = "hide"
    renumber: bool = False


@dataclass(frozen=True, slots=True)
class Remove(Ruling):
    """Take someone out of the fight altogether."""

    command: Literal["remove"] = "remove"


@dataclass(frozen=True, slots=True)
class Edit(Ruling):
    """Put `combatant` in the target's place. `szilank.edit` makes one from a file's keys."""

    combatant: Combatant
    command: Literal["edit"] = "edit"


@dataclass(frozen=True, slots=True)
class Rest(Ruling):
    """A round of rest gives back wear. With `hours`, wounds heal and manoeuvre points return."""

    hours: Count = 0
    in_bed: bool = False
    medicine: Count = 0
    command: Literal["rest"] = "rest"
    new_adventure: bool = False  # which gives them their Szilánk point


@dataclass(frozen=True, slots=True)
class Place(Ruling):
    """Put someone at a place on the line. Nobody gets a parting blow."""

    metres: Annotated[float, Interval(ge=-9999, le=9999)]
    command: Literal["place"] = "place"


@dataclass(frozen=True, slots=True)
class FormUp(Strict):
    """Between rounds, `members` become one combatant called `name`."""

    name: Annotated[str, MinLen(1), MaxLen(100)]
    members: tuple[str, ...]
    command: Literal["form-up"] = "form-up"


@dataclass(frozen=True, slots=True)
class BreakUp(Ruling):
    """Between rounds, a formation becomes its members again."""

    command: Literal["break-up"] = "break-up"


@dataclass(frozen=True, slots=True)
class Join(Strict):
    """Newcomers. One whose name has been used in this fight gets the next free number."""

    combatants: Annotated[tuple[Combatant, ...], MinLen(1)]
    command: Literal["join"] = "join"


@dataclass(frozen=True, slots=True)
class SetDistance(Strict):
    """Put the sides this far apart."""

    metres: Metres
    command: Literal["set-distance"] = "set-distance"


@dataclass(frozen=True, slots=True)
class Several(Strict):
    """Rulings on different combatants, as one step."""

    rulings: Annotated[
        tuple[Hurt | Expose | Heal | Impose | Modify | Check | Hide | Remove | Rest | Place, ...],
        MinLen(1),
    ]
    command: Literal["several"] = "several"
