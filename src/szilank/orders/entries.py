"""Someone's list of orders: which entry holds, and the commands that carry it out."""

from collections.abc import Iterator

from szilank.characters.stats import stats_of
from szilank.dice import Dice
from szilank.editions.effects import Condition, passes
from szilank.fight import commands as do
from szilank.fight.commands import Command
from szilank.fight.state import Combatant, Fight, Order, standing
from szilank.orders import casting, defaults
from szilank.orders.targeting import friends_by_wounds, hp_left, melee_target, ranged_target, rivals
from szilank.replay.routines import routine

_FACTS_WITHOUT_FOE = ("hp_left", "current_defence", "round", "enemies", "friends")


def fact(fight: Fight, who: Combatant, foe: Combatant | None, name: str) -> object:
    """None if there is nobody to ask about."""
    whose, _, rest = name.partition(".")
    match whose:
        case "foe":
            return foe and fact(fight, foe, who, rest)
        case "ally":
            return next((fact(fight, c, foe, rest) for c in friends_by_wounds(fight, who)), None)
        case "hp_left":
            return hp_left(fight, who)
        case "current_defence":
            return fight.defence(who).total
        case "round":
            return fight.round + (fight.phase == "declare")
        case "distance":
            return foe and fight.gap(who, foe)
        case "enemies":
            return fight.enemies(who).size
        case "friends":
            return standing(fight.friends(who)).size
    return stats_of(fight.rules, who, foe, fight.context(who, foe)).fact(name)


def holding(
    fight: Fight, who: Combatant, dice: Dice | None
) -> Iterator[tuple[Order, Combatant | None]]:
    """The entries whose conditions hold, from the top, each with the foe that it is about."""
    for order in who.orders.entries:
        if _may_hold(fight, who, order):  # finding the foe takes far longer
            foe = _foe(fight, who, order, dice)
            if _holds(fight, who, foe, order):
                yield order, foe


def _passes(
    fight: Fight, who: Combatant, foe: Combatant | None, order: Order, *, of_foe: bool
) -> bool:
    """The conditions that may hang on the foe, or else the others."""

    def results(tests: Condition) -> Iterator[bool]:
        for name, test in tests.items():
            if (name.removeprefix("ally.") not in _FACTS_WITHOUT_FOE) == of_foe:
                yield passes(fact(fight, who, foe, name), test)

    return all(results(order.when)) and not any(results(order.unless))


@routine
def _may_hold(fight: Fight, who: Combatant, order: Order) -> bool:
    spent = order.cast and who.uses_left(who.character.spell(order.cast)) == 0
    return not spent and _passes(fight, who, None, order, of_foe=False)


@routine
def _holds(fight: Fight, who: Combatant, foe: Combatant | None, order: Order) -> bool:
    return _passes(fight, who, foe, order, of_foe=True)


@routine
def _foe(fight: Fight, who: Combatant, order: Order, dice: Dice | None) -> Combatant | None:
    if order.cast:
        among = casting.open_to(fight, who, who.character.spell(order.cast), rivals(fight, who))
        return ranged_target(fight, who, dice, order.target, among or None)
    if order.do == "shoot":
        return ranged_target(fight, who, dice, order.target)
    if order.manoeuvre or order.do == "attack":
        return melee_target(fight, who, dice, order.target)
    return defaults.usual_target(fight, who, dice, order.target)


def is_act(order: Order) -> bool:
    return bool(order.cast or order.manoeuvre or order.do)


def choices(
    fight: Fight, who: Combatant, order: Order, foe: Combatant | None, dice: Dice | None
) -> Iterator[Command]:
    name = who.name
    if order.cast:
        yield do.Cast(
            name, spell=order.cast, targets=casting.spell_targets(fight, who, order, foe, dice)
        )
    elif order.manoeuvre and foe:
        yield do.Manoeuvre(name, foe.name, order.manoeuvre, order.variant)
    elif order.do == "attack" and foe:
        yield from defaults.melee(fight, who, foe, dice)
    elif order.do == "shoot":
        yield from defaults.shots(fight, who, foe)
    elif order.do in ("flee", "surrender"):
        yield do.Flee(name) if order.do == "flee" else do.Surrender(name)
    elif order.do == "stabilise":
        yield from defaults.first_aid(fight, who)
