"""One live fight. Nothing changes in memory until the store has it."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from szilank.dice import Dice, Die, DieNeeded, read_face
from szilank.errors import InputError, Message
from szilank.fight import engine, policy, turns
from szilank.fight.commands import Command, Join, RollInitiative
from szilank.fight.state import Fight
from szilank.formats import saved
from szilank.rules.initiative import shared_die
from szilank.table.head import Head, Pending
from szilank.table.history import Step, dump_steps
from szilank.table.refusals import Busy, Forbidden
from szilank.table.store import Store


def rollers(fight: Fight, die: Die) -> list[str]:
    """Whose die it is. A side's initiative die belongs to all who share it."""
    if die.purpose != "initiative":
        return [die.who]
    rules, standing = fight.rules.initiative, (who for who in fight if who.standing)
    entrants = (turns.entrant_of(fight, who) for who in standing)
    return [e.name for e in entrants if die.who == (shared_die(rules, e) or e.name)] or [die.who]


class _Hand:
    """The dice of one command: those already known, then those given, then the table's own."""

    def __init__(
        self,
        game: "Game",
        known: Iterable[int] = (),
        given: Iterable[int | None] = (),
        by: str | None = None,
    ) -> None:
        self.game, self.known, self.given, self.by = game, list(known), list(given), by
        self.fight = game.fight
        self.faces: list[int] = []

    def roll(self, die: Die) -> int:
        self.faces.append(self._face(die))
        return self.faces[-1]

    def _face(self, die: Die) -> int:
        if len(self.faces) < len(self.known):
            return read_face(die, self.known[len(self.faces)])
        typists = [name for name in rollers(self.fight, die) if self.game.head.types(name)]
        if self.given and (self.by is None or self.by in typists):
            face = self.given.pop(0)
            return self.game.dice.roll(die) if face is None else read_face(die, face)
        if typists:
            raise DieNeeded(die)
        return self.game.dice.roll(die)


class Game:
    def __init__(self, store: Store, id_: int, head: Head, steps: list[Step], dice: Dice) -> None:
        self.store, self.id, self.head, self.steps, self.dice = store, id_, head, steps, dice
        self.changed = asyncio.Event()

    @property
    def step(self) -> Step:
        return self.steps[self.head.position]

    @property
    def fight(self) -> Fight:
        return self.step.fight

    def announce(self) -> None:
        """Wake all who wait on `changed`."""
        self.changed.set()
        self.changed = asyncio.Event()

    def command(self, command: Command, faces: Sequence[int] = (), by: str | None = None) -> None:
        """`faces` are real dice, in the order asked for. `by` is a player's name."""
        self._require_idle()
        for newcomer in command.combatants if isinstance(command, Join) else ():
            saved.vet_combatant(self.fight.rules, newcomer)
        commands, fight = [command], self.fight
        if isinstance(command, RollInitiative) and self.head.auto:
            if objection := engine.why_not(fight, command):
                raise objection
            npcs = {who.name for who in fight if who.character.npc}
            commands[:0] = policy.declarations(fight, npcs)
        self._play(commands, _Hand(self, given=faces, by=by))

    def play_turn(self) -> None:
        """The one whose turn it is acts by their standing orders."""
        turns.require_turn(self.fight, self.fight.current or next(iter(self.fight.combatants), ""))
        self.command(policy.next_act(self.fight))

    def answer(self, face: int | None, by: str | None = None) -> None:
        """The awaited die. Without a face, the table rolls it."""
        pending = self.head.pending
        if pending is None or not self.may_answer(by):
            raise Busy(Message("No die of yours is awaited."))
        self._play([pending.command], _Hand(self, pending.faces, [face], by), pending)

    def may_answer(self, by: str | None) -> bool:
        pending = self.head.pending
        return pending is not None and (
            by is None or (by in rollers(self.fight, pending.die) and self.head.types(by))
        )

    def may_cancel(self, by: str | None) -> bool:
        """A player cannot take a command back once a die has fallen."""
        pending = self.head.pending
        return pending is not None and (by is None or (by == pending.by and not pending.faces))

    def cancel(self, by: str | None = None) -> None:
        if not self.may_cancel(by):
            raise Forbidden(Message("There is nothing that you can take back."))
        self._commit(pending=None)

    def undo(self) -> None:
        if self.head.pending:
            return self.cancel()
        if not self.head.position:
            raise Busy(Message("There is nothing to undo."))
        return self._commit(position=self.head.position - 1)

    def redo(self) -> None:
        if self.head.position + 1 == len(self.steps):
            raise Busy(Message("There is nothing to redo."))
        self._commit(position=self.head.position + 1, pending=None)

    def configure(
        self, all_typed: bool | None, typed: dict[str, bool], auto: bool | None = None
    ) -> None:
        for name in typed:
            self.fight[name]
        kept = self.head.typed if all_typed is None else {}
        self._commit(
            all_typed=self.head.all_typed if all_typed is None else all_typed,
            typed={**kept, **typed},
            auto=self.head.auto if auto is None else auto,
        )
        if auto and not self.head.pending and (commands := self._automatic(self.fight)):
            self._play(commands, _Hand(self))

    def _require_idle(self) -> None:
        if self.head.pending:
            raise Busy(Message("A die is awaited: {die}.", die=self.head.pending.die))

    def _automatic(self, fight: Fight) -> list[Command]:
        """A hidden combatant is left to the game master, since acting would give them away."""
        who = fight.combatants.get(fight.current or "")
        plays = self.head.auto and who and who.character.npc and not who.hidden
        return [policy.next_act(fight)] if plays else []

    def _play(self, commands: list[Command], hand: _Hand, resumed: Pending | None = None) -> None:
        """`hand` is for the last of `commands`. The enemies' turns that follow are played too."""
        steps, last, by = list[Step](), self.step, resumed.by if resumed else hand.by
        while commands:
            command = commands.pop(0)
            hand.fight = last.fight
            try:
                fight, events = engine.apply(last.fight, command, hand)
            except DieNeeded as need:
                self._commit(steps, pending=Pending(command, tuple(hand.faces), need.die, by))
                return
            steps.append(last := last.then(command, hand.faces, events, fight))
            if not commands:
                # A player could use this refusal to take back a bad roll.
                if hand.given and hand.by is None:
                    message = Message("These dice were not needed: {faces}.", faces=hand.given)
                    raise InputError(message)
                commands, hand, by = self._automatic(fight), _Hand(self), None
        self._commit(steps, pending=None)

    def _commit(self, steps: Sequence[Step] = (), **changes: Any) -> None:
        first = self.head.position + 1
        head = replace(self.head, position=first - 1 + len(steps), revision=self.head.revision + 1)
        head = replace(head, **changes)
        fight = (steps[-1] if steps else self.steps[head.position]).fight
        self.store.write(self.id, head, fight, first, dump_steps(self.step, steps))
        if steps:
            self.steps[first:] = steps
        self.head = head
        self.announce()
