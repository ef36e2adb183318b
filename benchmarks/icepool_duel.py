"""The benchmark duel as a Markov chain in icepool, as a user of that library would write it."""

from functools import cache

from icepool import Die, d10, d20, d100

from benchmarks.baseline import COLUMNS, DEFENCE_LOSS, FIGHTERS, HP_LOSS

# Each fighter's wounds, VÉ lost, and whether they are down.
Fighter = tuple[int, int, bool]
State = tuple[Fighter, Fighter]
FUMBLE = (-1, 0, False)


@cache
def _injury(a: int, wounds: int, extra: int, critical: bool) -> Die:
    me, foe = FIGHTERS[a], FIGHTERS[1 - a]

    def band(k20: int, k10: int) -> int:
        sp = k20 + me.damage + extra
        sp += 5 if critical else -foe.armour * (10 * k10 <= foe.coverage)
        return 0 if sp <= 0 else 1 if k20 == 1 else (sp + 4) // 5

    return Die([_wound(a, wounds, band(k20, k10)) for k20 in d20 for k10 in d10])


@cache
def _wound(a: int, wounds: int, band: int) -> Die:
    foe = FIGHTERS[1 - a]
    wounds = min(foe.hp, wounds + HP_LOSS[band])
    shaken = band > 0 and COLUMNS[1 - a][wounds] == 3
    falls = d10.map(lambda k10: wounds == foe.hp or (shaken and foe.faint_bonus + k10 < 12))
    return falls.map(lambda down: (wounds, DEFENCE_LOSS[band], down))


@cache
def _blow(a: int, nth: int, column: int, wounds: int, lost: int) -> Die:
    """The victim after one attack, or FUMBLE."""
    me, foe = FIGHTERS[a], FIGHTERS[1 - a]
    pain = max(0, 10 * column - me.pain_relief) if column else 0

    def after(k100: int) -> Die | Fighter:
        margin = me.attack - 10 * nth - pain + k100 - (foe.defence - lost)
        if k100 == 1:
            return FUMBLE
        if margin < 0 and k100 < 100:
            return wounds, min(foe.defence, lost + max(k100 // 10 or 10, k100 % 10 or 10)), False
        hurt = _wound(a, wounds, 1)
        if margin >= 0:
            hurt = _injury(a, wounds, 3 * min(3, margin // 20), k100 == 100)
        return hurt.map(lambda w, loss, down: (w, min(foe.defence, lost + loss), down), star=True)

    return d100.map(after)


def _strike(state: State, a: int, nth: int, before: State | None = None, free: bool = False) -> Die:
    column = COLUMNS[a][(before or state)[a][0]]

    def landed(victim: Fighter) -> Die | State:
        if victim != FUMBLE:
            return (state[0], victim) if a == 0 else (victim, state[1])
        return state if free or state[1 - a][2] else _strike(state, 1 - a, 0, free=True)

    return _blow(a, nth, column, *state[1 - a][:2]).map(landed, star=False)


def _over(state: State) -> bool:
    return state[0][2] or state[1][2]


def _then(states: Die, a: int, nth: int) -> Die:
    return states.map(lambda s: s if _over(s) else _strike(s, a, nth), star=False)


def solve(rounds: int = 30) -> float:
    """Örs's chance to win within so many rounds."""
    lead = (d20 + FIGHTERS[0].initiative - d20 - FIGHTERS[1].initiative).sign()
    states = Die([((0, 0, False), (0, 0, False))])

    def at_once(state: State) -> Die | State:
        if _over(state):
            return state
        return _strike(state, 0, 0).map(lambda s: _strike(s, 1, 0, before=state), star=False)

    for _ in range(rounds):
        openings = {
            1: _then(_then(states, 0, 0), 1, 0),
            -1: _then(_then(states, 1, 0), 0, 0),
            0: states.map(at_once, star=False),
        }
        states = _then(lead.map(openings), 0, 1)
        print(f"{float(states.map(_over, star=False).probability(True)):.4f}", flush=True)
    return float(states.map(lambda s: s[1][2] and not s[0][2], star=False).probability(True))


if __name__ == "__main__":
    print(solve())
