"""What a step did. Events carry figures, never sentences."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from szilank.characters.character import ActiveEffect
from szilank.dice import Roll
from szilank.frozen import quick
from szilank.rules.attack import Result
from szilank.rules.checks import CheckResult
from szilank.rules.damage import Damage
from szilank.rules.value import Value
from szilank.rules.wounds import State


@quick
@dataclass(frozen=True, slots=True)
class Rolled:
    """Someone's place in a round: their KÉ, their die and the sum of the two."""

    name: str
    total: int
    die: int
    initiative: Value
    tier: int = 0  # 1 for one who acts first whatever the total, and −1 for last


@dataclass(frozen=True, slots=True)
class RoundBegan:
    """Initiative was rolled. `order` starts with the first to act."""

    round: int
    order: tuple[Rolled, ...]
    event: Literal["round-began"] = "round-began"


@dataclass(frozen=True, slots=True)
class Declared:
    """The tactics that are now in force for someone."""

    actor: str
    tactics: Mapping[str, int]
    event: Literal["declared"] = "declared"


AttackKind = Literal["melee", "at-once", "free", "cleave", "execution", "shot", "parting"]
Stage = Literal["tried", "succeeded", "failed"]


@quick
@dataclass(frozen=True, slots=True)
class Attacked:
    """An attack roll. `attack` is TÉ, or CÉ for a shot; `nth` counts from 1."""

    actor: str
    target: str
    kind: AttackKind
    nth: int
    attack: Value
    defence: Value
    roll: Roll | None
    total: int
    result: Result
    wear: int
    metres: float = 0
    event: Literal["attacked"] = "attacked"


@quick
@dataclass(frozen=True, slots=True)
class Damaged:
    """A damage roll. `actor` is none for a hazard."""

    actor: str | None
    target: str
    damage: Damage
    event: Literal["damaged"] = "damaged"


@quick
@dataclass(frozen=True, slots=True)
class Wounded:
    """Boxes marked. `wounds` and `stun` are the totals afterwards, and `new_…` what it added."""

    target: str
    points: int
    defence_loss: int
    wounds: int
    stun: int
    columns: tuple[int, ...]
    event: Literal["wounded"] = "wounded"
    new_wounds: int | None = field(default=None, compare=False)
    new_stun: int = field(default=0, compare=False)


@dataclass(frozen=True, slots=True)
class SpellCast:
    """A spell was cast. What it does to each of its targets follows."""

    actor: str
    spell: str
    targets: tuple[str, ...]
    event: Literal["spell-cast"] = "spell-cast"


@dataclass(frozen=True, slots=True)
class Healed:
    """Boxes of wounds and of stun were cleared."""

    target: str
    hp: int
    stun: int
    event: Literal["healed"] = "healed"


@dataclass(frozen=True, slots=True)
class DefenceChanged:
    """VÉ was lost or regained, other than by an attack."""

    target: str
    amount: int
    cause: Literal["victory", "recovery", "rest", "toll", "wear", "shield", "ruling"]
    event: Literal["defence-changed"] = "defence-changed"


@quick
@dataclass(frozen=True, slots=True)
class Checked:
    """`what` is faint, dying, contest, luck, volley, magic, or a skill's or attribute's key."""

    actor: str
    what: str
    result: CheckResult
    against: str | None = None
    event: Literal["checked"] = "checked"


@dataclass(frozen=True, slots=True)
class StateChanged:
    """Someone fell, died, was stabilised or got up again."""

    target: str
    state: State | Literal["stable"]
    event: Literal["state-changed"] = "state-changed"


@dataclass(frozen=True, slots=True)
class Marked:
    """A situation, a status or a modifier began or ended."""

    target: str
    mark: ActiveEffect
    ended: bool = False
    event: Literal["marked"] = "marked"


@dataclass(frozen=True, slots=True)
class Manoeuvred:
    """A manoeuvre was tried, succeeded or failed."""

    actor: str
    target: str
    manoeuvre: str
    variant: str | None
    stage: Stage
    event: Literal["manoeuvred"] = "manoeuvred"


Deed = Literal[
    "moved",
    "moved-again",
    "free-act",
    "cast",
    "used-skill",
    "delayed",
    "passed",
    "reloaded",
    "drew",
    "drew-narrowly",
    "failed-to-draw",
    "equipped",
    "disarmed",
    "lost-attack",
    "lowered",
    "initiative-set",
    "joined",
    "left",
    "hidden",
    "revealed",
    "edited",
    "renamed",
    "readied",
    "picked-up",
    "fled",
    "surrendered",
    "mounted",
    "dismounted",
    "placed",
    "got-past",
    "formed-up",
    "broke-up",
    "members-left",
    "szilank-healing",
    "szilank-reroll",
    "szilank-renewed",
    "first-aid",
    "turned-back",
]


@quick
@dataclass(frozen=True, slots=True)
class Did:
    """Something with no roll to it. `detail` is a note, a weapon's id, a side or an old name."""

    actor: str
    deed: Deed
    figure: float = 0
    detail: str = ""
    event: Literal["did"] = "did"
    target: str | None = None


@dataclass(frozen=True, slots=True)
class DistanceSet:
    """The game master put the sides this far apart."""

    metres: float
    event: Literal["distance-set"] = "distance-set"


@dataclass(frozen=True, slots=True)
class FightEnded:
    """At most one side is left. `winner` is none for a draw."""

    winner: str | None
    rounds: int
    round_limit: bool = False
    event: Literal["fight-ended"] = "fight-ended"


Event = (
    RoundBegan
    | Declared
    | Attacked
    | Damaged
    | Wounded
    | SpellCast
    | Healed
    | DefenceChanged
    | Checked
    | StateChanged
    | Marked
    | Manoeuvred
    | Did
    | DistanceSet
    | FightEnded
)
