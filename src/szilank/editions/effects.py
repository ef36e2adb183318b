"""What a feat, tactic, situation or weapon can do: effects on figures, and triggers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeVar

from annotated_types import Interval, MinLen

from szilank.editions.vocabulary import Attribute, DamageType, Flag, Stat

Whole = Annotated[int, Interval(ge=-9999, le=9999)]
Natural = Annotated[int, Interval(ge=0)]
Count = Annotated[int, Interval(ge=0, le=9999)]
Positive = Annotated[int, Interval(ge=1, le=9999)]
Sides = Annotated[int, Interval(ge=1, le=100)]
Number = Annotated[float, Interval(ge=-9999, le=9999)]
# One figure, or one for each rank; null leaves that rank without the effect.
Amount = Number | Annotated[tuple[Number | None, ...], MinLen(1)]
T = TypeVar("T")


class Strict:
    """Rule data refuses keys that it does not know."""

    __slots__ = ()
    __pydantic_config__ = {"extra": "forbid"}


@dataclass(frozen=True, slots=True)
class Span(Strict):
    at_least: Number | None = None
    at_most: Number | None = None


# A number means "at least"; a word, or a list of them, means "one of".
Test = bool | Number | str | tuple[str | int, ...] | Span
Condition = Mapping[str, Test]


def passes(value: object, test: Test) -> bool:
    if value is None:
        return False
    if isinstance(test, bool):
        return bool(value) == test
    if isinstance(test, str):
        return value == test
    if isinstance(test, tuple):
        return value in test
    if not isinstance(value, int | float):
        return False
    if isinstance(test, Span):
        low, high = test.at_least, test.at_most
        return (low is None or value >= low) and (high is None or value <= high)
    return value >= test


def by_rank(figures: tuple[T, ...], rank: int) -> T:
    """The last figure also holds for every higher rank."""
    return figures[min(max(rank, 1), len(figures)) - 1]


def at_rank(figure: T | tuple[T, ...], rank: int) -> T:
    return by_rank(figure, rank) if isinstance(figure, tuple) else figure


Operation = Literal["set", "add", "times", "at_least", "at_most"]
OPERATIONS: tuple[Operation, ...] = ("set", "add", "times", "at_least", "at_most")


@dataclass(frozen=True, slots=True)
class Effect(Strict):
    """Changes stats or raises flags while all of `when` holds and none of `unless` does."""

    stat: Stat | tuple[Stat, ...] = ()
    flag: Flag | tuple[Flag, ...] = ()
    set: Amount | None = None
    add: Amount | None = None
    times: Amount | None = None
    at_least: Amount | None = None
    at_most: Amount | None = None
    per: str | None = None
    round: Literal["down", "up"] = "down"
    whose: Literal["own", "foe"] = "own"
    when: Condition = field(default_factory=dict)
    unless: Condition = field(default_factory=dict)

    @property
    def targets(self) -> tuple[Stat | Flag, ...]:
        stats = (self.stat,) if isinstance(self.stat, str) else self.stat
        return (*stats, *((self.flag,) if isinstance(self.flag, str) else self.flag))

    @property
    def reads(self) -> tuple[str, ...]:
        return (*self.when, *self.unless, *((self.per,) if self.per else ()))


@dataclass(frozen=True, slots=True)
class Outcome(Strict):
    """One thing that happens to the holder or to their foe."""

    to: Literal["self", "foe"] = "foe"
    impose: str | None = None
    rank: Positive = 1
    rounds: Positive | None = None
    one_attack: bool = False
    lift: str | None = None
    blow: Literal["weapon", "bare"] | None = None  # a damage roll as after a hit
    hazard: Whole | None = None  # the damage die + this, with no attacker
    damage_type: DamageType = "energy"
    hp: Count = 0
    defence: Count = 0
    fatigue_columns: Count = 0
    shield_share: Number = 0  # of the rolled SP, off the shield's VÉ
    state: Literal["unconscious", "dead"] | None = None
    disarm: bool = False
    breaks: bool = False  # the weapon that `disarm` takes cannot be picked up
    gets_past: bool = False  # the holder ends up behind the foe's line
    when: Condition = field(default_factory=dict)
    unless: Condition = field(default_factory=dict)
    harm_share: Number = 0  # only if the blow cost this share of the victim's ÉP
    harm_round: Literal["down", "up"] = "up"
    otherwise: bool = False  # only if the outcome before this one did not happen


@dataclass(frozen=True, slots=True)
class TriggerCheck(Strict):
    """A skill check that a trigger asks for. Without a skill it uses the style in hand."""

    attribute: Attribute
    target: Whole
    skill: str | None = None
    per_opponent: Whole = 0
    who: Literal["self", "foe"] = "self"


@dataclass(frozen=True, slots=True)
class Trigger(Strict):
    """Outcomes at a set moment, perhaps hanging on a die or a check."""

    at: Literal[
        "imposed", "round-start", "round-end", "attack", "hit", "wound", "hurt", "manoeuvre"
    ]
    when: Condition = field(default_factory=dict)
    unless: Condition = field(default_factory=dict)
    every: Positive = 1
    chance: tuple[Count, Sides] | None = None  # [2, 6] is 1-2 on a k6
    check: TriggerCheck | None = None
    then: tuple[Outcome, ...] = ()
    failing: tuple[Outcome, ...] = ()

    @property
    def reads(self) -> tuple[str, ...]:
        outcomes = (fact for o in (*self.then, *self.failing) for fact in (*o.when, *o.unless))
        return (*self.when, *self.unless, *outcomes)
