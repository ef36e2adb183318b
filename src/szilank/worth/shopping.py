"""Which of the things that a character could buy gains most for its price."""

from collections.abc import Iterator

from szilank.building.costs import creation_of
from szilank.building.purchases import open_purchases
from szilank.errors import InputError, Message
from szilank.fight import engine
from szilank.fight.between_fights import ready_to_fight
from szilank.fight.state import Combatant, Fight
from szilank.frozen import replace
from szilank.rules.wounds import Health
from szilank.worth.measuring import PROBES, USUAL_FIGHTS, affordable, gain_of
from szilank.worth.results import Bargain

CLOSING_IN = 20  # metres


def with_buyer(who: Combatant, against: Fight, *, alone: bool = False) -> Fight:
    """In place of their namesake, or as one more of the party. `alone`, they meet their double."""
    who = replace(ready_to_fight(against.rules, who), health=Health(), id="")
    if alone:
        # One who hangs back is set upon, so that both their shots and their blade count.
        double = replace(who, side="B", orders=replace(who.orders, line="front"))
        distance = CLOSING_IN if who.orders.line == "back" else 0
        return engine.start(against.rules, [replace(who, side="A"), double], distance)
    others = (each for each in against if (each.name, each.side) != (who.name, against.sides[0]))
    return engine.start_like(against, [replace(who, side=against.sides[0]), *others])


def bargains(fight: Fight, seed: int, fights: int | None = None) -> Iterator[list[Bargain]]:
    """For the first of `fight`, the best first. The list gets longer, and then surer."""
    who, usual = next(iter(fight)), affordable(USUAL_FIGHTS)
    if creation_of(fight.rules, who.character) is None:
        raise InputError(Message("{name} is a stat block, which has no KP.", name=who.name))
    count, rows = fights or 2 * usual // len(fight.combatants), dict[int, Bargain]()
    open_ = list(enumerate(open_purchases(fight.rules, who.character)))
    for effort in sorted({min(count, PROBES), max(1, count // 8), count}):
        in_play = []
        for n, purchase in open_:
            richer = fight.with_combatants(replace(who, character=purchase.character))
            found = gain_of(fight, richer, seed, effort)
            what = purchase.kind, purchase.id, purchase.rank, purchase.keys, purchase.price
            rows[n] = Bargain(*what, found.gain, found.interval)
            in_play += [(n, purchase)] if found.used else []
            yield sorted(
                rows.values(), key=lambda row: (row.interval == (0, 0), -row.gain / row.price_kp)
            )
        open_ = in_play
