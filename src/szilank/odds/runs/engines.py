"""The ways to play numbered fights: from tables, from recordings, or on the ordinary engine."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from typing import ClassVar
from weakref import WeakKeyDictionary

import numpy as np

from szilank.errors import InputError, Message
from szilank.fight.state import Fight
from szilank.fight.step import Step
from szilank.odds.results import Engine
from szilank.odds.runs import evening, recorded
from szilank.odds.runs.bout import Bout
from szilank.odds.runs.streams import StreamDice, key_of
from szilank.odds.tables.builder import TableBuilder
from szilank.odds.tables.layout import Array, Tables, scratch
from szilank.odds.tables.phases import PhaseGraph
from szilank.odds.unsupported import Unsupported
from szilank.replay.chance import mix
from szilank.replay.refusals import Full, Unrecordable

FEW_FIGHTS = 12  # the ordinary engine has played so many before the recording is done
MOST_TABLED_KINDS = 12  # tables hold every pair, whether it meets or not
# A run without a goal plays this many rounds, counted once for each combatant.
BUDGETS: dict[Engine, int] = {"tables": 100_000_000, "kernel": 500_000, "ordinary": 7_500}
NO_NUMBA = Message("Numba is not installed, so the odds are worked out far more slowly.")
TOO_LARGE = Message("This fight is too long or too varied for the kernel, so it is played slowly.")
UNRECORDABLE = Message("The kernel cannot record a rule of this fight, so it is played slowly.")
_REFUSED: WeakKeyDictionary[Bout, Message] = WeakKeyDictionary()


@dataclass(slots=True)
class Tally:
    """Whole numbers only, so the order of adding them cannot matter."""

    wins: Array  # by side, then draws
    fell: Array  # by combatant
    hp_lost: Array
    rounds: int = 0
    attacks: int = 0
    refusal: Message | None = None  # why the ordinary engine has taken over from the kernel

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
        self.refusal = self.refusal or other.refusal


@dataclass(frozen=True, slots=True)
class TableSampler:
    """For a plain melee of a few kinds of fighter."""

    engine: ClassVar[Engine] = "tables"
    tables: Tables
    standing: tuple[bool, ...]

    def batch(self) -> int:
        """How many fights a worker is given at a time."""
        return 20_000 // len(self.standing)

    def load(self) -> None:
        self.play(0, range(0))

    def play(self, seed: int, numbers: range) -> tuple[Tally, Array]:
        """With the number of the winning side in each fight."""
        from szilank.odds.runs import compiling  # noqa: F401 - it listens to Numba
        from szilank.odds.tables import kernel

        played, sides = scratch(self.tables, len(numbers)), self.tables.settings.sides
        kernel.play(self.tables, played, key_of(seed), numbers.start)
        tally, standing = Tally.empty(sides, len(self.standing)), np.array(self.standing)
        tally.wins += np.bincount(played.winners, minlength=sides + 1)
        tally.fell[standing], tally.fell[~standing] = played.fell, len(numbers)
        tally.hp_lost[standing] = played.hp_lost
        tally.rounds, tally.attacks = played.counts.tolist()
        return tally, played.winners


@dataclass(frozen=True, slots=True)
class RulesSampler:
    """For any fight, or several in a row. It plays the same fights whether `compiled` or not."""

    evening: tuple[Bout, ...]
    compiled: bool
    planned: int = 0  # evenings in the whole run

    @property
    def engine(self) -> Engine:
        return "kernel" if self.compiled else "ordinary"

    @property
    def refusal(self) -> Message | None:
        """Why the kernel has given this evening up, in this process."""
        return _REFUSED.get(self.evening[0])

    def batch(self) -> int:
        return max(1, 1000 // len(self.evening[0].fight.combatants)) if self.compiled else 1

    def load(self) -> None:
        if self.compiled:
            recorded.machine()

    def reports(self, seed: int, numbers: range) -> list[Array]:
        """For each fight, a row for each evening. It is all NaN if the evening had been lost."""
        if self.compiled and not self.refusal:
            try:
                return self.by_kernel(seed, numbers)
            except (Full, Unrecordable) as error:
                _REFUSED[self.evening[0]] = TOO_LARGE if isinstance(error, Full) else UNRECORDABLE
        return self.by_engine(seed, numbers)

    def by_kernel(self, seed: int, numbers: range) -> list[Array]:
        ahead = (self.planned - numbers.start) / (numbers.start + 1)
        return recorded.playing(self.evening, partial(self._evenings, seed, numbers), ahead)

    def by_engine(self, seed: int, numbers: range) -> list[Array]:
        before: Fight | None = None

        def play(n: int, key: int) -> Sequence[float]:
            nonlocal before
            bout = self.evening[n]
            step = Step(bout.fight, StreamDice(key, bout.fight.combatants))
            report = evening.play_fight(step, before if n else None, bout.script)
            before = step.fight
            return report

        return self._evenings(seed, numbers, play)

    def _evenings(self, seed: int, numbers: range, play: recorded.Player) -> list[Array]:
        widths = (evening.FIGURES + 2 * len(each.fight.combatants) for each in self.evening)
        reports, key = [np.full((len(numbers), width), np.nan) for width in widths], key_of(seed)
        for row, number in enumerate(numbers):
            for n, report in enumerate(reports):
                report[row] = play(n, mix(key + number + (n << 50)))
                if report[row, evening.WINNER] != 0:  # the party is listed first
                    break
        return reports

    def play(self, seed: int, numbers: range) -> tuple[Tally, Array]:
        start, sides = self.evening[0].fight, self.evening[0].fight.sides
        report = self.reports(seed, numbers)[0].astype(np.int64)
        states, wounds = np.hsplit(report[:, evening.FIGURES :], 2)
        side_of = np.array([*(sides.index(who.side) for who in start), len(sides)])
        winners = side_of[report[:, evening.WINNER]]  # a draw is the last
        tally = Tally(
            np.bincount(winners, minlength=len(sides) + 1),
            (states >= evening.HELD).sum(axis=0),
            (wounds - [who.health.track.wounds for who in start]).sum(axis=0),
            int(report[:, evening.ROUNDS].sum()),
            int(report[:, evening.ATTACKS].sum()),
            self.refusal,
        )
        return tally, winners


Sampler = TableSampler | RulesSampler


def has_numba() -> bool:
    return find_spec("numba") is not None


def has_kernel() -> bool:
    return recorded.Shelf.other_machine is not None or has_numba()


def table_sampler(fight: Fight) -> TableSampler:
    """Raises `Unsupported`, with the reason, for most fights."""
    if not has_numba():
        raise Unsupported(Message("Numba is not installed"))
    kinds = {who.character.nameless() for who in fight if who.standing}
    if len(kinds) > MOST_TABLED_KINDS:
        raise Unsupported(Message("too many different combatants"))
    tables = TableBuilder(PhaseGraph(fight)).tables()
    return TableSampler(tables, tuple(who.standing for who in fight))


def samplers_for(variants: Sequence[Fight], fights: int) -> list[Sampler]:
    """All of one kind, so that the variants can be played on the same dice."""
    if any(len(fight.sides) < 2 for fight in variants):
        raise InputError(Message("A fight needs two sides."))
    with suppress(Unsupported):
        for fight in variants[1:]:  # before any of the tables is filled
            PhaseGraph(fight)
        return [*map(table_sampler, variants)]
    compiled = has_kernel() and fights * len(variants) > FEW_FIGHTS and variants[0].phase != "over"
    return [RulesSampler((Bout(fight),), compiled, fights) for fight in variants]
