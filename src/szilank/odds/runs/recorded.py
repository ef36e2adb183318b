"""Plays simulated fights in the kernel. All fights of a thread share one set of recordings."""

import threading
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

from szilank.editions.effects import Condition, Span
from szilank.fight.state import ORDER_TARGETING, Combatant, Fight, with_names
from szilank.frozen import replace
from szilank.odds.runs.bout import Bout
from szilank.odds.runs.evening import play_fight
from szilank.odds.runs.stand_ins import RecordedStep, Threshold
from szilank.replay import layout as lay
from szilank.replay.encoder import Listed
from szilank.replay.program import Machine, Program, numba_machine
from szilank.replay.refusals import Full, Unrecordable
from szilank.replay.routines import Group

T = TypeVar("T")
# Given a fight's place in the evening and the key of its dice, it returns the fight's report.
Player = Callable[[int, int], Any]
GONE = "\0"  # in place of the name of one who is not in the fight
NO_NAMES = ("", GONE, *ORDER_TARGETING)
LEAST_HALF, MOST_HALF = 1 << 18, 1 << 22  # words of heap


class Shelf(threading.local):
    """The recordings so far, and the fights that are loaded for them."""

    program: Program | None = None
    other_machine: Machine | None = None  # on the class: the web build's, which has no Numba

    def start_anew(self, half: int) -> Program:
        self.program, self.half = Program(machine(), half, NO_NAMES), half
        self.loaded: dict[Bout, tuple[int, int]] = {}
        return self.program

    def player(self, evening: Sequence[Bout], ahead: float) -> Player:
        """`ahead` is how many fights are still to come for each one that has been played."""
        program = self.program or self.start_anew(MOST_HALF if machine().compile else LEAST_HALF)
        program.compile_if_worthwhile(ahead)
        if program.encoder.is_crowded:
            program.encoder.free_states()
            self.loaded.clear()
        for bout in (bout for bout in evening if bout not in self.loaded):
            fight, script = map(program.encoder.load, _numbered(bout))
            self.loaded[bout] = fight, script
        starts = [
            program.start_of(play_fight, bout.fight.rules, RecordedStep, 2) for bout in evening
        ]
        loaded = [self.loaded[bout] for bout in evening]

        def play(n: int, key: int) -> Any:
            if not n:
                program.empty_heap()
            (fight, script), before = loaded[n], program.shared_word(0) if n else lay.NONE
            return program.run(
                starts[n], fight, (before, script), key, len(evening[n].fight.combatants)
            )

        return play


SHELF = Shelf()


@cache
def machine() -> Machine:
    if Shelf.other_machine:
        return Shelf.other_machine
    from szilank.odds.runs import compiling  # noqa: F401 - it listens to Numba

    return numba_machine()


def use_kernel(run: Callable[[int, int], int]) -> None:
    """For the web build. `run` takes the addresses of the code and of the memory."""
    Shelf.other_machine = Machine(lambda code, memory: run(code.ctypes.data, memory.ctypes.data))


def forget() -> None:
    SHELF.program = None


def playing(evening: Sequence[Bout], work: Callable[[Player], T], ahead: float = 0) -> T:
    """Raises `Unrecordable`, or `Full` if even empty recordings of the largest size fill up."""
    while True:
        was_empty = SHELF.program is None or not SHELF.loaded.keys() - set(evening)
        try:
            return work(SHELF.player(evening, ahead))
        except Full:
            if was_empty and SHELF.half == MOST_HALF:
                forget()
                raise
            SHELF.start_anew(min(MOST_HALF, 4 * SHELF.half) if was_empty else SHELF.half)
        except BaseException:  # such as a Ctrl-C, in the middle of a recording
            forget()
            raise


class _Handles(dict[str, Any]):
    def get(self, name: Any, default: Any = None) -> Any:
        return super().get(name, name if name is None or name in NO_NAMES else GONE)


def _numbered(bout: Bout) -> tuple[Fight, Any]:
    """With each name as a number, so that like combatants share their recordings."""
    fight = bout.fight
    if taken := set(NO_NAMES) & fight.combatants.keys():
        raise Unrecordable(f"A combatant called {taken.pop()!r}", "Give them another name.")
    names = _Handles({name: Listed(n) for n, name in enumerate(fight.combatants)})
    combatants: Any = Group(_with_thresholds(who.with_names(names)) for who in fight)
    queue: Any = Group(replace(slot, name=names[slot.name]) for slot in fight.queue)
    goal, script = with_names((fight.goal, bout.script), names)
    return replace(fight, combatants=combatants, queue=queue, goal=goal), script


def _with_thresholds(who: Combatant) -> Combatant:
    def varying(condition: Condition) -> Mapping[str, Any]:
        spans = {f: Span(t) if type(t) in (int, float) else t for f, t in condition.items()}  # type: ignore[arg-type]
        return {
            f: Threshold(t.at_least, t.at_most) if type(t) is Span else t for f, t in spans.items()
        }

    entries = (
        replace(o, when=varying(o.when), unless=varying(o.unless)) for o in who.orders.entries
    )
    return replace(who, orders=replace(who.orders, entries=tuple(entries)))
