"""The `Step` and the dice of a recording."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from szilank.dice import Die
from szilank.fight.events import Event
from szilank.fight.state import Fight
from szilank.fight.step import Step
from szilank.odds.replay import layout as lay
from szilank.odds.replay.records import stand_in
from szilank.odds.replay.stand_ins import Items, Number
from szilank.odds.streams import PURPOSES

if TYPE_CHECKING:
    from szilank.odds.replay.recording import Recording


class RecordedDice:
    def __init__(self, recording: "Recording") -> None:
        self._recording = recording

    def _draw(self, owner: object, purpose: str, among: int) -> Any:
        recording = self._recording
        operands = recording.number(among), recording.operand(owner), PURPOSES.index(purpose)
        recording.write(lay.ROLL, to := recording.register(), *operands)
        return Number(recording, to)

    def roll(self, die: Die) -> Any:
        return self._draw(die.who, die.purpose, die.sides) + 1

    def choose(self, among: int) -> Any:
        return self._draw(None, "choice", among)


def _in_memory(address: int, kind: Callable[["Recording", int], Any]) -> Any:
    def read(step: "RecordedStep") -> Any:
        if address not in step.held:
            recording = step.recording
            recording.move(to := recording.register(), [-address])
            step.held[address] = kind(recording, to)
        return step.held[address]

    def write(step: "RecordedStep", value: Any) -> None:
        step.held[address] = step.unwritten[address] = value

    return property(read, write)


class RecordedStep(Step):
    """Its state is in the kernel's memory, where the routines that it is passed to find it."""

    fight = _in_memory(lay.FIGHT, stand_in(Fight))
    wounded = _in_memory(lay.WOUNDED, Items)
    attacks = _in_memory(lay.ATTACKS, Number)

    def __init__(self, recording: "Recording") -> None:
        self.recording, self.dice, self.rules = recording, recording.dice, recording.routine.rules
        self.events = []
        self.held: dict[int, Any] = {}
        self.unwritten: dict[int, Any] = {}

    def tell(self, event: Event) -> None:
        """Nobody reads the log of a simulated fight."""

    def tell_earlier(self, place: int, event: Callable[[], Event]) -> None:
        pass

    def write_back(self) -> None:
        for address, value in self.unwritten.items():
            self.recording.write(lay.KEEP_GLOBAL, 0, self.recording.operand(value), address)
        self.held, self.unwritten = {}, {}
