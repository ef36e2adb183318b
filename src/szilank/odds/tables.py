"""Turns a fight into tables, by asking the real rules about every case that can come up."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any

import numpy as np

from szilank.characters import terms
from szilank.characters.figures import Figures
from szilank.characters.tempo import charge_of
from szilank.dice import distribution
from szilank.editions.ruleset import InitiativeRules
from szilank.errors import Message
from szilank.fight import blows, policy, turns
from szilank.fight.state import Combatant
from szilank.odds import blow
from szilank.odds import layout as lay
from szilank.odds.layout import NOBODY, Array, Tables
from szilank.odds.outcomes import Outcomes, Register
from szilank.odds.phases import Cast, Phase, aim_of
from szilank.odds.scope import Untabled, minds_free_attacks
from szilank.rules import initiative, recovery
from szilank.rules.wounds import COLUMNS, Body, Harm, Health

MOST_ATTACKS = 63
MOST_BOUTS = 50_000


@lru_cache(maxsize=256)
def _initiative_die(rules: InitiativeRules, npc: bool, advantage: int) -> Mapping[int, Fraction]:
    entrant = initiative.Entrant("", "side", npc, advantage)
    if advantage:
        return blow.faces(rules.die, advantage)
    return distribution(partial(initiative.roll_die, rules, entrant))


class Tabulator:
    def __init__(self, cast: Cast) -> None:
        self.cast, self.fight, self.rules = cast, cast.fight, cast.fight.rules
        self.outcomes = Outcomes(self.rules)
        self._numbers = {who.name: n for n, who in enumerate(cast.members)}
        self._most_attacks = max(1, *map(cast.attacks, cast.phases))
        self._shared_dice: Register[str] = Register()
        self._defences: Register[tuple[int, ...]] = Register()
        self._defence_rows: dict[object, int] = {}
        self._bouts: Register[tuple[tuple[int, ...], tuple[int, ...]]] = Register()
        self._victims: dict[int, set[Body]] = defaultdict(set)
        self._attack_dice: dict[int, int] = {}

    def tables(self) -> Tables:
        if self._most_attacks > MOST_ATTACKS:
            raise Untabled(Message("too many attacks a round"))
        phases, order = self.cast.phases, self.rules.initiative
        queue, times, slots = self._round_under_way()
        fighters = self._fighters(slots)
        phase_rows = lay.records(lay.PHASE, [self._phase(phase) for phase in phases])
        bout_of = self._meet()
        bouts = np.array([row for row, _ in self._bouts.things], lay.BOUT)
        attack = np.array([row for _, row in self._bouts.things], np.int32)
        attack = attack.reshape(len(bouts), COLUMNS, self._most_attacks)
        defence = _padded(self._defences.things)
        low, high = int(attack.min() - defence.max()), int(attack.max() - defence.min())
        strike_of = self.outcomes.judge_all(low, high)
        harms: dict[Body, set[Harm]] = defaultdict(set)
        for n, bout in enumerate(bouts):
            # A cleave may bring the TÉ of any other bout with it.
            own, foes = (
                attack if phase_rows["cleaves"].any() else attack[n],
                defence[bout["defence"]],
            )
            leads = slice(own.min() - foes.max() - low, own.max() - foes.min() - low + 1)
            strikes = strike_of[bout["swing"], leads, 1:]
            dealt = self.outcomes.harms_of(int(bout["hands"]), strikes)
            for body in self._victims[n]:
                harms[body] |= dealt
        return Tables(
            settings=lay.Settings(
                sides=len(self.fight.sides),
                mid_round=int(self.fight.phase == "act"),
                round_limit=policy.ROUND_LIMIT,
                keeps_die=int(order.roll == "once"),
                chain_step=order.chain_step,
                action_points=order.action_points,
                fumbles=int(self.rules.attack.fumble is not None),
                seeks_weakest=int((fighters["wanted"] == lay.WEAKEST).any()),
                cleave_keeps_attack=int(self.rules.attack.cleave_keeps_attack),
                lowest_lead=low,
                victory_heals_wound_loss=int(self.rules.recovery.victory_heals_wound_loss),
            ),
            fighters=fighters,
            queue=queue,
            times=times,
            phases=phase_rows,
            attacked=np.array([phase.attacked for phase in phases], np.uint32),
            defended=np.array([row for phase in phases for row in phase.defended], np.uint32),
            next_round=_padded([phase.next_round for phase in phases]),
            bout_of=bout_of,
            bouts=bouts,
            attack=attack,
            defence=defence,
            strike_of=strike_of,
            marked=self.outcomes.mark_all(harms),
            victory=self._victories(),
            **self.outcomes.arrays(),
        )

    def _round_under_way(self) -> tuple[Array, Array, list[int]]:
        """The slots that are left, renumbered from each one's attacks so far."""
        members, queue = self.cast.members, []
        times = np.zeros((len(members), self._most_attacks), np.int64)
        slots = [who.turn.acts for who in members]
        moments: Register[tuple[int, ...]] = Register()
        for slot in self.fight.queue:
            n = self._numbers[slot.name]
            if members[n].turn.action in (None, "attacks") and slots[n] < self._most_attacks:
                queue.append((n, slots[n]))
                times[n, slots[n]] = moments(slot.time)
                slots[n] += 1
        return np.array(queue, np.int64).reshape(-1, 2), times, slots

    def _fighters(self, slots: list[int]) -> Array:
        members, sides = self.cast.members, self.fight.sides
        besieged = Counter(who.target for who in members)

        def number(name: str | None) -> int:
            return self._numbers.get(name or "", NOBODY)

        rows = [
            {
                "side": sides.index(who.side),
                "kind": self.cast.phases[phase].kind,
                "phase": phase,
                "track": self.outcomes.tracks((self._body(who), who.health.track)),
                "wear": who.health.wear,
                "wound_loss": who.health.wound_loss,
                "wear_before": who.turn.wear_before,
                "standing": 1,
                "target": number(who.target),
                "besieged": besieged[who.name],
                "aim": number(aim_of(who)),
                "wanted": lay.WEAKEST
                if who.orders.target == "weakest"
                else number(who.orders.target),
                "reroll_at": max(0, who.orders.reroll_at),
                "die": max(0, who.turn.die or 0),
                "acts": who.turn.acts,
                "slots": slots[n],
                "cleaves": who.turn.cleaves,
            }
            for n, (who, phase) in enumerate(zip(members, self.cast.first_phases, strict=True))
        ]
        return lay.records(lay.FIGHTER, rows)

    def _body(self, who: Combatant) -> Body:
        return terms.body_of(self.fight.figures(who))

    def _phase(self, phase: Phase) -> dict[str, Any]:
        fight, who, rules = self.fight, phase.who, self.rules.initiative
        own = fight.figures(who)
        entrant = turns.entrant_of(fight, who)
        shared = initiative.shared_die(rules, entrant)
        return {
            "kind": phase.kind,
            "initiative": turns.initiative_of(fight, who).total,
            "tier": turns.tier_of(fight, who),
            "die": self.outcomes.lottery(_initiative_die(rules, entrant.npc, entrant.advantage)),
            "shared": NOBODY if shared is None else self._shared_dice(shared),
            "rerolled": who.stance.tempo.rerolled,
            "outrun": phase.outrun,
            "attacks": self.cast.attacks(phase),
            "cleaves": own.total("cleaves"),
            "charging": charge_of(self.rules, who.stance) is not None,
            "aims": aim_of(who) is not None,
            "defence": self._defence(policy.upright(fight, who), rolled=False),
            "recovery": lay.ALL if own.has("recovers_wear") else max(0, own.total("recovery")),
            "recovers_last_round": own.has("recovers_last_round"),
            "recovers_wound_loss": own.has("recovers_wound_loss"),
            "toll": max(0, own.total("toll")),
        }

    def _defence(self, own: Figures, *, rolled: bool) -> int:
        whole = terms.whole_defence(own).total
        key = whole, own.has("defenceless"), rolled
        if key not in self._defence_rows:
            row = [terms.current_defence(own, Health(wear=n)) for n in range(max(0, whole) + 1)]
            totals = (terms.as_rolled(self.rules, v).total if rolled else v.total for v in row)
            self._defence_rows[key] = self._defences(tuple(totals))
        return self._defence_rows[key]

    def _meet(self) -> Array:
        phases, meetings = self.cast.phases, list(self.cast.meetings())
        if len(meetings) > MOST_BOUTS:
            raise Untabled(Message("too many different combatants"))
        bout_of = np.zeros((2 * len(phases), 2 * len(phases), 3), np.uint32)
        fussy = [minds_free_attacks(self.fight.figures(phase.who)) for phase in phases]
        for (one, aims), (other, aimed) in meetings:
            who, foe = phases[one].facing(aimed=aims > 0), phases[other].facing(aimed=aimed > 0)
            bouts = bout_of[2 * one + aims, 2 * other + aimed]
            bouts[:] = self._bout(who, foe, lay.MELEE)
            if not (fussy[one] or fussy[other]):
                continue
            if self.rules.attack.fumble is not None:
                bouts[lay.FREE] = self._bout(who, foe, lay.FREE)
            if self.fight.figures(who).total("cleaves") > 0:
                bouts[lay.CLEAVE] = self._bout(who, foe, lay.CLEAVE)
        return bout_of

    def _bout(self, who: Combatant, foe: Combatant, kind: int) -> int:
        rules, outcomes = self.rules, self.outcomes
        moment = self.fight.moment(who, foe)
        moment = replace(moment, free=kind != lay.MELEE, cleaving=kind == lay.CLEAVE)
        own = terms.striker(rules, who, foe, moment)
        assert own.foe
        swing = terms.swing_of(own)
        if swing.advantage not in self._attack_dice:
            faces = blow.faces(rules.attack.die, swing.advantage)
            self._attack_dice[swing.advantage] = outcomes.lottery(faces)
        row = (
            int(blows.can_strike(self.fight, who, foe)),
            self._attack_dice[swing.advantage],
            outcomes.swings(replace(swing, advantage=0)),
            outcomes.hands(blow.bare_hands(terms.hands_of(rules, who, foe, moment))),
            self._defence(own.foe, rolled=True),
        )
        attack = tuple(
            terms.as_rolled(rules, terms.attack_in(own, column + 1, nth)).total
            for column in range(COLUMNS)
            for nth in range(self._most_attacks)
        )
        bout = self._bouts((row, attack))
        self._victims[bout].add(self._body(foe))
        return bout

    def _victories(self) -> Array:
        rules = self.rules.recovery
        kinds = [terms.standing_of(self.rules, who) for who in self.cast.kinds]
        rows = [[rules.victory * recovery.is_victory(rules, a, b) for b in kinds] for a in kinds]
        return np.array(rows, np.int32)


def _padded(rows: list[Any]) -> Array:
    """The last figure of a short row holds for the rest of it."""
    width = max(map(len, rows))
    return np.array([[*row, *[row[-1]] * (width - len(row))] for row in rows], np.int32)
