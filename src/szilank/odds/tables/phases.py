"""Every stance that each combatant can come to be in, and what leads from one to another."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, product

from szilank.characters import tactics
from szilank.characters.attack_terms import body_of
from szilank.characters.character import FirstBlow, Stance
from szilank.characters.context import Counted
from szilank.characters.stance_changes import after_attack, after_defence, after_round, charge_of
from szilank.dice import TypedDice
from szilank.errors import Message
from szilank.fight import engine, rounds, turns
from szilank.fight.state import Combatant, Fight
from szilank.fight.step import Step
from szilank.odds.tables import support
from szilank.odds.unsupported import Unsupported
from szilank.orders import standing

RESULTS: tuple[FirstBlow, ...] = ("missed", "hit", "wounded")
MOST_PHASES = 1000
_SOMEONE = "\0"  # whom an effect is aimed at, so that like combatants share their phases


@dataclass(slots=True)
class Phase:
    """One kind of combatant in one stance. The figures are other phases."""

    kind: int
    who: Combatant
    attacked: list[int] = field(default_factory=list)  # by result
    defended: list[list[int]] = field(default_factory=list)  # by aimed at the attacker, wounded
    next_round: list[list[int]] = field(default_factory=list)  # by opponents − 1, rerolled
    outrun: int = 0  # having lost initiative

    def facing(self, *, aimed: bool) -> Combatant:
        """As a foe meets them: one whom their charge or other effects are aimed at, or not."""
        stance = self.who.stance
        return replace(self.who, stance=_aimed_at(stance, None)) if aimed else self.who


def _aimed_at(stance: Stance, name: str | None) -> Stance:
    effects = tuple(replace(m, other=name) if m.other else m for m in stance.effects)
    return replace(stance, effects=effects)


def aim_of(who: Combatant) -> str | None:
    names = {effect.other for effect in who.stance.effects if effect.other}
    if len(names) > 1:
        raise Unsupported(Message("{name} is engaged with several foes by name", name=who.name))
    return next(iter(names), None)


def _declared(fight: Fight) -> Fight:
    """The first declarations roll no die, so the engine itself makes them, charges and all."""
    if fight.phase != "declare":
        return fight
    for declaration in list(standing.declarations(fight)):
        fight = engine.apply(fight, declaration, TypedDice())[0]
    step = Step(fight, TypedDice())
    for who in fight:
        if who.standing:
            rounds.keep_legal_tactics(step, who.name)
    return step.fight


class PhaseGraph:
    """Those who still stand, with like combatants sharing a kind."""

    def __init__(self, fight: Fight) -> None:
        support.require_supported_fight(fight)
        self.fight = _declared(fight)
        self.picking = {c.name for c in self.fight if c.target and not fight[c.name].target}
        self.members = [who for who in self.fight if who.standing]
        for who in self.members:
            support.require_supported_turn(self.fight, who)
        self.duel = len(self.members) == 2
        if self.picking and not self.duel:
            support.require_tactics_free_of_aims(fight)
        self.kinds: list[Combatant] = []
        self.phases: list[Phase] = []
        self._numbers: dict[tuple[int, Stance], int] = {}
        self.first_phases = [
            self._phase(kind, _aimed_at(who.stance, _SOMEONE))
            for who, kind in zip(self.members, self._sort_into_kinds(), strict=True)
        ]
        for phase in self.phases:  # grows as new ones are reached
            self._link(phase)

    def _sort_into_kinds(self) -> Iterator[int]:
        numbers: dict[object, int] = {}
        for who in self.members:
            orders = tuple(who.orders.tactics.items()), who.orders.reroll_at
            key = who.character.nameless(), who.side, orders
            if key not in numbers:
                numbers[key] = len(self.kinds)
                self.kinds.append(who)
            yield numbers[key]

    def _phase(self, kind: int, stance: Stance) -> int:
        who = replace(self.kinds[kind], stance=stance)
        history = support.relevant(stance.history, support.facts_read(self.fight.stats(who)))
        stance = replace(stance, history=history)
        if (kind, stance) not in self._numbers:
            who = replace(who, stance=stance)
            support.require_supported(self.fight, who, duel=self.duel)
            if body_of(self.fight.stats(who)) != body_of(self.fight.stats(self.kinds[kind])):
                raise Unsupported(Message("the wound track of {name} changes", name=who.name))
            if len(self.phases) == MOST_PHASES:
                raise Unsupported(Message("too many different combatants"))
            self._numbers[kind, stance] = len(self.phases)
            self.phases.append(Phase(kind, who))
        return self._numbers[kind, stance]

    def _link(self, phase: Phase) -> None:
        rules, kind, stance = self.fight.rules, phase.kind, phase.who.stance
        phase.attacked = [self._phase(kind, after_attack(rules, stance, r)) for r in RESULTS]
        phase.defended = [
            [self._phase(kind, after_defence(stance, by, wounded)) for wounded in (False, True)]
            for by in ("", _SOMEONE)
        ]
        outrun = replace(stance, history=replace(stance.history, led=False))
        phase.outrun = self._phase(kind, outrun if stance.tactics else stance)
        # The engine settles a round's slots once, but checks for an attack left at each of them.
        within = {*phase.attacked, *chain(*phase.defended), phase.outrun}
        if any(self.attacks(self.phases[n]) != self.attacks(phase) for n in within):
            name = phase.who.name
            raise Unsupported(Message("the attacks of {name} change within a round", name=name))
        may_reroll = rules.initiative.roll == "once" and phase.who.orders.reroll_at > 0
        phase.next_round = [
            [
                self._phase(kind, replace(new, history=replace(new.history, rerolled=rerolled)))
                for rerolled in (False, may_reroll)
            ]
            for new in self._declarations(replace(phase.who, stance=after_round(rules, stance)))
        ]

    @cached_property
    def _appearances(self) -> list[Combatant]:
        """Everybody as they are now, and once all that can wear off has."""
        rules, found = self.fight.rules, {}
        for who, phase in zip(self.members, self.first_phases, strict=True):
            effects = after_attack(rules, who.stance, "missed").effects
            lasting = replace(who.stance, effects=tuple(m for m in effects if not m.rounds))
            found[phase] = [who, replace(who, stance=lasting)]
        return [appearance for appearances in found.values() for appearance in appearances]

    def _declarations(self, who: Combatant) -> list[Stance]:
        """What they declare in a later round, for each number of opponents that matters."""
        rules = self.fight.rules
        if not who.stance.effects and not who.orders.tactics:
            return [who.stance]
        setting = self.fight.tactic_context(who)
        wanted = standing.standing_tactics(rules, who)
        asked = [rules.tactics[id_] for id_ in (*wanted, *tactics.forced(rules, who, setting))]
        needs = {fact for tactic in asked for need in tactic.needs.values() for fact in need}
        stances, allies = [], setting.surroundings.numbers.allies
        for opponents in range(1, len(setting.foes) + 1 if "opponents" in needs else 2):
            surroundings = replace(setting.surroundings, numbers=Counted(opponents, allies))
            first, *others = (
                tactics.legal_subset(rules, who, wanted, tactics.TacticContext([foe], surroundings))
                for foe in self._appearances
                if foe.side != who.side
            )
            if any(other != first for other in others) or ("allies" in needs and not self.duel):
                raise Unsupported(Message("the tactics of {name} hang on the foe", name=who.name))
            stances.append(tactics.with_tactics(rules, who.stance, first))
        return stances

    def attacks(self, phase: Phase) -> int:
        who, fight = phase.who, self.fight
        charge = charge_of(fight.rules, who.stance)
        stride = fight.stats(who).total("movement")
        long_charge = charge and fight.rules.tactics[charge.id].run_up > stride
        return min(turns.acts_of(fight, who, "attacks"), 1 if long_charge else 9999)

    def meetings(self) -> Iterator[tuple[tuple[int, int], tuple[int, int]]]:
        """Each attacker's and defender's phase, and whether their effects aim at the other."""
        poses = [
            (n, aimed)
            for n, phase in enumerate(self.phases)
            for aimed in ((0, 1) if aim_of(phase.who) else (0,))
        ]
        for one, other in product(poses, repeat=2):
            if self.phases[one[0]].who.side != self.phases[other[0]].who.side:
                yield one, other
