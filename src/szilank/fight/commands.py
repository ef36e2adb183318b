"""Everything that a combatant or the game master can do, as plain data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from annotated_types import Interval, MaxLen, MinLen

from szilank.editions.effects import Count, Positive, Strict, Whole
from szilank.editions.vocabulary import Attribute, DamageType, Grip, Stat
from szilank.fight.state import Combatant

Metres = Annotated[float, Interval(ge=0, le=9999)]
Note = Annotated[str, MaxLen(500)]


@dataclass(frozen=True, slots=True)
class Act(Strict):
    """A command that one combatant gives."""

    actor: str


@dataclass(frozen=True, slots=True)
class Declare(Act):
    """Set tactics, before the roll. `target` is whom a charge is aimed at."""

    tactics: Mapping[str, int] = field(default_factory=dict)
    target: str | None = None
    casting: bool = False
    reroll: bool = False
    command: Literal["declare"] = "declare"


@dataclass(frozen=True, slots=True)
class Attack(Act):
    """One melee attack.

    A target whose total is equal strikes back at once, unless they are fighting someone else;
    `answered` overrides that.
    """

    target: str
    damage_type: DamageType | None = None
    using: Literal["weapon", "off-hand", "shield"] = "weapon"
    run_up: Metres | None = None
    waive: bool = False
    answered: bool | None = None
    command: Literal["attack"] = "attack"


@dataclass(frozen=True, slots=True)
class Shoot(Act):
    """One shot or throw. `factors` make it harder or easier, such as the target's size."""

    target: str
    metres: Metres | None = None
    factors: Mapping[str, str] = field(default_factory=dict)
    weapon: str | None = None
    at_shield: bool = False
    command: Literal["shoot"] = "shoot"


@dataclass(frozen=True, slots=True)
class Volley(Act):
    """`archers` join in, and spend their Action too."""

    targets: Annotated[tuple[str, ...], MinLen(1)]
    archers: tuple[str, ...] = ()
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

    target: str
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
    targets: tuple[str, ...] = ()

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

    target: str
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
    towards: str | None = None


@dataclass(frozen=True, slots=True)
class MoveAgain(Act):
    """Trade the Action for a second full movement, and go `metres` of what is left."""

    metres: Metres = 0
    direction: Literal["closer", "away", "aside"] = "closer"
    command: Literal["move-again"] = "move-again"
    towards: str | None = None


@dataclass(frozen=True, slots=True)
class Flee(Act):
    """Spend the Action on leaving the fight. Those who fight them strike a parting blow."""

    command: Literal["flee"] = "flee"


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
    """Spend the Action on picking up a weapon that was lost."""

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

    after: str | None = None
    command: Literal["delay"] = "delay"


@dataclass(frozen=True, slots=True)
class Pass(Act):
    """Give up what is left of the Action."""

    command: Literal["pass"] = "pass"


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


Command = (
    Declare
    | Attack
    | Shoot
    | Volley
    | Reload
    | Manoeuvre
    | Cast
    | UseSkill
    | Stabilise
    | Begin
    | Shed
    | Draw
    | Equip
    | Move
    | MoveAgain
    | Flee
    | Surrender
    | Ride
    | PickUp
    | SpendSzilank
    | FreeAct
    | Delay
    | Pass
    | RollInitiative
    | Hurt
    | Expose
    | Heal
    | SetDefence
    | SetInitiative
    | Impose
    | Modify
    | Lift
    | Check
    | Hide
    | Remove
    | Edit
    | Rest
    | Place
    | FormUp
    | BreakUp
    | Several
    | Join
    | SetDistance
)
