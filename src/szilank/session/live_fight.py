"""One live fight. Nothing changes in memory until the store has it."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from szilank.dice import Dice, Die, DieNeeded, read_face
from szilank.errors import InputError, Message
from szilank.fight import engine, turns
from szilank.fight.commands import Act, Command, Edit, Join, RollInitiative
from szilank.fight.state import Fight
from szilank.orders import standing
from szilank.rules.initiative import shared_die
from szilank.session.refusals import Busy, Forbidden
from szilank.session.viewer import Viewer
from szilank.storage.fight_meta import FightMeta, Pending
from szilank.storage.fight_store import FightStore, as_text
from szilank.storage.integrity import check_combatant
from szilank.storage.steps import PlayedStep, dump_steps


def owners_of(fight: Fight, die: Die) -> list[str]:
    """Whose die it is. A side's initiative die belongs to all who share it."""
    if die.purpose != "initiative":
        return [die.who]
    rules, standing = fight.rules.initiative, (who for who in fight if who.standing)
    entrants = (turns.entrant_of(fight, who) for who in standing)
    return [e.name for e in entrants if die.who == (shared_die(rules, e) or e.name)] or [die.who]


class _StepDice:
    """The dice of one command: those already known, then those given, then the table's own."""

    def __init__(
        self,
        live: "LiveFight",
        known: Iterable[int] = (),
        given: Iterable[int | None] = (),
        by: Viewer = None,
    ) -> None:
        self.live, self.known, self.given, self.by = live, list(known), list(given), by
        self.fight = live.fight
        self.faces: list[int] = []

    def roll(self, die: Die) -> int:
        self.faces.append(self._face(die))
        return self.faces[-1]

    def _face(self, die: Die) -> int:
        if len(self.faces) < len(self.known):
            return read_face(die, self.known[len(self.faces)])
        typists = [name for name in owners_of(self.fight, die) if self.live.types(name)]
        if self.given and (self.by is None or set(self.by.names) & set(typists)):
            face = self.given.pop(0)
            return self.live.dice.roll(die) if face is None else read_face(die, face)
        if typists:
            raise DieNeeded(die)
        return self.live.dice.roll(die)


class LiveFight:
    def __init__(
        self, store: FightStore, id_: int, meta: FightMeta, steps: list[PlayedStep], dice: Dice
    ) -> None:
        self.store, self.id, self.meta, self.steps, self.dice = store, id_, meta, steps, dice
        self.campaign = store.campaign_of(id_)
        self.changed = asyncio.Event()

    @property
    def step(self) -> PlayedStep:
        return self.steps[self.meta.position]

    @property
    def fight(self) -> Fight:
        return self.step.fight

    def types(self, name: str) -> bool:
        """Whether their dice are real ones."""
        who = self.fight.combatants.get(name)
        return self.meta.types(who.id if who else name)

    def announce(self) -> None:
        """Wake all who wait on `changed`."""
        self.changed.set()
        self.changed = asyncio.Event()

    def command(self, command: Command, faces: Sequence[int] = (), by: Viewer = None) -> None:
        """`faces` are real dice, in the order asked for."""
        self._require_idle()
        match command:
            case Join(newcomers):
                for newcomer in newcomers:
                    check_combatant(self.fight.rules, newcomer)
            case Edit(_, edited):
                check_combatant(self.fight.rules, edited)
        commands, fight = [command], self.fight
        if isinstance(command, RollInitiative) and self.meta.auto:
            if objection := engine.why_not(fight, command):
                raise objection
            npcs = {who.name for who in fight if who.character.npc}
            commands[:0] = standing.declarations(fight, npcs)
        self._play(commands, _StepDice(self, given=faces, by=by))

    def play_turn(self) -> None:
        """The one whose turn it is acts by their standing orders."""
        turns.require_turn(self.fight, self.fight.current or next(iter(self.fight.combatants), ""))
        self.command(standing.next_act(self.fight))

    def answer(self, face: int | None, by: Viewer = None) -> None:
        """The awaited die. Without a face, the table rolls it."""
        pending = self.meta.pending
        if pending is None or not self.may_answer(by):
            raise Busy(Message("No die of yours is awaited."))
        self._play([pending.command], _StepDice(self, pending.faces, [face], by), pending)

    def may_answer(self, by: Viewer) -> bool:
        pending = self.meta.pending
        return pending is not None and (
            by is None
            or any(map(self.types, set(by.names) & set(owners_of(self.fight, pending.die))))
        )

    def may_cancel(self, by: Viewer) -> bool:
        """A player cannot take a command back once a die has fallen."""
        pending = self.meta.pending
        return pending is not None and (
            by is None or (pending.by in by.names and not pending.faces)
        )

    def cancel(self, by: Viewer = None) -> None:
        if not self.may_cancel(by):
            raise Forbidden(Message("There is nothing that you can take back."))
        self._commit(pending=None)

    def undo(self) -> None:
        if self.meta.pending:
            return self.cancel()
        if not self.meta.position:
            raise Busy(Message("There is nothing to undo."))
        return self._commit(position=self.meta.position - 1)

    def redo(self) -> None:
        if self.meta.position + 1 == len(self.steps):
            raise Busy(Message("There is nothing to redo."))
        self._commit(position=self.meta.position + 1, pending=None)

    def configure(
        self, all_typed: bool | None, typed: dict[str, bool], auto: bool | None = None
    ) -> None:
        by_id = {self.fight[name].id: value for name, value in typed.items()}
        kept = self.meta.typed if all_typed is None else {}
        self._commit(
            all_typed=self.meta.all_typed if all_typed is None else all_typed,
            typed={**kept, **by_id},
            auto=self.meta.auto if auto is None else auto,
        )
        if auto and not self.meta.pending and (commands := self._automatic(self.fight)):
            self._play(commands, _StepDice(self))

    def rename(self, title: str) -> None:
        self._commit(title=title)

    def _require_idle(self) -> None:
        if self.meta.pending:
            raise Busy(Message("A die is awaited: {die}.", die=self.meta.pending.die))

    def _automatic(self, fight: Fight) -> list[Command]:
        """A hidden combatant is left to the game master, since acting would give them away."""
        who = fight.combatants.get(fight.current or "")
        plays = self.meta.auto and who and who.character.npc and not who.hidden
        return [standing.next_act(fight)] if plays else []

    def _play(
        self, commands: list[Command], dice: _StepDice, resumed: Pending | None = None
    ) -> None:
        """`hand` is for the last of `commands`. The enemies' turns that follow are played too."""
        steps, last = list[PlayedStep](), self.step
        own = commands[-1].actor if dice.by and isinstance(commands[-1], Act) else None
        by = resumed.by if resumed else own
        while commands:
            command = commands.pop(0)
            dice.fight = last.fight
            try:
                fight, events = engine.apply(last.fight, command, dice)
            except DieNeeded as need:
                self._commit(steps, pending=Pending(command, tuple(dice.faces), need.die, by))
                return
            steps.append(last := last.then(command, dice.faces, events, fight))
            if not commands:
                # A player could use this refusal to take back a bad roll.
                if dice.given and dice.by is None:
                    message = Message("These dice were not needed: {faces}.", faces=dice.given)
                    raise InputError(message)
                commands, dice, by = self._automatic(fight), _StepDice(self), None
        self._commit(steps, pending=None)

    def _commit(self, steps: Sequence[PlayedStep] = (), **changes: Any) -> None:
        first = self.meta.position + 1
        meta = replace(self.meta, position=first - 1 + len(steps), revision=self.meta.revision + 1)
        meta = replace(meta, **changes)
        fight = (steps[-1] if steps else self.steps[meta.position]).fight
        texts = [*map(as_text, dump_steps(self.step, steps, first))]
        self.store.write(self.id, meta, fight, first, texts)
        if steps:
            self.steps[first:] = steps
        self.meta = meta
        self.announce()
