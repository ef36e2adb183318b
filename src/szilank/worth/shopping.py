"""Which of the things that a character could buy gains most for its price."""

from collections.abc import Iterator
from math import ceil

from szilank.building.costs import creation_of
from szilank.building.purchases import Purchase, open_purchases
from szilank.editions.ruleset import Ruleset
from szilank.errors import InputError, Message
from szilank.fight import engine
from szilank.fight.between_fights import ready_to_fight
from szilank.fight.state import Combatant, Fight, Orders
from szilank.frozen import replace
from szilank.rules.wounds import Health
from szilank.worth.measuring import PROBES, USUAL_FIGHTS, affordable, drags, mean_gain
from szilank.worth.results import Bargain

DISTANCES = 20, 40  # in metres, at which one who hangs back also meets their double


def with_buyer(rules: Ruleset, who: Combatant, against: Fight | None = None) -> list[Fight]:
    """In place of their namesake, or as one more of the party. Or else they meet their double."""
    who = replace(ready_to_fight(rules, who), health=Health(), id="")
    if against is not None:
        party = against.sides[0]
        others = (each for each in against if (each.name, each.side) != (who.name, party))
        return [engine.start_like(against, [replace(who, side=party), *others])]
    duels = [(who, 0)]
    if who.orders.line == "back":  # so that their blade counts as well as their shots and spells
        set_upon = replace(who, character=replace(who.character, spells=()), orders=Orders())
        duels = [(set_upon, 0), *((who, metres) for metres in DISTANCES)]
    in_melee, *at_range = (
        engine.start(rules, [replace(each, side=side) for side in "AB"], metres)
        for each, metres in duels
    )
    return [in_melee, *(fight for fight in at_range if not drags(fight, 0))]


def _richer(fight: Fight, purchase: Purchase) -> Fight:
    """The trials differ in whether the buyer has their spells."""
    who = next(iter(fight))
    bought = replace(purchase.character, spells=who.character.spells)
    return fight.with_combatants(replace(who, character=bought))


def bargains(trials: list[Fight], seed: int, fights: int | None = None) -> Iterator[list[Bargain]]:
    """For the first combatant of each trial, the best first. The list gets longer, then surer."""
    fight, usual = trials[0], affordable(USUAL_FIGHTS)
    who = next(iter(fight))
    if creation_of(fight.rules, who.character) is None:
        raise InputError(Message("{name} is a stat block, which has no KP.", name=who.name))
    count, rows = fights or 2 * usual // len(fight.combatants), dict[int, Bargain]()
    open_ = list(enumerate(open_purchases(fight.rules, who.character)))
    for effort in sorted({min(count, PROBES), max(1, count // 8), count}):
        in_play = []
        for n, purchase in open_:
            pairs = [(each, _richer(each, purchase)) for each in trials]
            found = mean_gain(pairs, seed, ceil(effort / len(pairs)))
            what = purchase.kind, purchase.id, purchase.rank, purchase.keys, purchase.price
            rows[n] = Bargain(*what, found.gain, found.interval)
            in_play += [(n, purchase)] if found.used else []
            yield sorted(
                rows.values(), key=lambda row: (row.interval == (0, 0), -row.gain / row.price_kp)
            )
        open_ = in_play
