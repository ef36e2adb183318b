"""The stock opponents and the ready-made heroes, as a page lists them."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from szilank.editions.ruleset import Ruleset
from szilank.errors import InputError
from szilank.formats.stock.catalogue import StockOpponent, opponents
from szilank.formats.stock.making import stock_at
from szilank.session.campaign.view import card_of
from szilank.session.live.view import Card


@dataclass(frozen=True, slots=True)
class Listed:
    entry: StockOpponent
    card: Card  # at their usual level


@lru_cache(maxsize=16)
def listed(rules: Ruleset) -> dict[str, Listed]:
    """Without those whom a house rule has made impossible."""
    found = {}
    for id_, entry in opponents(rules.edition).items():
        with suppress(InputError):
            found[id_] = Listed(entry, card_of(rules, stock_at(rules, id_, None, "en")))
    return found
