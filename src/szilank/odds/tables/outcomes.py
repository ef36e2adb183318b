"""The stages of a blow as tables: the attack roll, the damage roll and the wound track."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache, partial
from itertools import accumulate
from typing import Any, Generic, TypeVar

import numpy as np

from szilank.editions.ruleset import Ruleset
from szilank.errors import Message
from szilank.odds import blow
from szilank.odds.blow import Injury
from szilank.odds.tables import layout as lay
from szilank.odds.tables.layout import Array
from szilank.odds.unsupported import Unsupported
from szilank.rules import wounds
from szilank.rules.attack import Hands, Strike, Swing, connects, judge
from szilank.rules.damage import Impact
from szilank.rules.wounds import Body, Harm, Track

MOST_MARKINGS = 2_000_000
Runs = list[tuple[int, Strike]]
T = TypeVar("T", bound=Hashable)


class Numbering(Generic[T]):
    """Numbers each different thing that it is given."""

    def __init__(self) -> None:
        self.items: list[T] = []
        self._numbers: dict[T, int] = {}

    def __call__(self, thing: T) -> int:
        number = self._numbers.setdefault(thing, len(self.items))
        if number == len(self.items):
            self.items.append(thing)
        return number

    def __len__(self) -> int:
        return len(self.items)


def _runs(strike_at: Callable[[int], Strike], low: int, high: int, hints: list[int]) -> Runs:
    """The lead from which each result holds. None comes back, so bisection finds them all."""
    runs = [(low, strike_at(low))]
    last = strike_at(high)
    while runs[-1][1] != last:
        (low, current), top, found = runs[-1], high, last
        while top - low > 1:
            middle = next((lead for lead in hints if low < lead < top), (low + top) // 2)
            if (strike := strike_at(middle)) == current:
                low = middle
            else:
                top, found = middle, strike
        runs.append((top, found))
    return runs


@lru_cache(maxsize=256)
def _judged(rules: Ruleset, swing: Swing, low: int, high: int) -> list[Runs]:
    faces: list[Runs] = []
    for face in range(1, rules.attack.die + 1):
        # One more on the die mostly does what one more lead does.
        hints = [lead - n for runs in faces[-1:] for lead, _ in runs[1:] for n in (2, 1)]
        faces.append(_runs(partial(judge, rules, swing, face), low, high, hints))
    return faces


class Outcomes:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.swings: Numbering[Swing] = Numbering()
        self.hands: Numbering[Hands] = Numbering()
        self._strikes: Numbering[tuple[int, int, int]] = Numbering()
        self._impacts: Numbering[Impact] = Numbering()
        self._injuries: Numbering[Injury] = Numbering()
        self._harms: Numbering[Harm] = Numbering()
        self._distributions: Numbering[tuple[tuple[int, float], ...]] = Numbering()
        self._damage: dict[tuple[int, int], int] = {}
        self.tracks: Numbering[tuple[Body, Track]] = Numbering()

    def distribution(self, chances: Mapping[int, Fraction]) -> int:
        up_to = [*accumulate(map(float, chances.values()))]
        up_to[-1] = 1
        return self._distributions(tuple(zip(chances, up_to, strict=True)))

    def _strike(self, swing: Swing, strike: Strike) -> int:
        result = lay.FUMBLED if strike.result == "fumble" else int(connects(swing, strike))
        impact = self._impacts(strike.impact) if strike.impact else lay.NOBODY
        return self._strikes((strike.wear, impact, result))

    def judge_all(self, low: int, high: int) -> Array:
        table = np.zeros((len(self.swings), high - low + 1, self.rules.attack.die + 1), np.uint16)
        for n, swing in enumerate(self.swings.items):
            for face, runs in enumerate(_judged(self.rules, swing, low, high), 1):
                for lead, strike in runs:
                    table[n, lead - low :, face] = self._strike(swing, strike)
        return table

    def harms_of(self, hands: int, strikes: Array) -> set[Harm]:
        """Tables the damage that `strikes` can lead to, and returns all that it can mark."""
        impacts = {
            self._strikes.items[n][1] for n in np.flatnonzero(np.bincount(strikes.ravel()))
        } - {lay.NOBODY}
        for impact in sorted(impacts):
            if (hands, impact) not in self._damage:
                pair = self.hands.items[hands], self._impacts.items[impact]
                # Mildest first, so that variants on the same random number get like wounds.
                chances = sorted(blow.injuries(self.rules, *pair).items(), key=_severity)
                self._damage[hands, impact] = self.distribution(
                    {self._injuries(injury): chance for injury, chance in chances}
                )
        drawn = (self._distributions.items[self._damage[hands, impact]] for impact in impacts)
        return {self._injuries.items[outcome][0] for entries in drawn for outcome, _ in entries}

    def mark_all(self, harms: Mapping[Body, Iterable[Harm]]) -> Array:
        """Follows each track that is registered to every other that `harms` can make of it."""
        injuries = [self._harms(harm) for harm, _ in self._injuries.items]
        numbered = {
            body: sorted((self._harms(harm), harm) for harm in each) for body, each in harms.items()
        }
        rows, width = [], max(injuries, default=0) + 1
        for n, (body, track) in enumerate(self.tracks.items):  # grows as new ones are reached
            if n * width > MOST_MARKINGS:
                raise Unsupported(Message("too long a wound track"))
            rows.append([2 * n] * width)
            for column, harm in numbered.get(body, ()):
                after = wounds.mark(self.rules, body, track, harm)
                is_wound = wounds.is_wound(self.rules.wounds, track, after)
                rows[-1][column] = 2 * self.tracks((body, after)) + is_wound
        return np.array(rows, np.uint32)

    def arrays(self) -> dict[str, Any]:
        damage = np.zeros((len(self.hands), len(self._impacts)), np.uint32)
        for place, distribution in self._damage.items():
            damage[place] = distribution
        sizes = [len(entries) for entries in self._distributions.items]
        rank = {track: n for n, track in enumerate(sorted({t for _, t in self.tracks.items}))}
        tracks = [
            (
                track.wounds,
                rank[track],
                wounds.column_of(body, track) - 1,
                blow.fall_chance(self.rules, body, track),
            )
            for body, track in self.tracks.items
        ]
        injuries = [(loss, self._harms(harm)) for harm, loss in self._injuries.items]
        return {
            "strikes": np.array(self._strikes.items, lay.STRIKE),
            "damage": damage,
            "injuries": np.array(injuries, lay.INJURY),
            "tracks": np.array(tracks, lay.TRACK),
            "distributions": np.array(
                [*zip(accumulate([0, *sizes]), sizes, strict=False)], lay.DISTRIBUTION
            ),
            "entries": np.array([t for each in self._distributions.items for t in each], lay.ENTRY),
        }


def _severity(item: tuple[Injury, Fraction]) -> tuple[bool, int, int]:
    (harm, loss), _ = item
    return harm.kills, harm.points, loss
