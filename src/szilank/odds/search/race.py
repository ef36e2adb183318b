"""Plays variants of a fight on the same dice, and drops the poor ones early."""

from collections.abc import Iterator, Sequence
from math import ceil, log

import numpy as np

from szilank.odds.results import Z
from szilank.odds.runs import evening
from szilank.odds.runs.bout import Bout
from szilank.odds.runs.engines import RulesSampler, has_kernel
from szilank.odds.tables.layout import Array

KEPT = 1 / 3  # of those in a heat go on to the next
LEAST_FIGHTS = 8  # for each in a heat
BATCH = 100  # fights between two looks at the clock
ENDLESS = 200  # rounds, from which a variant is not worth playing on
PLANNED = 10**6  # fights, as far as compiling goes: other variants will use the same code
SURE = 1.5  # standard errors by which a winner must lead


class Entrant:
    """One variant, with whether each of its fights was won, and its score in each.

    The score adds how much less hurt the side came out than its enemies did. That tells variants
    apart in far fewer fights than wins alone, and prefers the safer of two sure ways to win.
    """

    def __init__(self, bout: Bout, side: str) -> None:
        fight = bout.fight
        self.bout, self._sampler = bout, RulesSampler((bout,), has_kernel(), PLANNED)
        self._ours = np.array([who.side == side for who in fight])
        self._hp = np.array([max(1, fight.stats(who).total("hp")) for who in fight])
        # Where a goal ends the fight, wounding the enemy may be beside the point.
        self._zeal = 0.2 if fight.goal else 1
        self.wins, self.scores, self.rounds = np.zeros(0), np.zeros(0), 0.0

    def play(self, seed: int, count: int) -> None:
        report = self._sampler.reports(seed, range(len(self.wins), len(self.wins) + count))[0]
        states, wounds = np.hsplit(report[:, evening.FIGURES :], 2)
        harm = np.where(states >= evening.HELD, 1, wounds / self._hp / 2)
        wins = report[:, evening.WINNER] == self._ours.argmax()
        lead = self._zeal * harm[:, ~self._ours].mean(1) - harm[:, self._ours].mean(1)
        self.wins, self.scores = np.append(self.wins, wins), np.append(self.scores, wins + lead)
        self.rounds = report[:, evening.ROUNDS].mean()


def _lead(one: Array, other: Array) -> tuple[float, float]:
    """The mean difference in the fights that both have played, and its standard error."""
    count = min(len(one), len(other))
    differences = one[:count] - other[:count]
    return float(differences.mean()), float(differences.std() + 1 / count) / count**0.5


class Race:
    """The first of `bouts` is the one to beat, and plays in every heat."""

    def __init__(self, bouts: Sequence[Bout], side: str, seed: int, fights: int) -> None:
        self.entrants = [Entrant(bout, side) for bout in bouts]
        self.holder, self._seed, self._fights = self.entrants[0], seed, fights
        self.ranking = self.entrants[1:]  # the best first, with those who have dropped out last
        self._running = len(self.ranking)

    def steps(self) -> Iterator[bool]:
        """Yields after each batch, with whether a heat has just ended."""
        heats = 1 + ceil(log(max(1, self._running / 2), 1 / KEPT))
        for _ in range(heats):
            running = self.ranking[: self._running]
            count = max(LEAST_FIGHTS, self._fights // heats // (len(running) + 1))
            for entrant in (self.holder, *running):
                goal = len(entrant.wins) + count
                while (left := goal - len(entrant.wins)) and not self._drags(entrant):
                    entrant.play(self._seed, min(left, BATCH if entrant.rounds else 2))
                    yield False
            running.sort(key=lambda each: -self._merit(each))
            self.ranking[: self._running], self._running = (
                running,
                max(2, ceil(len(running) * KEPT)),
            )
            yield True

    def _drags(self, entrant: Entrant) -> bool:
        """One in which nobody can hurt anybody costs as much as hundreds of others."""
        return entrant.rounds > ENDLESS and (entrant is not self.holder or len(entrant.wins) > 20)

    def _merit(self, entrant: Entrant) -> float:
        """One that changes nothing must not take the place of one that may prove better."""
        lead, _ = _lead(entrant.scores, self.holder.scores)
        return lead if lead and not self._drags(entrant) else -9

    def gain(self, entrant: Entrant) -> tuple[float, float]:
        """In the chance to win, with half of its 95% interval."""
        lead, error = _lead(entrant.wins, self.holder.wins)
        return lead, Z * error

    @property
    def winner(self) -> Entrant | None:
        """The best, if it is measurably better than the one to beat."""
        for entrant in self.ranking[: min(2, self._running)]:
            (lead, error), (gain, margin) = (
                _lead(entrant.scores, self.holder.scores),
                self.gain(entrant),
            )
            if lead > SURE * error and gain > -margin / 4:
                return entrant
        return None
