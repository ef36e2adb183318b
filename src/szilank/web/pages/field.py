"""The line that everybody stands on, as a page draws it."""

from dataclasses import dataclass
from itertools import groupby
from typing import get_args

from szilank.fight.state import Fight
from szilank.rules.wounds import Exit
from szilank.session.live.view import CombatantRow, View


@dataclass(frozen=True, slots=True)
class Spot:
    """Those who are in reach of each other. `gap` is the metres from the spot before."""

    place: float
    gap: float
    rows: list[CombatantRow]


def spots(view: View) -> list[Spot]:
    """None while everybody is in reach. Those who are down stay, since they may need help."""
    present = (row for row in view.combatants if row.condition not in ("dead", *get_args(Exit)))
    found: list[Spot] = []
    for place, rows in groupby(
        sorted(present, key=lambda r: (r.place, r.npc, r.name)), lambda r: r.place
    ):
        found.append(Spot(place, round(place - found[-1].place, 6) if found else 0, list(rows)))
    return found if len(found) > 1 else []


def nearest_gap(fight: Fight) -> float:
    """Between the two enemies who stand closest."""
    standing = {(who.side, who.advanced): who for who in fight if who.standing}.values()
    gaps = (fight.gap(a, b) for a in standing for b in standing if a.side != b.side)
    return min(gaps, default=fight.distance)
