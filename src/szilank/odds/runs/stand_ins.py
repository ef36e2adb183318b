"""How the engine's classes lie in the kernel, and what stands in for a `Step` and its dice."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from szilank.characters.attack_terms import AttackTerms, Pairing
from szilank.characters.character import RoundHistory, Stance
from szilank.characters.context import SETTLED, StatContext, Surroundings
from szilank.dice import Die
from szilank.editions.effects import Span
from szilank.fight.events import Event
from szilank.fight.state import Combatant, Fight, Goal, Order, Orders, Turn
from szilank.fight.step import Step
from szilank.odds.runs.bout import Script
from szilank.odds.runs.streams import PURPOSES
from szilank.replay import layout as lay
from szilank.replay.encoder import Variable
from szilank.replay.recording import Recording, Shared
from szilank.replay.records import Record, declare, offsets, stand_in
from szilank.replay.stand_ins import Handle, Items, Number, Source, StandIn, Writer
from szilank.rules.attack import Hands, Strike
from szilank.rules.damage import Blow, Impact
from szilank.rules.initiative import Slot
from szilank.rules.recovery import Ability
from szilank.rules.value import Value
from szilank.rules.wounds import Body, Harm, Health, Track

# What recordings lack but cannot refuse, since it is read from a constant. See `source_check`.
UNKNOWN = {
    "character.name": "A recorded sheet has no name. Use the combatant's.",
    "modifiers": "A recorded value has only its total.",
}


@dataclass(frozen=True, slots=True)
class Threshold(Span, Variable):
    """The numbers of an order's condition. Another value needs no new recording."""


class Roster(StandIn):
    """A fight's combatants. A name is the handle of one in it."""

    def __init__(
        self, writer: Writer, source: Source, last: tuple["Roster", Any] | None = None
    ) -> None:
        super().__init__(writer, source)
        self.owner: Record | None = None  # the fight that it is read from
        self._last = last  # the roster that this one was made of, and who was put into it
        self._known: dict[int, Any] = {last[1].name.operand: last[1]} if last else {}

    def __contains__(self, name: object) -> bool:
        return isinstance(name, Handle)

    def __getitem__(self, name: object) -> Any:
        if not isinstance(name, Handle):
            raise KeyError(name)
        if name.operand not in self._known:
            who = stand_in(Combatant)(self._writer, lambda: self._find(name))
            self._known[name.operand] = who
            vars(who)["name"] = name
        return self._known[name.operand]

    def _find(self, name: Handle) -> int:
        start, field = (self.owner, offsets(Fight)["combatants"]) if self.owner else (self, 0)
        return self._writer.compute(lay.NAMED, start.operand, name.operand, field)

    def get(self, name: object) -> Any:
        return self[name] if isinstance(name, Handle) else None

    def values(self) -> Items:
        return Items(self._writer, lambda: self.operand, self._writer.kind_of_record(Combatant))

    def with_one(self, who: Any) -> "Roster":
        writer, before = self._writer, self
        if self._last and self._last[1].name.operand == who.name.operand:
            before = self._last[0]

        def source() -> int:
            return writer.compute(lay.PUT, before.operand, who.name.operand, who.operand)

        return Roster(writer, source, (before, who))


class _FightRecord(Record):
    combatants: Any

    def _read(self, name: str) -> Any:
        if name == "rules":
            return self._writer.context
        if name == "combatants" and self._root is None:
            roster = Roster(self._writer, lambda: self._get(offsets(Fight)[name]))
            roster.owner = self
            return roster
        return super()._read(name)

    @property
    def everybody(self) -> Any:
        return self.combatants.values()

    def number(self, name: Handle) -> Any:
        return self.combatants[name].number

    def with_combatants(self, *changed: Any) -> Any:
        roster = self.combatants
        for who in changed:
            roster = roster.with_one(who)
        return self._changed({"combatants": roster})


class _ValueRecord(Record):
    total: int

    def plus(self, source: str, amount: int) -> Any:
        total = self.total + amount
        return self if total is self.total else self._changed({"total": total})

    after = plus


declare(Turn, Health, Track, RoundHistory, Surroundings, Orders, Order, Threshold)
declare(AttackTerms, Pairing, Ability, Hands, Blow, Strike, Impact, Harm, Body)
declare(Script, Goal)
declare(Slot, listed=True)
declare(StatContext, bundled=SETTLED)
declare(Stance, bundled=("kit", "shield_damage", "drawing", "members"))
declare(Value, unknown={"modifiers": UNKNOWN["modifiers"]}, methods=_ValueRecord)
declare(Fight, unknown={"labels": "Only the game master's commands need it."}, methods=_FightRecord)
declare(
    Combatant,
    first={"name": Handle, "number": int},
    # Without the name, like combatants share their recordings.
    read={"number": lambda who: who.name.number, "character": lambda who: who.character.nameless()},
    unknown={"id": "Use the name, or `fight.number(name)`."},
    listed=True,
)


class RecordedDice(Shared):
    has_state = False

    def roll(self, die: Die) -> Any:
        return self.recording.draw(die.who, PURPOSES.index(die.purpose), die.sides) + 1

    def choose(self, among: int) -> Any:
        return self.recording.draw(None, PURPOSES.index("choice"), among)


class RecordedStep(Shared, Step):
    fight = Shared.word(0, stand_in(Fight))
    wounded = Shared.word(1, Items)
    attacks = Shared.word(2, Number)

    def __init__(self, recording: Recording) -> None:
        super().__init__(recording)
        self.dice, self.rules, self.events = RecordedDice(recording), recording.context, []

    def tell(self, event: Event) -> None:
        """Nobody reads the log of a simulated fight."""

    def tell_earlier(self, place: int, event: Callable[[], Event]) -> None:
        pass
