"""The default policy: everybody follows their orders, and does the sensible thing without one."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace

from szilank.characters import tactics
from szilank.dice import Dice
from szilank.editions.ruleset import Ruleset
from szilank.fight import commands as do
from szilank.fight.commands import Command
from szilank.fight.state import Combatant, Fight, Turn
from szilank.orders import defaults, entries
from szilank.orders.targeting import melee_target
from szilank.rules.initiative import Slot


def _has_charge(rules: Ruleset, chosen: Mapping[str, int]) -> bool:
    return any(rules.tactics[id_].run_up for id_ in chosen)


def standing_tactics(rules: Ruleset, who: Combatant) -> dict[str, int]:
    """Their standing tactics, without the charge that only opens a fight."""
    return {id_: n for id_, n in who.orders.tactics.items() if not rules.tactics[id_].run_up}


def _can_charge(fight: Fight, who: Combatant, foe: Combatant | None) -> bool:
    """At the start of a fight, or when the target comes within a run."""
    if foe is None:
        return False
    run = fight.stats(who).total("movement") * (1 + fight.rules.declaring.long_charge)
    return 0 < (gap := fight.gap(who, foe)) <= run or (gap == 0 and fight.round == 0)


def _legal(fight: Fight, who: Combatant, wanted: Mapping[str, int]) -> dict[str, int]:
    return tactics.legal_subset(fight.rules, who, wanted, fight.tactic_context(who))


def _on_their_turn(fight: Fight, who: Combatant, chosen: Mapping[str, int]) -> Fight:
    """The fight as if the next round had begun with them, to ask what they could do in it."""
    stance = tactics.with_tactics(fight.rules, who.stance, chosen)
    others = {c.name: replace(c, turn=Turn()) if c.turn.struck else c for c in fight}
    combatants = others | {who.name: replace(who, stance=stance, turn=Turn(moves=1))}
    return replace(fight, phase="act", queue=(Slot(who.name, 0, (), ()),), combatants=combatants)


def _intention(
    fight: Fight, who: Combatant, dice: Dice | None
) -> tuple[Mapping[str, int], Combatant | None]:
    """The tactics that they want for the next round, and whom a charge would be aimed at."""
    rules, usual = fight.rules, standing_tactics(fight.rules, who)
    for order, foe in entries.holding(fight, who, dice):
        for wanted in (usual, {}) if order.tactics is None else (order.tactics,):
            barred = tactics.objection(rules, who, wanted, fight.tactic_context(who))
            if barred or (_has_charge(rules, wanted) and not _can_charge(fight, who, foe)):
                continue
            then = _on_their_turn(fight, who, wanted)
            acts = entries.choices(then, then[who.name], order, foe, None)
            if not entries.is_act(order) or defaults.first_legal(then, acts):
                return wanted, foe
    if defaults.is_knocked_down(fight, who):
        return {}, None  # most tactics would keep them from the manoeuvre of getting up
    charges = not who.used and _has_charge(rules, who.orders.tactics)
    if charges and _has_charge(rules, _legal(fight, who, who.orders.tactics)):
        foe = melee_target(fight, who, dice)
        if _can_charge(fight, who, foe):
            return who.orders.tactics, foe
    return usual, None


def _declared(fight: Fight, who: Combatant, dice: Dice | None) -> tuple[dict[str, int], str | None]:
    wanted, foe = _intention(fight, who, dice)
    if not wanted and not who.stance.effects:
        return {}, None
    chosen = _legal(fight, who, wanted)
    return chosen, foe.name if foe and _has_charge(fight.rules, chosen) else None


def wanted_tactics(fight: Fight, who: Combatant) -> dict[str, int]:
    return _declared(fight, who, None)[0]


def declarations(
    fight: Fight, names: Collection[str] | None = None, dice: Dice | None = None
) -> Iterator[do.Declare]:
    """What changes before the next roll, for `names` or for everybody."""
    for name in fight.combatants:
        who = fight[name]
        if not who.standing or (names is not None and name not in names):
            continue
        chosen, target = _declared(fight, who, dice)
        if target:
            aiming = replace(who, target=target, at_range=False)
            fight = replace(fight, combatants={**fight.combatants, name: aiming})
        kept = fight.rules.initiative.roll == "once" and who.turn.die is not None
        reroll = kept and (who.turn.die or 0) <= who.orders.reroll_at
        changed = chosen != tactics.declared(fight.rules, who.stance) or who.turn.casting
        if changed or target or reroll != who.stance.history.rerolled:
            yield do.Declare(name, chosen, target, reroll=reroll)


def _choices(fight: Fight, who: Combatant, dice: Dice | None) -> Iterator[Command]:
    for order, foe in entries.holding(fight, who, dice):
        if entries.is_act(order):
            yield from entries.choices(fight, who, order, foe, dice)
        elif (order.tactics or {}).items() <= who.stance.tactics.items():
            yield from defaults.choices(fight, who, dice, foe.name if foe else None)
            return
    yield from defaults.choices(fight, who, dice)


def next_act(fight: Fight, dice: Dice | None = None) -> Command:
    """What the one whose turn it is does."""
    who = fight[fight.current or ""]
    return defaults.first_legal(fight, _choices(fight, who, dice)) or do.Pass(who.name)


@dataclass(frozen=True, slots=True)
class StandingOrders:
    """The policy that follows an encounter file's orders.

    Seeded `dice` choose among equally good targets. Without them the first listed is taken.
    """

    dice: Dice | None = None

    def declarations(self, fight: Fight) -> Iterator[do.Declare]:
        """The tactics that change before the next roll."""
        return declarations(fight, dice=self.dice)

    def next_act(self, fight: Fight) -> Command:
        """What the one whose turn it is does."""
        return next_act(fight, self.dice)
