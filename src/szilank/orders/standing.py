"""The default policy: everybody follows their orders, and does the sensible thing without one."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass

from szilank.characters import tactics
from szilank.dice import Dice
from szilank.editions.ruleset import Ruleset
from szilank.fight import commands as do
from szilank.fight import reach, turns
from szilank.fight.commands import Command
from szilank.fight.state import Combatant, Fight, Order, Turn, standing
from szilank.frozen import replace
from szilank.orders import defaults, entries
from szilank.orders.targeting import melee_target
from szilank.replay.routines import Group, routine
from szilank.rules.initiative import Slot


def _has_charge(rules: Ruleset, chosen: Mapping[str, int]) -> bool:
    return any(rules.tactics[id_].run_up for id_ in chosen)


def standing_tactics(rules: Ruleset, who: Combatant) -> dict[str, int]:
    """Their standing tactics, without the charge that only opens a fight."""
    return {id_: n for id_, n in who.orders.tactics.items() if not rules.tactics[id_].run_up}


@routine
def _can_charge(fight: Fight, who: Combatant, foe: Combatant | None) -> bool:
    """At the start of a fight, or when the target comes within a run."""
    if foe is None or not reach.has_room_to_charge(fight, who):
        return False
    run = turns.movement_of(fight, who) * (1 + fight.rules.declaring.long_charge)
    return 0 < (gap := fight.gap(who, foe)) <= run or (gap == 0 and fight.round == 0)


def _legal(fight: Fight, who: Combatant, wanted: Mapping[str, int]) -> dict[str, int]:
    return tactics.legal_subset(fight.rules, who, wanted, fight.tactic_context(who))


def on_their_turn(fight: Fight, who: Combatant, chosen: Mapping[str, int]) -> Fight:
    """The fight as if the next round had begun with them, to ask what they could do in it."""
    stance = tactics.with_tactics(fight.rules, who.stance, chosen)
    fought = fight.everybody.where_not("turn.struck", ())
    fight = fought.fold(lambda then, c: then.with_combatants(replace(c, turn=Turn())), fight)
    fight = fight.with_combatants(replace(who, stance=stance, turn=Turn(moves=1)))
    return replace(fight, phase="act", queue=Group([Slot(who.name, 0, (), ())]).frozen())


@routine
def _can_follow(
    fight: Fight, who: Combatant, order: Order, foe: Combatant | None, wanted: Mapping[str, int]
) -> bool:
    """Whether `order` can be carried out in the next round under these tactics."""
    barred = tactics.objection(fight.rules, who, wanted, fight.tactic_context(who))
    if barred or (_has_charge(fight.rules, wanted) and not _can_charge(fight, who, foe)):
        return False
    if not entries.is_act(order):
        return True
    then = on_their_turn(fight, who, wanted)
    return bool(defaults.first_legal(then, entries.choices(then, then[who.name], order, foe, None)))


def _intention(
    fight: Fight, who: Combatant, dice: Dice | None
) -> tuple[Mapping[str, int], Combatant | None]:
    """The tactics that they want for the next round, and whom a charge would be aimed at."""
    rules, usual = fight.rules, standing_tactics(fight.rules, who)
    for order, foe in entries.holding(fight, who, dice):
        for wanted in (usual, {}) if order.tactics is None else (order.tactics,):
            if _can_follow(fight, who, order, foe, wanted):
                return wanted, foe
    if defaults.is_knocked_down(fight, who):
        return {}, None  # most tactics would keep them from the manoeuvre of getting up
    charges = not who.used and _has_charge(rules, who.orders.tactics)
    if charges and _has_charge(rules, _legal(fight, who, who.orders.tactics)):
        foe = melee_target(fight, who, dice)
        if _can_charge(fight, who, foe):
            return who.orders.tactics, foe
    return usual, None


@routine
def _declared(fight: Fight, who: Combatant, dice: Dice | None) -> tuple[dict[str, int], str | None]:
    if not (who.orders.entries or who.orders.tactics or who.stance.effects):
        return {}, None
    wanted, foe = _intention(fight, who, dice)
    if not wanted and not who.stance.effects:
        return {}, None
    chosen = _legal(fight, who, wanted)
    return chosen, foe.name if foe and _has_charge(fight.rules, chosen) else None


def wanted_tactics(fight: Fight, who: Combatant) -> dict[str, int]:
    return _declared(fight, who, None)[0]


def declarations(
    fight: Fight, names: Collection[str] | None = None, dice: Dice | None = None
) -> Group[do.Declare]:
    """What changes before the next roll, for `names` or for everybody."""
    deciding = standing(fight.everybody)
    if names is not None:
        deciding = deciding.select(lambda who: who.name in names)
    start = fight, Group[do.Declare]()
    return deciding.fold(lambda so_far, who: _add_declaration(*so_far, who, dice), start)[1]


def _add_declaration(
    fight: Fight, made: Group[do.Declare], who: Combatant, dice: Dice | None
) -> tuple[Fight, Group[do.Declare]]:
    """The fight comes back with their charge aimed, for those who decide after them."""
    chosen, target = _declared(fight, who, dice)
    if target:
        fight = fight.with_combatants(replace(who, target=target, at_range=False))
    kept = fight.rules.initiative.roll == "once" and who.turn.die is not None
    reroll = kept and (who.turn.die or 0) <= who.orders.reroll_at
    changed = chosen != tactics.declared(fight.rules, who.stance) or who.turn.casting
    if changed or target or reroll != who.stance.history.rerolled:
        made = made.plus([do.Declare(who.name, chosen, target, reroll=reroll)])
    return fight, made


def _choices(fight: Fight, who: Combatant, dice: Dice | None) -> Iterator[Command]:
    for order, foe in entries.holding(fight, who, dice):
        if entries.is_act(order):
            yield from entries.choices(fight, who, order, foe, dice)
        elif (order.tactics or {}).items() <= who.stance.tactics.items():
            yield from defaults.choices(fight, who, dice, foe.name if foe else None)
            return
    yield from defaults.choices(fight, who, dice)


@routine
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

    def declarations(self, fight: Fight) -> Iterable[do.Declare]:
        """The tactics that change before the next roll."""
        return declarations(fight, dice=self.dice)

    def next_act(self, fight: Fight) -> Command:
        """What the one whose turn it is does."""
        return next_act(fight, self.dice)
