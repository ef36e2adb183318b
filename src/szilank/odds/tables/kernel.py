"""The sampling kernel. It looks the rolls of a blow up in tables that the rules have filled.

It repeats the rules around a blow: turn order, targets, striking at once, fumbles, cleaving,
recovery and the victory rule. The tests hold it to `fight/` and `orders/`.
"""

from typing import Any

import numpy as np

from szilank.odds.tables.layout import (
    ALL,
    CLEAVE,
    FREE,
    FUMBLED,
    MELEE,
    MISSED,
    NOBODY,
    WEAKEST,
    WOUNDED,
    ZERO,
    Scratch,
    Tables,
    whole_numbers,
)
from szilank.replay.jit import compiled, fraction, inlined, mix

Record = Any
ATTACK, DAMAGE, FAINT, INITIATIVE, CHOICE = whole_numbers(0, 5)
# A slot is sorted as one number. From the top: its time, KÉ, the fighter, and which attack it is.
NTH_BITS, FIGHTER_BITS, KE_BITS, TOTAL_BITS = 6, 9, 16, 22


@inlined
def _chance(key: int, whose: int, nth: int, purpose: int) -> float:
    """Each roll has a random number of its own, so a variant's other rolls stay the same."""
    return fraction(key + (nth << 14) + (whose << 3) + purpose)


@inlined
def _draw(t: Tables, distribution: int, chance: float) -> Any:
    row = t.distributions[distribution]
    at = np.int64(row.first) + int(chance * row.size)  # right at once for a fair die
    while at > row.first and t.entries[at - 1].up_to > chance:
        at -= 1
    while t.entries[at].up_to <= chance:
        at += 1
    return t.entries[at].outcome


@inlined
def _pose(t: Tables, who: Record, foe: int) -> Any:
    return 2 * who.phase + int(t.phases[who.phase].aims != 0 and who.aim == foe)


@inlined
def _matchup(t: Tables, s: Scratch, a: int, d: int, kind: int) -> Any:
    return t.matchup_of[_pose(t, s.fighters[a], d), _pose(t, s.fighters[d], a), kind]


@inlined
def _defence(t: Tables, row: int, who: Record) -> Any:
    return t.defence[row, min(who.wear + who.wound_loss, t.defence.shape[1] - 1)]


@inlined
def _regain(who: Record, amount: int, wound_loss: int) -> None:
    from_wear = min(amount, who.wear)
    who.wear -= from_wear
    who.wound_loss -= min(amount - from_wear, who.wound_loss) if wound_loss else 0


@inlined
def _look_up_attack(t: Tables, who: Record, matchup: int, nth: Any) -> None:
    who.attack = t.attack[matchup, t.tracks[who.track].column, nth]


@inlined
def _throw(t: Tables, s: Scratch, key: int, a: int, d: int, matchup: int) -> tuple[Any, Any]:
    """The strike, and the injury or NOBODY."""
    who, terms = s.fighters[a], t.matchups[matchup]
    who.throws += 1
    lead = who.attack - _defence(t, terms.defence, s.fighters[d])
    face = _draw(t, terms.die, _chance(key, a, who.throws, ATTACK))
    strike = t.strike_of[terms.swing, lead - t.settings.lowest_lead, face]
    impact = t.strikes[strike].impact
    if impact == NOBODY:
        return strike, NOBODY
    return strike, np.int64(
        _draw(t, t.damage[terms.hands, impact], _chance(key, a, who.throws, DAMAGE))
    )


@inlined
def _land(t: Tables, s: Scratch, key: int, a: int, d: int, thrown: Any, kind: int) -> bool:
    """True if the victim falls."""
    who, victim, strike = s.fighters[a], s.fighters[d], t.strikes[thrown[0]]
    victim.wear += strike.wear
    result, falls = MISSED if strike.result == FUMBLED else np.int64(strike.result), False
    if thrown[1] != NOBODY:
        injury = t.injuries[thrown[1]]
        marked = t.marked[victim.track, injury.harm]
        victim.wound_loss += injury.loss * (marked & 1)
        victim.wear += injury.loss * (1 - (marked & 1))
        if marked >> 1 != victim.track:
            victim.track, result = marked >> 1, WOUNDED
            falls = _chance(key, a, who.throws, FAINT) < t.tracks[victim.track].fall_chance
    if kind == MELEE:
        who.phase = t.attacked[who.phase, result]
    victim.phase = t.defended[_pose(t, victim, a), int(result == WOUNDED)]
    if falls:
        _aim(s, victim, NOBODY)
        victim.standing, side = 0, victim.side
        s.standing[side] -= 1
        for at in range(s.standing[side]):
            if s.who_stands[side, at] >= d:  # those after the victim move up
                s.who_stands[side, at] = s.who_stands[side, at + 1]
    return falls


@inlined
def _aim(s: Scratch, who: Record, target: int) -> None:
    if who.target != target:
        if who.target != NOBODY:
            s.fighters[who.target].attackers -= 1
        if target != NOBODY:
            s.fighters[target].attackers += 1
        who.target = target


@inlined
def _is_enemy(s: Scratch, who: Record, other: int) -> Any:
    return other >= 0 and s.fighters[other].standing != 0 and s.fighters[other].side != who.side


@inlined
def _engage(s: Scratch, who: Record, target: int) -> None:
    _aim(s, who, target)
    s.fighters[target].beset += who.struck != target
    who.struck = target


@inlined
def _has_room(t: Tables, s: Scratch, who: Record, n: int) -> Any:
    if not _is_enemy(s, who, n):
        return False
    foe, crowd = s.fighters[n], t.settings.crowd
    return who.struck == n or (foe.beset < crowd and (who.target == n or foe.attackers < crowd))


@inlined
def _choose_target(t: Tables, s: Scratch, key: int, a: int) -> Any:
    """NOBODY if they have to wait for room."""
    who = s.fighters[a]
    if t.phases[who.phase].charging and who.acts == 0 and _has_room(t, s, who, who.aim):
        return who.aim
    if _has_room(t, s, who, who.wanted):
        return who.wanted
    if who.wanted != WEAKEST and _has_room(t, s, who, who.target):
        return who.target
    least, count, stays = ALL, 0, False
    for side in range(len(s.standing)):
        for at in range(s.standing[side] * (side != who.side)):
            n = s.who_stands[side, at]
            foe = s.fighters[n]
            score = foe.attackers
            if who.wanted == WEAKEST:
                score = _defence(t, t.phases[foe.phase].defence, foe)
            if score > least or not _has_room(t, s, who, n):
                continue
            if score < least:
                least, count, stays = score, 0, False
            s.best[count], count, stays = n, count + 1, stays or n == who.target
    if stays or not count:
        return who.target if stays else NOBODY
    who.choices += 1
    return s.best[int(_chance(key, a, who.choices, CHOICE) * count)]


@inlined
def _reward(t: Tables, s: Scratch, a: int, d: int) -> None:
    victor = s.fighters[a]
    _regain(victor, t.victory[victor.kind, s.fighters[d].kind], t.settings.victory_heals_wound_loss)


@inlined
def _extra_attack(t: Tables, s: Scratch, key: int, a: int, d: int, kind: int) -> bool:
    who, matchup = s.fighters[a], _matchup(t, s, a, d, kind)
    if kind == FREE or not t.settings.cleave_keeps_attack:
        _look_up_attack(t, who, matchup, ZERO if kind == FREE else who.acts - 1)
    if not t.matchups[matchup].able or not _land(
        t, s, key, a, d, _throw(t, s, key, a, d, matchup), kind
    ):
        return False
    _reward(t, s, a, d)
    return True


@inlined
def _nearest(s: Scratch, a: int) -> int:
    first = NOBODY
    for n in range(len(s.fighters)):
        if _is_enemy(s, s.fighters[a], n):
            if s.fighters[n].target == a:
                return n
            first = n if first == NOBODY else first
    return first


@inlined
def _after_felling(t: Tables, s: Scratch, key: int, a: int, d: int) -> None:
    """The victory rule, then cleaving."""
    who = s.fighters[a]
    if not who.standing:
        return
    _reward(t, s, a, d)
    while who.cleaves < t.phases[who.phase].cleaves:
        foe = _nearest(s, a)
        if foe == NOBODY:
            return
        who.cleaves += 1
        if not _extra_attack(t, s, key, a, foe, CLEAVE):
            return


@inlined
def _has_attack(t: Tables, who: Record) -> Any:
    return who.acts < min(who.slots, t.phases[who.phase].attacks)


@inlined
def _take_turn(t: Tables, s: Scratch, key: int, a: int) -> bool:
    """True if somebody may have fallen."""
    who = s.fighters[a]
    d = _choose_target(t, s, key, a)
    if d == NOBODY or not t.matchups[_matchup(t, s, a, d, MELEE)].able:
        who.slots = 0
        return False
    foe, matchup = s.fighters[d], _matchup(t, s, a, d, MELEE)
    _engage(s, who, d)
    _look_up_attack(t, who, matchup, np.int64(who.acts))
    blow, answer = _throw(t, s, key, a, d, matchup), (t.strike_of[0, 0, 0], NOBODY)
    at_once = _has_attack(t, foe) and s.times[d, foe.acts] == s.times[a, who.acts]
    if at_once:
        matchup = _matchup(t, s, d, a, MELEE)
        at_once = t.matchups[matchup].able != 0 and _choose_target(t, s, key, d) == a
    if at_once:
        _engage(s, foe, a)
        _look_up_attack(t, foe, matchup, np.int64(foe.acts))
        answer = _throw(t, s, key, d, a, matchup)
        foe.acts += 1
    who.acts += 1
    won = _land(t, s, key, a, d, blow, MELEE)
    lost = at_once and _land(t, s, key, d, a, answer, MELEE)
    fumbled = t.strikes[blow[0]].result == FUMBLED
    foe_fumbled = at_once and t.strikes[answer[0]].result == FUMBLED
    if not (won or lost or fumbled or foe_fumbled):
        return False
    if won or lost:
        _after_felling(t, s, key, a if won else d, d if won else a)
    for gave, one, other in ((fumbled, d, a), (foe_fumbled, a, d)):
        if gave and who.standing and foe.standing:
            _extra_attack(t, s, key, one, other, FREE)
    return True


@inlined
def _begin_round(t: Tables, s: Scratch, key: int, number: int, declared: bool) -> None:
    """Declarations, recovery and the initiative dice."""
    for n in range(len(s.fighters)):
        who = s.fighters[n]
        who.beset, who.struck = 0, NOBODY
        if not who.standing:
            continue
        if not declared:
            opponents = min(max(1, who.attackers), t.next_round.shape[1])
            rerolls = int(0 < who.die <= who.reroll_at)
            who.phase = t.next_round[who.phase, opponents - 1, rerolls]
        phase = t.phases[who.phase]
        last_round = max(0, who.wear - who.wear_before) * phase.recovers_last_round
        _regain(who, phase.recovery + last_round, ZERO)
        who.wound_loss *= 1 - phase.recovers_wound_loss
        who.wear += phase.toll
        who.wear_before, who.acts, who.cleaves = who.wear, 0, 0
        if phase.rerolled or not (t.settings.keeps_die and who.die):
            whose = n if phase.shared == NOBODY else (1 << FIGHTER_BITS) + phase.shared
            who.die = _draw(t, phase.die, _chance(key, whose, number, INITIATIVE))
        who.total = phase.initiative + who.die


@inlined
def _is_outrun(s: Scratch, who: Record) -> Any:
    if _is_enemy(s, who, who.target):
        return who.total <= s.fighters[who.target].total
    for n in range(len(s.fighters)):
        if _is_enemy(s, who, n) and who.total <= s.fighters[n].total:
            return True
    return False


@inlined
def _enqueue(t: Tables, s: Scratch, size: int, n: int, nth: int) -> int:
    who, step = s.fighters[n], t.settings.chain_step + t.settings.action_points
    phase = t.phases[who.phase]
    time = ((0 if step else 3 * nth) - phase.tier << TOTAL_BITS) + nth * step - who.total
    slot = (((time << KE_BITS) - phase.initiative << FIGHTER_BITS) + n << NTH_BITS) + nth
    at, s.times[n, nth] = size, time
    while at and s.queue[at - 1] > slot:
        s.queue[at] = s.queue[at - 1]
        at -= 1
    s.queue[at] = slot
    return size + 1


@inlined
def _schedule(t: Tables, s: Scratch) -> int:
    """Fills the queue, and returns its length."""
    points, size, most = t.settings.action_points, ZERO, 0
    for n in range(len(s.fighters)):
        who = s.fighters[n]
        if not who.standing:
            continue
        phase = t.phases[who.phase]
        if phase.outrun != who.phase and _is_outrun(s, who):
            who.phase = phase.outrun
        who.slots = min(max(1, who.total // points), s.times.shape[1]) if points else phase.attacks
        if who.slots:
            size, most = _enqueue(t, s, size, n, ZERO), max(most, who.slots)
    # Later attacks come in much the same order as the first ones, so they need little sorting.
    entrants = size
    for at in range(entrants):
        s.order[at] = s.queue[at] >> NTH_BITS & (1 << FIGHTER_BITS) - 1
    for nth in range(1, most):
        for at in range(entrants):
            if nth < s.fighters[s.order[at]].slots:
                size = _enqueue(t, s, size, s.order[at], nth)
    return size


@inlined
def _winner(s: Scratch) -> int:
    """NOBODY while two sides stand."""
    winner = len(s.standing)
    for side in range(len(s.standing)):
        if s.standing[side]:
            if winner != len(s.standing):
                return NOBODY
            winner = side
    return winner


@inlined
def _resume(t: Tables, s: Scratch) -> int:
    for at in range(len(t.queue)):
        n, nth = t.queue[at, 0], t.queue[at, 1]
        s.queue[at], s.times[n, nth] = (n << NTH_BITS) + nth, t.times[n, nth]
    return len(t.queue)


@inlined
def _aim_charges(t: Tables, s: Scratch, key: int) -> None:
    for n in range(len(s.fighters)):
        if s.fighters[n].picks:
            _aim(s, s.fighters[n], NOBODY)
            s.fighters[n].aim = NOBODY
    for n in range(len(s.fighters)):
        if s.fighters[n].picks:
            s.fighters[n].aim = _choose_target(t, s, key, n)
            _aim(s, s.fighters[n], s.fighters[n].aim)


@inlined
def _fight(t: Tables, s: Scratch, key: int) -> tuple[int, int]:
    """The winner, and the rounds that were begun."""
    _aim_charges(t, s, key)
    for number in range(0 if t.settings.mid_round else 1, t.settings.round_limit + 1):
        if number:
            _begin_round(t, s, key, number, number == 1 and not t.settings.mid_round)
        for at in range(_schedule(t, s) if number else _resume(t, s)):
            a, nth = (
                s.queue[at] >> NTH_BITS & (1 << FIGHTER_BITS) - 1,
                s.queue[at] & (1 << NTH_BITS) - 1,
            )
            who = s.fighters[a]
            due = who.standing and who.acts == nth and _has_attack(t, who)
            if due and _take_turn(t, s, key, a) and _winner(s) != NOBODY:
                return _winner(s), number
    return len(s.standing), t.settings.round_limit


@compiled
def play(t: Tables, s: Scratch, key: int, first: int) -> None:
    """Plays the fights numbered from `first` on, one for each place in `s.winners`."""
    for number in range(len(s.winners)):
        for side in range(len(s.standing)):
            s.standing[side] = 0
        for n in range(len(s.fighters)):
            s.fighters[n] = t.fighters[n]
            side = t.fighters[n].side
            s.who_stands[side, s.standing[side]] = n
            s.standing[side] += 1
        s.winners[number], rounds = _fight(t, s, mix(key + first + number))
        s.counts[0] += rounds
        for n in range(len(s.fighters)):
            who = s.fighters[n]
            s.fell[n] += 1 - who.standing
            s.hp_lost[n] += t.tracks[who.track].wounds - t.tracks[t.fighters[n].track].wounds
            s.counts[1] += who.throws
