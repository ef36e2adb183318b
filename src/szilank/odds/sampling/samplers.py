"""Ways to play numbered fights: from tables, from recordings, or on the ordinary engine."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any, ClassVar, Literal

import numpy as np

from szilank.errors import InputError, Message
from szilank.fight.state import Fight
from szilank.fight.step import Step
from szilank.odds import evening
from szilank.odds.portable import Portable
from szilank.odds.sampling.layout import Array, Tables, scratch
from szilank.odds.sampling.phases import PhaseGraph
from szilank.odds.sampling.tables import TableBuilder
from szilank.odds.streams import StreamDice, key_of, mix
from szilank.odds.unsupported import Unsupported

FEW_FIGHTS = 12  # the ordinary engine has played so many before the recording is done
MOST_TABLED_KINDS = 12  # tables hold every pair, whether it meets or not
NO_NUMBA = Message("Numba is not installed, so the odds are worked out far more slowly.")


@dataclass(slots=True)
class Tally:
    """Whole numbers only, so the order of adding them cannot matter."""

    wins: Array  # by side, then draws
    fell: Array  # by combatant
    hp_lost: Array
    rounds: int = 0
    attacks: int = 0

    @classmethod
    def empty(cls, sides: int, combatants: int) -> "Tally":
        wins, fell, hp_lost = (np.zeros(n, np.int64) for n in (sides + 1, combatants, combatants))
        return cls(wins, fell, hp_lost)

    @property
    def fights(self) -> int:
        return int(self.wins.sum())

    def add(self, other: "Tally") -> None:
        self.wins += other.wins
        self.fell += other.fell
        self.hp_lost += other.hp_lost
        self.rounds += other.rounds
        self.attacks += other.attacks


@dataclass(frozen=True, slots=True)
class TableSampler:
    """For a plain melee of a few kinds of fighter."""

    engine: ClassVar[Literal["kernel"]] = "kernel"
    budget: ClassVar[int] = 100_000_000

    tables: Tables
    standing: tuple[bool, ...]
    notes: tuple[Message, ...] = ()

    def batch(self) -> int:
        """How many fights a worker is given at a time."""
        return 20_000 // len(self.standing)

    def load(self) -> None:
        self.play(0, 0, 0)

    def play(self, seed: int, first: int, fights: int) -> tuple[Tally, Array]:
        from szilank.odds.sampling import kernel

        played, sides = scratch(self.tables, fights), self.tables.settings.sides
        kernel.play(self.tables, played, key_of(seed), first)
        tally, standing = Tally.empty(sides, len(self.standing)), np.array(self.standing)
        tally.wins += np.bincount(played.winners, minlength=sides + 1)
        tally.fell[standing], tally.fell[~standing] = played.fell, fights
        tally.hp_lost[standing] = played.hp_lost
        tally.rounds, tally.attacks = played.counts.tolist()
        return tally, played.winners


@dataclass(frozen=True, slots=True)
class RulesSampler:
    """For any fight, or several in a row. It plays the same fights whether `compiled` or not.

    The first `heroes` of each fight come from the one before it, after `rest` hours.
    """

    evening: tuple[Portable, ...]
    compiled: bool
    heroes: int = 0
    rest: int = 0
    planned: int = 0  # evenings in the whole run
    notes: tuple[Message, ...] = ()

    @property
    def engine(self) -> Literal["kernel", "ordinary"]:
        return "kernel" if self.compiled else "ordinary"

    @property
    def budget(self) -> int:
        return BUDGETS[self.engine]

    def batch(self) -> int:
        return max(1, 1000 // len(self.evening[0].fight.combatants)) if self.compiled else 1

    def load(self) -> None:
        if self.compiled:
            from szilank.odds.replay import player

            player.load()

    def reports(self, seed: int, numbers: range) -> list[Array]:
        """For each fight, a row for each evening. It is all NaN if the evening had been lost."""
        fights = [each.fight for each in self.evening]
        if self.compiled:
            from szilank.odds.replay.player import player

            ahead = (self.planned - numbers.start) / (numbers.start + 1)
            with suppress(Unsupported), player(fights, self.heroes, self.rest, ahead) as play:
                return self._evenings(play, seed, numbers)
        before: list[Fight | None] = [None]

        def play_plainly(n: int, key: int) -> Sequence[float]:
            step = Step(fights[n], StreamDice(key, fights[n].combatants))
            report = evening.play_fight(step, before[0] if n else None, self.heroes, self.rest)
            before[0] = step.fight
            return report

        return self._evenings(play_plainly, seed, numbers)

    def _evenings(self, play: Callable[[int, int], Any], seed: int, numbers: range) -> list[Array]:
        widths = (evening.FIGURES + 2 * len(each.fight.combatants) for each in self.evening)
        reports, key = [np.full((len(numbers), width), np.nan) for width in widths], key_of(seed)
        for row, number in enumerate(numbers):
            for n, report in enumerate(reports):
                report[row] = play(n, mix(key + number + (n << 50)))
                if not 0 <= report[row, evening.WINNER] < self.heroes:
                    break
        return reports

    def play(self, seed: int, first: int, fights: int) -> tuple[Tally, Array]:
        start, sides = self.evening[0].fight, self.evening[0].fight.sides
        report = self.reports(seed, range(first, first + fights))[0].astype(np.int64)
        states, wounds = np.hsplit(report[:, evening.FIGURES :], 2)
        side_of = np.array([*(sides.index(who.side) for who in start), len(sides)])
        winners = side_of[report[:, evening.WINNER]]  # a draw is the last
        tally = Tally(
            np.bincount(winners, minlength=len(sides) + 1),
            (states >= evening.HELD).sum(axis=0),
            (wounds - [who.health.track.wounds for who in start]).sum(axis=0),
            int(report[:, evening.ROUNDS].sum()),
            int(report[:, evening.ATTACKS].sum()),
        )
        return tally, winners


Sampler = TableSampler | RulesSampler
# A run without a goal plays this many rounds, counted once for each combatant.
BUDGETS = {"kernel": 500_000, "ordinary": 7_500}


def has_numba() -> bool:
    return find_spec("numba") is not None


def table_sampler(fight: Fight) -> TableSampler:
    """Raises `Unsupported`, with the reason, for most fights."""
    if not has_numba():
        raise Unsupported(Message("Numba is not installed"))
    kinds = {who.character.nameless() for who in fight if who.standing}
    if fight.phase == "over" or len(kinds) > MOST_TABLED_KINDS:
        raise Unsupported(Message("too many different combatants"))
    tables = TableBuilder(PhaseGraph(fight)).tables()
    return TableSampler(tables, tuple(who.standing for who in fight))


def samplers_for(variants: Sequence[Fight], fights: int) -> list[Sampler]:
    """All of one kind, so that the variants can be played on the same dice."""
    if any(len(fight.sides) < 2 for fight in variants):
        raise InputError(Message("A fight needs two sides."))
    with suppress(Unsupported):
        return [*map(table_sampler, variants)]
    compiled = has_numba() and fights * len(variants) > FEW_FIGHTS and variants[0].phase != "over"
    notes = () if has_numba() else (NO_NUMBA,)
    return [
        RulesSampler((Portable(fight),), compiled, planned=fights, notes=notes)
        for fight in variants
    ]
