"""Getting ÉP and VÉ back: healing, rest and the victory rule."""

from dataclasses import dataclass

from szilank.editions.ruleset import RecoveryRules, Ruleset
from szilank.frozen import replace
from szilank.replay.routines import routine
from szilank.rules.wounds import Body, Health, State, Track

DAY = 24  # hours


@routine
def heal(
    rules: Ruleset, body: Body, health: Health, hp: int, stun: int = 0, *, share: bool = False
) -> Health:
    """Clear boxes, and give back the VÉ that their wounds took."""
    before = health.track
    hp, stun = min(hp, before.wounds), min(stun, before.stun)
    if health.state == "dead" or not hp + stun:
        return health
    track = Track(before.wounds - hp, before.stun - stun, before.tally * (stun < before.stun))
    scars, closed = _close(health.scars, hp)
    if rules.wounds.stun_is_wound:
        healed, marked = hp + stun, before.marked
    else:
        healed, marked = hp, before.wounds
    if healed == marked:
        regained = health.wound_loss
    elif share or rules.recovery.wound_loss == "share":
        regained = health.wound_loss * healed // marked
    else:
        regained = min(health.wound_loss, closed * rules.damage.hit_loss)
    health = replace(health, track=track, scars=scars, wound_loss=health.wound_loss - regained)
    if track.wounds >= body.boxes:
        return health
    state: State = "unconscious" if health.fainted else "fighting"
    return replace(health, state=state, stable=False, dying_rounds=0)


@routine
def _close(scars: tuple[int, ...], hp: int) -> tuple[tuple[int, ...], int]:
    """Wounds heal oldest first. Returns those left, and how many closed."""
    closed = 0
    while closed < len(scars) and hp >= scars[closed]:
        hp -= scars[closed]
        closed += 1
    left = scars[closed:]
    return ((left[0] - hp, *left[1:]) if left else ()), closed


@dataclass(frozen=True, slots=True)
class Healing:
    """What a rest heals, and the part of a day that it leaves over for the next one."""

    hp: int
    stun: int
    hours: int
    worth: int  # of those hours, in 24ths of an ÉP


def healed_over(
    rules: RecoveryRules,
    hours: int,
    *,
    resting: bool = False,
    medicine: int = 0,
    npc: bool = False,
    earlier: tuple[int, int] = (0, 0),
) -> Healing:
    """Wounds heal by whole days, and care speeds up only those. `earlier` was left over before."""
    share = rules.npc_share if npc else 1
    rate = rules.hp_a_day[resting] * (1 + sum(medicine >= level for level in rules.care))
    stun, worth = int(hours * rules.stun_an_hour[resting] * share), earlier[1] + rate * hours
    days, left = divmod(earlier[0] + hours, DAY)
    if not days:
        return Healing(0, stun, left, worth)
    return Healing(int((worth - rate * left) // DAY * share), stun, left, rate * left)


@routine
def regain(health: Health, amount: int, *, wound_loss: bool = False) -> Health:
    """VÉ comes back from wear first, and never rises above the fresh value."""
    from_wear = min(amount, health.wear)
    from_wounds = min(amount - from_wear, health.wound_loss) if wound_loss else 0
    return replace(health, wear=health.wear - from_wear, wound_loss=health.wound_loss - from_wounds)


@dataclass(frozen=True, slots=True)
class Ability:
    """How good a fighter is, for the victory rule."""

    values: int  # fresh TÉ + VÉ
    level: int | None


def is_victory(rules: RecoveryRules, victor: Ability, foe: Ability) -> bool:
    """Győzelmi szabály: only a foe of similar or greater ability counts."""
    if rules.victory_by == "values":
        return foe.values >= victor.values - rules.victory_margin
    if victor.level is None or foe.level is None:
        return True
    return foe.level >= victor.level - rules.victory_margin
