"""A fight with other orders."""

from collections.abc import Mapping

from szilank.fight.reach import on_own_line
from szilank.fight.state import Combatant, Fight, Orders, stem
from szilank.frozen import replace


def with_orders(fight: Fight, orders: Mapping[str, Orders]) -> Fight:
    def ordered(who: Combatant) -> Combatant:
        new = replace(who, orders=orders[who.name])
        return new if new.orders.line == who.orders.line else on_own_line(fight.rules, new)

    return fight.with_combatants(*(ordered(who) for who in fight if who.name in orders))


def with_orders_by_kind(fight: Fight, orders: Mapping[str, Orders]) -> Fight:
    """For a fight that has gone on, or has more of a kind. Everybody stays where they are."""
    by_kind = {stem(name): each for name, each in orders.items()} | dict(orders)
    found = ((who, by_kind.get(who.name) or by_kind.get(stem(who.name))) for who in fight)
    return fight.with_combatants(
        *(replace(who, orders=replace(new, line=who.orders.line)) for who, new in found if new)
    )
