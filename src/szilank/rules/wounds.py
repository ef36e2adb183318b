"""The wound track: columns, pain, stun, fainting and dying."""

from dataclasses import dataclass
from itertools import accumulate
from typing import Literal

from szilank.dice import Dice, Die
from szilank.editions.effects import Natural
from szilank.editions.ruleset import Ruleset, WoundRules
from szilank.frozen import quick, replace
from szilank.replay.routines import routine
from szilank.rules.checks import CheckResult, check
from szilank.rules.value import Value

State = Literal["fighting", "unconscious", "dying", "dead"]
Exit = Literal["fled", "surrendered", "coming"]  # why one who could fight is not in the fight
COLUMNS = 4


@dataclass(frozen=True, slots=True, order=True)
class Track:
    """The marked boxes. `tally` counts stun points towards a fist's next real wound."""

    wounds: Natural = 0
    stun: Natural = 0
    tally: Natural = 0

    @property
    def marked(self) -> int:
        return self.wounds + self.stun


@dataclass(frozen=True, slots=True)
class Health:
    """All that a fight has cost someone."""

    track: Track = Track()
    wear: Natural = 0  # VÉ that rest gives back
    wound_loss: Natural = 0  # VÉ that only healing gives back
    state: State = "fighting"
    fainted: bool = False  # out for the fight, even if a box clears
    stable: bool = False
    dying_rounds: Natural = 0
    scars: tuple[Natural, ...] = ()  # each wound that cost VÉ, oldest first


@dataclass(frozen=True, slots=True, kw_only=True)
class Body:
    """What decides how someone takes a wound."""

    hp: int
    extra: int = 0  # boxes added to S4
    toughness: int = 0
    pain_tolerance: int = 0
    faint_bonus: int = 0
    faint_advantage: int = 0
    softening: int = 0  # ÉP of a wound that turn into stun
    no_stun: bool = False
    no_faint: bool = False
    no_dying: bool = False  # destroyed at 0 ÉP

    @property
    def boxes(self) -> int:
        return self.hp + self.extra

    @property
    def columns(self) -> tuple[int, ...]:
        """Spare boxes go one each from S1 on."""
        size, spare = divmod(self.hp, COLUMNS)
        *first, last = (size + (n < spare) for n in range(COLUMNS))
        return (*first, last + self.extra)


@quick
@dataclass(frozen=True, slots=True)
class Harm:
    """Points of damage. With `real_every` they stun, and only every n-th is a wound."""

    points: int
    real_every: int = 0
    kills: bool = False
    only_stun: bool = False


@routine
def column_of(body: Body, track: Track) -> int:
    """1 to 4: the column that holds the last marked box."""
    return min(COLUMNS, 1 + sum(track.marked > end for end in accumulate(body.columns)))


def pain(rules: WoundRules, column: int, relief: int) -> int:
    """The TÉ penalty. A negative relief makes it worse, but only where there is one."""
    base = rules.pain[column - 1]
    return max(0, base - relief) if base else 0


def _wound(body: Body, track: Track, points: int) -> Track:
    """Real damage overwrites stun first."""
    stun = max(0, track.stun - points)
    return Track(min(body.boxes, track.wounds + points), stun, track.tally if stun else 0)


def add_stun(body: Body, track: Track, points: int, real: int = 0) -> Track:
    """Stun fills free boxes. Each point that does not fit, and `real` more, become wounds."""
    if body.no_stun:
        return _wound(body, track, real)
    fits = min(points, body.boxes - track.marked)
    turned = min(track.stun + fits, points - fits + real)
    stun = track.stun + fits - turned
    return Track(track.wounds + turned, stun, track.tally if stun else 0)


@routine
def mark(rules: Ruleset, body: Body, track: Track, harm: Harm) -> Track:
    points, every = harm.points, harm.real_every
    if harm.kills:
        return Track(body.boxes)
    if harm.only_stun:
        return add_stun(body, track, points)
    if every and rules.wounds.stun == "running":
        real, tally = divmod(track.tally + points, every)
        return add_stun(body, replace(track, tally=tally), points, real)
    real = points // every if every else points
    if real >= rules.damage.softening_from:
        real = max(0, real - body.softening)
    return add_stun(body, _wound(body, track, real), points - real)


def is_wound(rules: WoundRules, before: Track, after: Track) -> bool:
    """Whether the VÉ that a hit costs stays lost until it heals."""
    return after.wounds > before.wounds or (rules.stun_is_wound and after != before)


@routine
def verdict(body: Body, after: Track) -> State | Literal["faint-check"]:
    """What an injury that leaves this track does to someone who was on their feet."""
    if after.wounds >= body.boxes:
        return "dead" if body.no_dying else "dying"
    if body.no_faint:
        return "fighting"
    if after.marked >= body.boxes:
        return "unconscious"
    return "faint-check" if column_of(body, after) == COLUMNS else "fighting"


def faint_check(rules: Ruleset, body: Body, dice: Dice, who: str = "") -> CheckResult:
    bonus = Value().plus(f"skill.{rules.roles.pain_tolerance}", body.pain_tolerance)
    bonus = bonus.plus("toughness", body.toughness).plus("faint_bonus", body.faint_bonus)
    die = Die(rules.checks.skill_die, "faint", who)
    advantage = body.faint_advantage - rules.wounds.faint_disadvantage
    return check(bonus, rules.wounds.faint_target, dice, die, advantage)


def dying_check(rules: Ruleset, body: Body, dice: Dice, who: str = "") -> CheckResult:
    die = Die(rules.checks.attribute_die, "dying", who)
    return check(Value().plus("toughness", body.toughness), rules.wounds.dying_target, dice, die)


def kills_the_dying(rules: WoundRules, harm: Harm) -> bool:
    """Any further wound does; a punch only if some of it is real."""
    if harm.only_stun:
        return False
    return harm.points >= (harm.real_every if harm.real_every and rules.stun == "per-blow" else 1)
