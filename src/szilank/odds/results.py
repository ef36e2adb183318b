"""What the odds commands return, and the statistics behind it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import sqrt
from typing import Literal

from szilank.errors import Message
from szilank.fight.commands import Command
from szilank.fight.state import Orders

Z = 1.959964  # 95 % intervals
LEAST_TO_TELL = 100  # fights, from which finding nothing better means something
Interval = tuple[float, float]
Engine = Literal["solver", "tables", "kernel", "ordinary"]


@dataclass(frozen=True, slots=True)
class Fate:
    falls: float
    hp_lost: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Odds:
    """`rounds` is the mean number of the last round. `notes` say why a slower method was used.

    Only a `certain` result may be shown as 0 % or 100 %.
    """

    method: Literal["exact", "simulated"]
    engine: Engine
    win: Mapping[str, float]
    draw: float
    rounds: float
    certain: bool = False
    fights: int = 0
    seed: int | None = None
    interval: Mapping[str, Interval] = field(default_factory=dict)
    combatants: Mapping[str, Fate] = field(default_factory=dict)
    attacks: int = 0
    seconds: float = field(default=0, compare=False)
    notes: tuple[Message, ...] = field(default=(), compare=False)

    @property
    def error(self) -> float:
        """Half of the widest interval."""
        return max(((high - low) / 2 for low, high in self.interval.values()), default=0)


@dataclass(frozen=True, slots=True)
class Comparison:
    """One variant's odds, and by how much each side's chance differs from the first variant's."""

    odds: Odds
    difference: Mapping[str, float]
    difference_interval: Mapping[str, Interval]


def wilson(wins: int, fights: int) -> Interval:
    middle, spread = wins + Z * Z / 2, Z * sqrt(wins * (fights - wins) / fights + Z * Z / 4)
    low, high = (middle - spread) / (fights + Z * Z), (middle + spread) / (fights + Z * Z)
    return low if wins else 0.0, high if wins < fights else 1.0


def paired(gained: int, lost: int, fights: int) -> Interval:
    """Agresti and Min's interval for a difference, from the fights that came out differently."""
    up, down, n = gained + 0.5, lost + 0.5, fights + 2
    spread = Z * sqrt(up + down - (up - down) ** 2 / n) / n
    return max(-1, (up - down) / n - spread), min(1, (up - down) / n + spread)


@dataclass(frozen=True, slots=True)
class Risk:
    """One hero's chance to fall and to die in a fight, and their mean ÉP after it."""

    name: str
    falls: float
    dies: float
    hp_left: float


@dataclass(frozen=True, slots=True)
class Danger:
    """The party's chance to win, and the chances that anybody of it falls or dies."""

    win: float
    anyone_falls: float
    anyone_dies: float


@dataclass(frozen=True, slots=True)
class DangerAtBest(Danger):
    """`orders` are the best that were found, by name, for those whose orders they change."""

    orders: Mapping[str, Orders]


@dataclass(frozen=True, slots=True)
class FightDanger(Danger):
    """An evening that ended earlier counts as lost. `rounds` is the mean of those that came."""

    title: str
    rounds: float
    party: tuple[Risk, ...]
    party_best: DangerAtBest | None = None
    enemies_best: DangerAtBest | None = None
    both_best: DangerAtBest | None = None


@dataclass(frozen=True, slots=True)
class Suggestion:
    """The best choice, against going on as declared, which wins with the chance `plain`.

    A choice is a `command`, or else `tactics` and a `target` that can be declared only later. If
    none is `better`, it is empty. `margin` is half the 95% interval of the gain.
    """

    name: str
    plain: float
    fights: int
    tried: int
    better: bool = False
    command: Command | None = None
    tactics: Mapping[str, int] | None = None
    target: str | None = None
    win: float = 0
    margin: float = 0

    @property
    def too_few(self) -> bool:
        """Whether more fights might well have found something."""
        return not self.better and self.fights < LEAST_TO_TELL and self.tried > 0
