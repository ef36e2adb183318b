"""A fight's orders when the party, the enemies or both play their best."""

from collections.abc import Iterator, Sequence

from szilank.fight.state import Fight, Orders
from szilank.odds.search.best import Search, usual_fights
from szilank.orders.changing import with_orders

CASES = "party_best", "enemies_best", "both_best"


def improve(
    orders: dict[str, Orders], fight: Fight, sides: Sequence[str], seed: int, fights: int | None
) -> Iterator[float]:
    """Adds each side's best to `orders` as they are found. Yields the share that is done."""
    for n, side in enumerate(sides):
        search = Search(with_orders(fight, orders), side, seed, fights)
        for done in search.steps():
            orders |= search.orders
            yield (n + done) / len(sides)
        orders |= search.orders


def search_range(
    found: dict[str, dict[str, Orders]], fight: Fight, seed: int, fights: int | None
) -> Iterator[float]:
    """Fills in the orders of each case. In the last, the party answers the enemies' best."""
    (party, *enemies), effort = fight.sides, fights or usual_fights(fight)
    ours, theirs, both = (found.setdefault(case, {}) for case in CASES)
    yield from (0.4 * done for done in improve(ours, fight, [party], seed, effort))
    yield from (0.4 + 0.4 * done for done in improve(theirs, fight, enemies, seed, effort))
    both |= ours | theirs
    yield from (0.8 + 0.2 * done for done in improve(both, fight, [party], seed, effort // 2 + 1))
