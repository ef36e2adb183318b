"""The changes to somebody's orders that are worth trying, from the edition and their sheet."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import ceil

from szilank.characters import tactics
from szilank.editions.effects import Condition, Span
from szilank.fight import engine
from szilank.fight.commands import Manoeuvre
from szilank.fight.state import Combatant, Fight, Line, Order, Orders
from szilank.frozen import replace
from szilank.orders.defaults import has_missile
from szilank.orders.standing import on_their_turn
from szilank.orders.vetting import never_followed

MOST_ORDERS, MOST_NAMED = 3, 5
HURT: Condition = {"hp_left": Span(None, 50)}
OUTNUMBERED: Condition = {"opponents": 2}


@dataclass(frozen=True, slots=True)
class Change:
    """One change that can be made to anybody's orders.

    `shares` are tactics, each at a share of the highest rank that is open to that one. They become
    the standing tactics, or those of the new `order` if there is one.
    """

    target: str | None = None
    shares: Mapping[str, float] | None = None
    line: Line | None = None
    order: Order | None = None
    dropped: int | None = None  # the place of an order

    def made_to(self, fight: Fight, who: Combatant) -> Orders:
        """Their orders stay as they are if they cannot follow it."""
        old, order = who.orders, self.order
        chosen = None if self.shares is None else _ranks(fight, who, self.shares)
        entries = tuple(each for n, each in enumerate(old.entries) if n != self.dropped)
        if self.shares and not chosen:
            return old
        if order:
            order = replace(order, tactics=chosen)
            if order in entries or len(entries) >= MOST_ORDERS or not _suits(fight, who, order):
                return old
            return replace(old, entries=(order, *entries) if order.when else (*entries, order))
        standing = old.tactics if chosen is None else chosen
        target, line = self.target or old.target, self.line or old.line
        return replace(old, tactics=standing, target=target, line=line, entries=entries)


def _suits(fight: Fight, who: Combatant, order: Order) -> bool:
    known = order.cast in (None, *(spell.name for spell in who.character.spells))
    return known and not never_followed(fight.rules, who, order)


def _ranks(fight: Fight, who: Combatant, shares: Mapping[str, float]) -> dict[str, int]:
    rules, setting, chosen = fight.rules, tactics.TacticContext(), dict[str, int]()
    for id_, share in shares.items():
        # A charge is made alone, and the other tactics follow it.
        others = {t: n for t, n in chosen.items() if not rules.tactics[t].run_up}
        others = {} if rules.tactics[id_].run_up else others
        ranks = range(rules.tactics[id_].ranks, 0, -1)
        legal = (n for n in ranks if not tactics.objection(rules, who, others | {id_: n}, setting))
        if not (top := next(legal, 0)):
            return {}
        chosen[id_] = ceil(top * share)
    return chosen


def targets(fight: Fight, side: str) -> Iterator[Change]:
    yield from (Change(target=way) for way in ("weakest", "strongest", "spread"))
    yield from (Change(target=name) for name in _named(fight, side))


def priorities(fight: Fight, side: str) -> Iterator[Change]:
    """One enemy first, and then their usual choice."""
    yield from (Change(order=Order(target=name)) for name in _named(fight, side))


def _named(fight: Fight, side: str) -> list[str]:
    """One of each kind of the enemies whom they can see, if there are several kinds."""
    seen = [who for who in fight if who.side != side and who.standing and not who.hidden]
    kinds = {who.character.nameless(): who.name for who in reversed(seen)}
    return sorted(kinds.values())[:MOST_NAMED] if len(kinds) > 1 else []


def single_tactics(fight: Fight) -> Iterator[Change]:
    yield Change(shares={})
    for id_, tactic in fight.rules.tactics.items():
        yield from (Change(shares={id_: share}) for share in (1, 0.4)[: min(2, tactic.ranks)])


def near(fight: Fight, shares: Mapping[str, float]) -> Iterator[Change]:
    """These tactics at other ranks, with one more that goes with them, and after a charge."""
    rules = fight.rules
    for id_ in shares:
        yield from (Change(shares={**shares, id_: share}) for share in (0.2, 0.4, 0.7, 1))
    for other, tactic in rules.tactics.items():
        partners = (
            id_ in tactic.combines or other in rules.tactics[id_].combines for id_ in shares
        )
        charging = any(rules.tactics[id_].run_up for id_ in (*shares, other))
        if other not in shares and (charging or all(partners)):
            yield Change(shares={**shares, other: 0.4})


def conditional_tactics(fight: Fight, who: Combatant) -> Iterator[Change]:
    """One that raises VÉ when they are in danger, and one that lowers it when the foe is."""
    for id_ in fight.rules.tactics:
        if chosen := _ranks(fight, who, {id_: 1}):
            stance = tactics.with_tactics(fight.rules, who.stance, chosen)
            shift = fight.stats(replace(who, stance=stance)).total("tactic_defence")
            danger = OUTNUMBERED, HURT, {"current_defence": _worn(fight, who)}
            for when in danger if shift > 0 else _openings(fight, who) if shift else ():
                yield Change(shares={id_: 1}, order=Order(when=when))
    yield from (Change(shares={}, order=Order(when=when)) for when in (OUTNUMBERED, HURT))


def _worn(fight: Fight, who: Combatant) -> Span:
    """A VÉ that has lost half of the attack die."""
    return Span(None, fight.defence(who).total - fight.rules.attack.die // 2)


def _openings(fight: Fight, who: Combatant) -> list[Condition]:
    """When the foe's VÉ is so low that every other blow hits."""
    within = fight.stats(who).total("attack") + fight.rules.attack.die // 2
    return [{"foe.current_defence": Span(None, within)}]


def manoeuvres(fight: Fight, who: Combatant) -> Iterator[Change]:
    """Those that they could make on an enemy who stood next to them."""
    together = fight.with_combatants(*(replace(each, advanced=0) for each in fight))
    then = on_their_turn(replace(together, distance=0), together[who.name], {})
    legal = (c for c in engine.legal_commands(then, who.name) if isinstance(c, Manoeuvre))
    for id_, variant in dict.fromkeys((each.manoeuvre, each.variant) for each in legal):
        for when in ({}, *_openings(fight, who)):
            yield Change(order=Order(manoeuvre=id_, variant=variant, when=when))


def spells(fight: Fight, who: Combatant) -> Iterator[Change]:
    for spell in who.character.spells:
        orders = [Order(target="self"), *(Order(target=n) for n in _named(fight, who.side))]
        orders += Order(target="strongest"), Order(target="weakest"), Order(when={"round": 3})
        if not spell.is_hostile:
            whose = ("ally.hp_left", "hp_left")
            orders = [Order(when={fact: Span(None, n)}) for fact in whose for n in (1, 50, 75)]
        yield from (Change(order=replace(order, cast=spell.name)) for order in orders)


def lines(fight: Fight, who: Combatant) -> Iterator[Change]:
    """Only one who has something to do from there is sent to the back."""
    if fight.round == 0:
        yield Change(line="front")
        protected = fight.goal and fight.goal.protect == who.name
        if protected or who.character.spells or has_missile(fight, who):
            yield Change(line="back")


def removals() -> Iterator[Change]:
    yield from (Change(dropped=n) for n in range(MOST_ORDERS))
    yield Change(shares={})
