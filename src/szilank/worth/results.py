"""What has been measured."""

from dataclasses import dataclass
from typing import Any

from szilank.errors import Message
from szilank.odds.results import Danger, Interval

KINDS = "feats", "weapons", "armour", "tactics", "attributes", "styles"
USUAL_LEVEL = 8


@dataclass(frozen=True, slots=True)
class Worth:
    """One rank in one scene. One that is not measured has only the `reason`.

    `gain` is in the chance to win, and `worth_kp` what the same gain costs in HM. `used` is the
    share of the fights that went differently. `even` is Blue's chance without it. `given` has the
    situations and the moves that both sides needed for it to come into play, as "status.blind".
    """

    kind: str
    id: str
    rank: int
    level: int
    scene: str | None = None
    gain: float | None = None
    interval: Interval | None = None
    worth_kp: float | None = None
    price_kp: int | None = None
    used: float = 0
    kp_interval: Interval | None = None
    even: float | None = None
    rounds: float | None = None
    fights: int = 0
    reason: Message | None = None
    given: tuple[str, ...] = ()

    @property
    def is_clear(self) -> bool:
        """Whether the gain can be told from nothing."""
        return self.interval is not None and not self.interval[0] <= 0 <= self.interval[1]

    @property
    def is_even(self) -> bool:
        """A gain near 0% or 100% says little."""
        return self.even is not None and 0.2 < self.even < 0.8


@dataclass(frozen=True, slots=True)
class Bargain:
    """Something that a character could buy. `buy` has the keys of their file that change."""

    kind: str
    id: str
    rank: int
    buy: dict[str, Any]
    price_kp: int
    gain: float
    interval: Interval


@dataclass(frozen=True, slots=True)
class BeforeAndAfter:
    """What a change of the rules does. Each pair is under the old rules, and under the new."""

    before: tuple[Worth, ...] = ()
    after: tuple[Worth, ...] = ()
    rounds: tuple[tuple[str, float, float], ...] = ()  # by scene
    dangers: tuple[tuple[str, Danger, Danger], ...] = ()  # by encounter

    @property
    def is_same(self) -> bool:
        pairs = (each[1:] for each in (*self.rounds, *self.dangers))
        return self.before == self.after and all(old == new for old, new in pairs)
