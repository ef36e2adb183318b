"""How dangerous an evening is for the party, which is the first side of its first fight."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

import numpy as np

from szilank.errors import InputError, Message
from szilank.fight import engine
from szilank.fight.state import Combatant, Fight
from szilank.odds.results import Danger, FightDanger, Risk, wilson
from szilank.odds.runs import evening
from szilank.odds.runs.bout import Bout, Script
from szilank.odds.runs.engines import FEW_FIGHTS, RulesSampler, has_kernel
from szilank.odds.runs.run import by_name
from szilank.odds.runs.workers import batches, map_in_order
from szilank.odds.tables.layout import Array


@dataclass(frozen=True, slots=True)
class Plan:
    """The danger of each fight and of the whole evening, from so many simulated `evenings`."""

    fights: tuple[FightDanger, ...]
    evening: Danger
    evenings: int
    seed: int

    @property
    def error(self) -> float:
        """Half of the widest 95% interval among the evening's three chances."""
        chances = (self.evening.win, self.evening.anyone_falls, self.evening.anyone_dies)
        ends = (wilson(round(chance * self.evenings), self.evenings) for chance in chances)
        return max(high - low for low, high in ends) / 2


class Titled(Protocol):
    """An `Encounter`."""

    @property
    def fight(self) -> Fight: ...

    @property
    def title(self) -> str: ...


def party_of(fight: Fight) -> list[Combatant]:
    return [who for who in fight if who.side == fight.sides[0]]


def require_one_evening(fights: Sequence[Fight]) -> None:
    if not fights or any(len(fight.sides) < 2 for fight in fights):
        raise InputError(Message("A fight needs two sides."))
    editions = list(dict.fromkeys(fight.rules.edition for fight in fights))
    if len(editions) > 1:
        message = Message(
            "This is written for {one}, not {other}.", one=editions[1], other=editions[0]
        )
        raise InputError(message)


def _with_party(fight: Fight, party: Sequence[Combatant]) -> Fight:
    """In place of its own first side."""
    side = fight.sides[0]
    others = (who for who in fight if who.side != side)
    ours = (replace(who, side=side) for who in party)
    return engine.start_like(fight, [*ours, *others])


def usual_evenings() -> int:
    return 2000 if has_kernel() else 400


class Evenings:
    """So many simulated evenings, and what has come of those that are done."""

    def __init__(
        self,
        encounters: Sequence[Titled],
        rest: int,
        seed: int,
        evenings: int,
        *,
        compiled: bool = True,
    ) -> None:
        require_one_evening([each.fight for each in encounters])
        first, *later = (each.fight for each in encounters)
        self.titles, self.seed, self.wanted = [each.title for each in encounters], seed, evenings
        self.party, self.done = party_of(first), 0
        fights = [by_name(fight) for fight in (first, *(_with_party(f, self.party) for f in later))]
        compiled = compiled and has_kernel() and evenings * len(fights) > FEW_FIGHTS
        bouts = (Bout(fight, Script(len(self.party), rest)) for fight in fights)
        self.sampler = RulesSampler(tuple(bouts), compiled, evenings)
        self._places = [fights[0].number(who.name) for who in self.party]
        self._hp = np.array([first.stats(who).total("hp") for who in self.party])
        self._heroes = np.zeros((len(fights), 3, len(self.party)))  # falls, deaths, ÉP left
        self._fights = np.zeros((len(fights), 5))  # wins, a fall, a death, rounds, times it came
        self._whole = np.zeros(3)

    def steps(self, executor: Executor) -> Iterator[float]:
        """Yields the share that is done, after each batch."""
        size = min(self.sampler.batch(), max(FEW_FIGHTS, self.wanted // 20))
        numbers = batches(self.wanted, FEW_FIGHTS // 2, size)
        for reports in map_in_order(executor, partial(self.sampler.reports, self.seed), numbers):
            self._add(reports)
            yield self.done / self.wanted

    def _add(self, reports: Sequence[Array]) -> None:
        """An evening that was lost keeps its fallen and its dead in the fights after."""
        shape = len(reports[0]), len(self.party)
        fallen, dead, wounds = np.zeros(shape, bool), np.zeros(shape, bool), np.zeros(shape)
        for n, report in enumerate(reports):
            winner, rounds = report[:, evening.WINNER], report[:, evening.ROUNDS]
            came, won = ~np.isnan(winner), (winner >= 0) & (winner < len(self.party))
            states, hurt = (
                part[:, self._places] for part in np.hsplit(report[:, evening.FIGURES :], 2)
            )
            dying = (states == evening.DYING) & ~won[:, None]
            fell = np.where(came[:, None], (states >= evening.UNCONSCIOUS) & ~dead, fallen)
            died = np.where(came[:, None], ((states == evening.DEAD) | dying) & ~dead, dead)
            fallen, dead, wounds = fallen | fell, dead | died, np.where(came[:, None], hurt, wounds)
            self._heroes[n] += np.sum([fell, died, np.maximum(0, self._hp - wounds)], axis=1)
            self._fights[n] += np.nansum([won, fell.any(1), died.any(1), rounds, came], axis=1)
        self._whole += np.sum([won, fallen.any(1), dead.any(1)], axis=1)
        self.done += shape[0]

    def _danger(self, n: int) -> FightDanger:
        win, falls, dies, rounds, came = (self._fights[n] / self.done).tolist()
        means = (self._heroes[n].T / self.done).tolist()
        party = tuple(Risk(who.name, *mean) for who, mean in zip(self.party, means, strict=True))
        return FightDanger(win, falls, dies, self.titles[n], came and rounds / came, party)

    def plan(self) -> Plan:
        fights = tuple(map(self._danger, range(len(self.titles))))
        return Plan(fights, Danger(*(self._whole / self.done).tolist()), self.done, self.seed)
