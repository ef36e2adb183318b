"""Turns a fight into tables, by asking the real rules about every case that can come up."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any

import numpy as np

from szilank.characters import attack_terms
from szilank.characters.stance_changes import charge_of
from szilank.characters.stats import Stats
from szilank.dice import distribution
from szilank.editions.ruleset import InitiativeRules
from szilank.errors import Message
from szilank.fight import turns
from szilank.fight.acts.attack import can_strike
from szilank.fight.state import Combatant
from szilank.odds import blow
from szilank.odds.tables import layout as lay
from szilank.odds.tables.layout import NOBODY, Array, Tables
from szilank.odds.tables.outcomes import Numbering, Outcomes
from szilank.odds.tables.phases import Phase, PhaseGraph, aim_of
from szilank.odds.tables.support import treats_free_attacks_apart
from szilank.odds.unsupported import Unsupported
from szilank.orders import play
from szilank.rules import initiative, recovery
from szilank.rules.wounds import COLUMNS, Body, Harm, Health

MOST_ATTACKS = 63
MOST_MATCHUPS = 50_000


@lru_cache(maxsize=256)
def _initiative_die(rules: InitiativeRules, npc: bool, advantage: int) -> Mapping[int, Fraction]:
    entrant = initiative.Entrant("", "side", npc, advantage)
    if advantage:
        return blow.faces(rules.die, advantage)
    return distribution(partial(initiative.roll_die, rules, entrant))


class TableBuilder:
    def __init__(self, graph: PhaseGraph) -> None:
        self.graph, self.fight, self.rules = graph, graph.fight, graph.fight.rules
        self.outcomes = Outcomes(self.rules)
        self._numbers = {who.name: n for n, who in enumerate(graph.members)}
        self._most_attacks = max(1, *map(graph.attacks, graph.phases))
        self._shared_dice: Numbering[str] = Numbering()
        self._defences: Numbering[tuple[int, ...]] = Numbering()
        self._defence_rows: dict[object, int] = {}
        self._matchups: Numbering[tuple[tuple[int, ...], tuple[int, ...]]] = Numbering()
        self._victims: dict[int, set[Body]] = defaultdict(set)
        self._attack_dice: dict[int, int] = {}

    def tables(self) -> Tables:
        if self._most_attacks > MOST_ATTACKS:
            raise Unsupported(Message("too many attacks a round"))
        phases, order = self.graph.phases, self.rules.initiative
        queue, times, slots = self._round_under_way()
        fighters = self._fighters(slots)
        phase_rows = lay.records(lay.PHASE, [self._phase(phase) for phase in phases])
        matchup_of = self._meet()
        matchups = np.array([row for row, _ in self._matchups.items], lay.MATCHUP)
        attack = np.array([row for _, row in self._matchups.items], np.int32)
        attack = attack.reshape(len(matchups), COLUMNS, self._most_attacks)
        defence = _padded(self._defences.items)
        low, high = int(attack.min() - defence.max()), int(attack.max() - defence.min())
        strike_of = self.outcomes.judge_all(low, high)
        harms: dict[Body, set[Harm]] = defaultdict(set)
        for n, matchup in enumerate(matchups):
            # A cleave may bring the TÉ of any other matchup with it.
            own, foes = (
                attack if phase_rows["cleaves"].any() else attack[n],
                defence[matchup["defence"]],
            )
            leads = slice(own.min() - foes.max() - low, own.max() - foes.min() - low + 1)
            strikes = strike_of[matchup["swing"], leads, 1:]
            dealt = self.outcomes.harms_of(int(matchup["hands"]), strikes)
            for body in self._victims[n]:
                harms[body] |= dealt
        return Tables(
            settings=lay.KernelSettings(
                sides=len(self.fight.sides),
                mid_round=int(self.fight.phase == "act"),
                round_limit=play.ROUND_LIMIT,
                keeps_die=int(order.roll == "once"),
                chain_step=order.chain_step,
                action_points=order.action_points,
                fumbles=int(self.rules.attack.fumble is not None),
                crowd=self.fight.crowd or self.rules.positions.crowd,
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
            matchup_of=matchup_of,
            matchups=matchups,
            attack=attack,
            defence=defence,
            strike_of=strike_of,
            marked=self.outcomes.mark_all(harms),
            victory=self._victories(),
            **self.outcomes.arrays(),
        )

    def _round_under_way(self) -> tuple[Array, Array, list[int]]:
        """The slots that are left, renumbered from each one's attacks so far."""
        members, queue = self.graph.members, []
        times = np.zeros((len(members), self._most_attacks), np.int64)
        slots = [who.turn.acts for who in members]
        moments: Numbering[tuple[int, ...]] = Numbering()
        for slot in self.fight.queue:
            n = self._numbers[slot.name]
            if members[n].turn.action in (None, "attacks") and slots[n] < self._most_attacks:
                queue.append((n, slots[n]))
                times[n, slots[n]] = moments(slot.time)
                slots[n] += 1
        return np.array(queue, np.int64).reshape(-1, 2), times, slots

    def _fighters(self, slots: list[int]) -> Array:
        members, sides = self.graph.members, self.fight.sides
        attackers = Counter(who.target for who in members)
        struck = {c.name: c.turn.struck if self.fight.phase == "act" else () for c in self.fight}
        beset = Counter(name for names in struck.values() for name in names)

        def number(name: str | None) -> int:
            return self._numbers.get(name or "", NOBODY)

        rows = [
            {
                "side": sides.index(who.side),
                "kind": self.graph.phases[phase].kind,
                "phase": phase,
                "track": self.outcomes.tracks((self._body(who), who.health.track)),
                "wear": who.health.wear,
                "wound_loss": who.health.wound_loss,
                "wear_before": who.turn.wear_before,
                "standing": 1,
                "target": number(who.target),
                "attackers": attackers[who.name],
                "beset": beset[who.name],
                "struck": number(next(reversed(struck[who.name]), None)),
                "picks": who.name in self.graph.picking,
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
            for n, (who, phase) in enumerate(zip(members, self.graph.first_phases, strict=True))
        ]
        return lay.records(lay.FIGHTER, rows)

    def _body(self, who: Combatant) -> Body:
        return attack_terms.body_of(self.fight.stats(who))

    def _phase(self, phase: Phase) -> dict[str, Any]:
        fight, who, rules = self.fight, phase.who, self.rules.initiative
        own = fight.stats(who)
        entrant = turns.entrant_of(fight, who)
        shared = initiative.shared_die(rules, entrant)
        return {
            "kind": phase.kind,
            "initiative": turns.initiative_of(fight, who).total,
            "tier": turns.tier_of(fight, who),
            "die": self.outcomes.distribution(
                _initiative_die(rules, entrant.npc, entrant.advantage)
            ),
            "shared": NOBODY if shared is None else self._shared_dice(shared),
            "rerolled": who.stance.history.rerolled,
            "outrun": phase.outrun,
            "attacks": self.graph.attacks(phase),
            "cleaves": own.total("cleaves"),
            "charging": charge_of(self.rules, who.stance) is not None,
            "aims": aim_of(who) is not None,
            "defence": self._defence(fight.upright(who), rolled=False),
            "recovery": lay.ALL if own.has("recovers_wear") else max(0, own.total("recovery")),
            "recovers_last_round": own.has("recovers_last_round"),
            "recovers_wound_loss": own.has("recovers_wound_loss"),
            "toll": max(0, own.total("toll")),
        }

    def _defence(self, own: Stats, *, rolled: bool) -> int:
        whole = attack_terms.whole_defence(own).total
        key = whole, own.has("defenceless"), rolled
        if key not in self._defence_rows:
            row = [
                attack_terms.current_defence(own, Health(wear=n)) for n in range(max(0, whole) + 1)
            ]
            totals = (
                attack_terms.as_rolled(self.rules, v).total if rolled else v.total for v in row
            )
            self._defence_rows[key] = self._defences(tuple(totals))
        return self._defence_rows[key]

    def _meet(self) -> Array:
        phases, meetings = self.graph.phases, list(self.graph.meetings())
        if len(meetings) > MOST_MATCHUPS:
            raise Unsupported(Message("too many different combatants"))
        matchup_of = np.zeros((2 * len(phases), 2 * len(phases), 3), np.uint32)
        differs = [treats_free_attacks_apart(self.fight.stats(phase.who)) for phase in phases]
        for (one, aims), (other, aimed) in meetings:
            who, foe = phases[one].facing(aimed=aims > 0), phases[other].facing(aimed=aimed > 0)
            matchups = matchup_of[2 * one + aims, 2 * other + aimed]
            matchups[:] = self._matchup(who, foe, lay.MELEE)
            if not (differs[one] or differs[other]):
                continue
            if self.rules.attack.fumble is not None:
                matchups[lay.FREE] = self._matchup(who, foe, lay.FREE)
            if self.fight.stats(who).total("cleaves") > 0:
                matchups[lay.CLEAVE] = self._matchup(who, foe, lay.CLEAVE)
        return matchup_of

    def _matchup(self, who: Combatant, foe: Combatant, kind: int) -> int:
        rules, outcomes = self.rules, self.outcomes
        context = self.fight.context(who, foe)
        context = replace(context, free=kind != lay.MELEE, cleaving=kind == lay.CLEAVE)
        own = attack_terms.attacker_stats(rules, who, foe, context)
        assert own.foe
        swing = attack_terms.swing_of(own)
        if swing.advantage not in self._attack_dice:
            faces = blow.faces(rules.attack.die, swing.advantage)
            self._attack_dice[swing.advantage] = outcomes.distribution(faces)
        row = (
            int(can_strike(self.fight, who, foe)),
            self._attack_dice[swing.advantage],
            outcomes.swings(replace(swing, advantage=0)),
            outcomes.hands(blow.without_sources(attack_terms.hands_of(rules, who, foe, context))),
            self._defence(own.foe, rolled=True),
        )
        attack = tuple(
            attack_terms.as_rolled(rules, attack_terms.attack_in(own, column + 1, nth)).total
            for column in range(COLUMNS)
            for nth in range(self._most_attacks)
        )
        matchup = self._matchups((row, attack))
        self._victims[matchup].add(self._body(foe))
        return matchup

    def _victories(self) -> Array:
        rules = self.rules.recovery
        kinds = [attack_terms.ability_of(self.rules, who) for who in self.graph.kinds]
        rows = [[rules.victory * recovery.is_victory(rules, a, b) for b in kinds] for a in kinds]
        return np.array(rows, np.int32)


def _padded(rows: list[Any]) -> Array:
    """The last figure of a short row holds for the rest of it."""
    width = max(map(len, rows))
    return np.array([[*row, *[row[-1]] * (width - len(row))] for row in rows], np.int32)
