"""Orders and goals as a player would say them."""

from collections.abc import Iterator, Mapping

from szilank.editions.effects import Span, Test
from szilank.errors import Message as M
from szilank.fight.state import Fight, Goal, Order, Orders, stem
from szilank.text.translator import Translator

_TARGETS = {
    "weakest": M("go for whoever has the lowest VÉ"),
    "strongest": M("go for whoever has the highest TÉ"),
    "spread": M("spread out over the enemies"),
    "random": M("pick a target at random"),
}
_AT_MOST = {
    "hp_left": M("at {n}% of ÉP or less"),
    "ally.hp_left": M("when a friend is at {n}% of ÉP or less"),
    "current_defence": M("once VÉ is down to {n}"),
    "foe.current_defence": M("once the foe's VÉ is down to {n}"),
}
_AT_LEAST = {"opponents": M("when {n} or more are on you"), "round": M("from round {n} on")}


def _when(_: Translator, fact: str, test: Test) -> M:
    if isinstance(test, Span) and test.at_least is None and fact in _AT_MOST:
        return M(_AT_MOST[fact].template, n=_.number(test.at_most or 0))
    if isinstance(test, int | float) and fact in _AT_LEAST:
        return M(_AT_LEAST[fact].template, n=_.number(test))
    return M("when: {what}", what=_.test(fact, test))


def _tactics(_: Translator, tactics: Mapping[str, int]) -> M:
    return M("use {tactics}", tactics=_.tactics(tactics)) if tactics else M("use no tactic")


def manoeuvre_name(_: Translator, id_: str, variant: str | None) -> str:
    assert _.rules
    entry = _.rules.manoeuvres[id_]
    return _.say(entry.name) + (f" ({_.say(entry.variants[variant].name)})" if variant else "")


def _order(_: Translator, order: Order) -> str:
    parts: list[object] = [] if order.tactics is None else [_tactics(_, order.tactics)]
    if order.manoeuvre:
        parts.append(
            M("try {manoeuvre}", manoeuvre=manoeuvre_name(_, order.manoeuvre, order.variant))
        )
    parts += [M("cast {spell}", spell=order.cast)] if order.cast else []
    parts += [_.label(order.do)] if order.do else []
    if order.target and parts:
        parts.append(
            M(
                "target: {name}",
                name=_.label(order.target) if order.target in _TARGETS else order.target,
            )
        )
    elif order.target:
        parts.append(_TARGETS.get(order.target) or M("go for {name} first", name=order.target))
    return " ".join([_.say(parts), *(_.say(_when(_, *each)) for each in order.when.items())])


def _changes(_: Translator, new: Orders, old: Orders) -> Iterator[str]:
    if new.line != old.line:
        yield _("stay in the back line") if new.line == "back" else _("stand in the front line")
    if new.target != old.target:
        yield _.say(_TARGETS.get(new.target) or M("go for {name}", name=new.target))
    if new.tactics != old.tactics:
        yield _.say(_tactics(_, new.tactics))
    yield from (_order(_, order) for order in new.entries if order not in old.entries)
    for order in (order for order in old.entries if order not in new.entries):
        yield _("forget the order to {order}", order=_order(_, order))


def sentences(_: Translator, fight: Fight, orders: Mapping[str, Orders]) -> list[str]:
    """One for each group of those who are told the same."""
    told: dict[str, list[str]] = {}
    for name, new in orders.items():
        for change in _changes(_, new, fight[name].orders):
            told.setdefault(change, []).append(name)
    groups: dict[tuple[str, ...], list[str]] = {}
    for change, names in told.items():
        groups.setdefault(tuple(names), []).append(change)
    said = []
    for group, changes in sorted(groups.items(), key=lambda each: -len(each[0])):
        side = [who.name for who in fight.contenders if who.side == fight[group[0]].side]
        who = (
            _("Everybody")
            if len(group) == len(side) > 1
            else _.say([*dict.fromkeys(map(stem, group))])
        )
        said.append(f"{who}: {'; '.join(changes)}.")
    return said or [_("Nothing does measurably better than the orders as written.")]


def goal_of(goal: Goal) -> list[M]:
    parts = [M("hold out for {n} rounds", n=goal.survive)] if goal.survive else []
    parts += [M("defeat {name}", name=goal.defeat)] if goal.defeat else []
    return parts + ([M("keep {name} standing", name=goal.protect)] if goal.protect else [])
