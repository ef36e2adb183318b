"""One live fight. Nothing changes in memory until the store has it."""

import asyncio
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any, Protocol

from szilank.dice import Dice, Die, DieNeeded
from szilank.errors import InputError, Message
from szilank.fight import engine, turns
from szilank.fight.commands import (
    Act,
    Attack,
    Cast,
    Command,
    Declare,
    Edit,
    Hide,
    Join,
    Manoeuvre,
    RollInitiative,
    Shoot,
    SpendSzilank,
)
from szilank.fight.membership import gapless_name
from szilank.fight.state import Combatant, Fight
from szilank.orders import standing
from szilank.session.live.dice import StepDice, owners_of, replay, targets_of
from szilank.session.live.joining import new_id
from szilank.session.live.viewer import Viewer
from szilank.session.refusals import Busy, Forbidden
from szilank.storage.fight_meta import FightMeta, Pending
from szilank.storage.fight_store import FightStore
from szilank.storage.integrity import check_combatant
from szilank.storage.steps import PlayedStep, dump_steps


def _without_gaps(fight: Fight, command: Command) -> list[Command]:
    """One whom an attack reveals first takes the lowest hidden number of their group."""
    if not isinstance(command, Attack | Shoot | Manoeuvre) or engine.why_not(fight, command):
        return [command]
    for name in fight.revealed_by(command.actor, command.target):
        if (new := gapless_name(fight, name, hiding=False)) != name:
            actor, target = (new if n == name else n for n in (command.actor, command.target))
            return [Hide(name, False, renumber=True), replace(command, actor=actor, target=target)]
    return [command]


class Owner(Protocol):
    """The campaign whose current fight this is."""

    def has(self, id_: str) -> bool: ...

    def follow(self, before: Fight, after: Fight, shared: Collection[str]) -> None:
        """Called for each move of the fight, within its transaction."""


class LiveFight:
    def __init__(
        self, store: FightStore, id_: int, meta: FightMeta, steps: list[PlayedStep], dice: Dice
    ) -> None:
        self.store, self.id, self.meta, self.steps, self.dice = store, id_, meta, steps, dice
        self.campaign = store.campaign_of(id_)
        self.of_the_party = store.rest_before(id_) is not None
        self.owner: Owner | None = None
        self.changed = asyncio.Event()
        self.shown: dict[str, Fight] = {}  # the latest states that seats were given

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

    def _dice(
        self, known: Iterable[int] = (), given: Iterable[int | None] = (), by: Viewer = None
    ) -> StepDice:
        return StepDice(self.fight, self.dice, self.types, known, given, by)

    def announce(self) -> None:
        """Wake all who wait on `changed`."""
        self.changed.set()
        self.changed = asyncio.Event()

    def command(self, command: Command, faces: Sequence[int] = (), by: Viewer = None) -> None:
        """`faces` are real dice, in the order asked for."""
        self.require_idle()
        match command:
            case Join(newcomers):
                return self.join(newcomers, all(c.side in self.meta.party_sides for c in newcomers))
            case Edit(target, edited):
                check_combatant(self.fight.rules, edited)
                return self._play(
                    [command],
                    self._dice(given=faces),
                    shared=[self.fight[target].id] if self.owner else [],
                )
            case Hide():
                command = replace(command, renumber=True)
        fight, overruled = self.fight, self.meta.overruled
        commands = _without_gaps(fight, command)
        if isinstance(command, RollInitiative) and self.meta.auto:
            if objection := engine.why_not(fight, command):
                raise objection
            npcs = {who.name for who in fight if who.character.npc and who.id not in overruled}
            commands[:0] = standing.declarations(fight, npcs, self.dice)
        if isinstance(command, Declare) and fight[command.actor].character.npc:
            overruled = tuple(dict.fromkeys((*overruled, fight[command.actor].id)))
        return self._play(commands, self._dice(given=faces, by=by), overruled=overruled)

    def join(self, newcomers: Sequence[Combatant], party: bool) -> None:
        """Those who join the `party` join its campaign too."""
        self.require_idle()
        if not newcomers:
            raise InputError(Message("Choose somebody to add."))
        for newcomer in newcomers:
            check_combatant(self.fight.rules, newcomer)
        taken = {"", *(who.id for who in self.fight)}
        newcomers = [replace(c, id=new_id()) if c.id in taken else c for c in newcomers]
        new = [who.id for who in newcomers if party and self.owner and not self.owner.has(who.id)]
        sides = (
            *self.meta.party_sides,
            *(who.side for who in newcomers if party and who.side not in self.fight.sides),
        )
        self._play(
            [Join(tuple(newcomers))],
            self._dice(),
            shared=new,
            party_sides=tuple(dict.fromkeys(sides)),
        )

    def amend(self, edits: Sequence[Edit], shared: Collection[str]) -> None:
        """Edits that come from the campaign. Undoing one takes it back there too if `shared`."""
        self.require_idle()
        steps, last = [], self.step
        for edit in edits:
            id_, (fight, events) = (
                last.fight[edit.target].id,
                engine.apply(last.fight, edit, self.dice),
            )
            steps.append(
                last := replace(last.then(edit, (), events, fight), shared=(id_,) * (id_ in shared))
            )
        self._store(steps, {})

    def _rolled(self, n: int) -> list[tuple[Die, int]]:
        step = self.steps[n]
        if not step.command or not step.faces:
            return []
        dice = replay(self.steps[n - 1].fight, step.command, step.faces).dice
        return list(zip(dice, step.faces, strict=False))

    def _latest_roll(self, owns: Callable[[str], bool]) -> tuple[int, list[int]]:
        """The latest step with such dice, and their places in it. Enemies' turns may follow it."""
        for n in range(self.meta.position, max(0, self._run_start(self.meta.position) - 1), -1):
            owners = (owners_of(self.steps[n - 1].fight, die) for die, _ in self._rolled(n))
            if places := [at for at, names in enumerate(owners) if any(map(owns, names))]:
                return n, places
        return 0, []

    def rerolls(self, name: str) -> dict[int, tuple[Die, int, str | None]]:
        """Their latest dice, faces and targets by place, if a Szilánk point can buy one anew."""
        if self.meta.pending or not self.fight[name].szilank:
            return {}
        n, places = self._latest_roll(name.__eq__)
        # Initiative holds the others' dice too, which could not be kept while theirs is typed.
        settled = isinstance(self.steps[n].command, RollInitiative) and (
            n < self.meta.position or self.types(name)
        )
        if (
            not n
            or settled
            or engine.why_not(self.steps[n - 1].fight, SpendSzilank(name, "reroll"))
        ):
            return {}
        before, step, rolled = self.steps[n - 1].fight, self.steps[n], self._rolled(n)
        assert step.command
        targets = targets_of(before, step.command, step.faces, places)
        return {at: (*rolled[at], targets.get(at)) for at in places}

    def reroll(self, name: str, at: int, by: Viewer = None) -> None:
        """The step's other dice stand, as far as it still asks for them."""
        if at not in self.rerolls(name):
            raise Busy(Message("There is no such roll to repeat."))
        step = self.steps[n := self._latest_roll(name.__eq__)[0]]
        assert step.command
        dice = self._dice(step.faces[:at], by=by)
        dice.later = tuple((k, *each) for k, each in enumerate(self._rolled(n)) if k > at)
        self._commit(position=n - 1)
        self._play([SpendSzilank(name, "reroll"), step.command], dice)

    def last_typed(self) -> tuple[int, Pending] | None:
        """The position and the wait at which the last typed die was asked for."""
        if pending := self.meta.pending:
            n, command, faces = self.meta.position + 1, pending.command, pending.faces
        elif self.meta.all_typed or any(self.meta.typed.values()):
            step = self.steps[n := self._latest_roll(self.types)[0]]
            if step.command is None:
                return None
            command, faces = step.command, step.faces
        else:
            return None
        before = self.steps[n - 1].fight
        for at, die in reversed(list(enumerate(replay(before, command, faces).dice))):
            if any(map(self.types, owners_of(before, die))):
                return n - 1, Pending(command, faces[:at], die, pending.by if pending else None)
        return None

    def take_back_die(self) -> None:
        if (last := self.last_typed()) is None:
            raise Busy(Message("There is nothing that you can take back."))
        self._commit(position=last[0], pending=last[1])

    def play_turn(self) -> None:
        """The one whose turn it is acts by their standing orders."""
        turns.require_turn(self.fight, self.fight.current or next(iter(self.fight.combatants), ""))
        self.command(standing.next_act(self.fight, self.dice))

    def answer(self, face: int | None, by: Viewer = None) -> None:
        """The awaited die. Without a face, the table rolls it."""
        pending = self.meta.pending
        if pending is None or not self.may_answer(by):
            raise Busy(Message("No die of yours is awaited."))
        dice = self._dice(pending.faces, [face], by)
        dice.later = pending.later
        self._play([pending.command], dice, pending)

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
        return self._commit(
            position=min(self._run_start(self.meta.position), self.meta.position - 1)
        )

    def _is_automatic(self, n: int) -> bool:
        command = self.steps[n].command if 0 < n < len(self.steps) else None
        if not self.meta.auto or not isinstance(command, Act):
            return False
        who = self._automatic_player(self.steps[n - 1].fight)
        return who is not None and who.name == command.actor

    def _run_start(self, n: int) -> int:
        """The step that set off the enemies' turns which end with step `n`, or else `n`."""
        while self._is_automatic(n):
            n -= 1
        return n

    def redo(self) -> None:
        if self.meta.position + 1 == len(self.steps):
            raise Busy(Message("There is nothing to redo."))
        n = self.meta.position + 1
        while self._is_automatic(n) and self._is_automatic(n + 1):
            n += 1
        self._commit(position=n, pending=None)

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
        pending = self.meta.pending
        if pending and not any(map(self.types, owners_of(self.fight, pending.die))):
            self.answer(None)
        elif auto and not pending and (commands := self._automatic(self.fight)):
            self._play(commands, self._dice())

    def rename(self, title: str) -> None:
        self._commit(title=title)

    def require_idle(self) -> None:
        if self.meta.pending:
            raise Busy(Message("A die is awaited: {die}.", die=self.meta.pending.die))

    def _automatic_player(self, fight: Fight) -> Combatant | None:
        """A hidden combatant is left to the game master, since acting would give them away."""
        who = fight.combatants.get(fight.current or "")
        return who if self.meta.auto and who and who.character.npc and not who.hidden else None

    def _automatic(self, fight: Fight) -> list[Command]:
        return [standing.next_act(fight, self.dice)] if self._automatic_player(fight) else []

    def _awaits_effect(self, new: Sequence[PlayedStep]) -> bool:
        """After a spell that the game master resolves, the enemies wait to be told to play on."""
        given = (
            step.command
            for step in chain(reversed(new), reversed(self.steps[: self.meta.position + 1]))
        )
        last = next((c for c in given if isinstance(c, Act | RollInitiative)), None)
        return isinstance(last, Cast) and last.spell is None

    def _play(
        self,
        commands: list[Command],
        dice: StepDice,
        resumed: Pending | None = None,
        shared: Collection[str] = (),
        **changes: Any,
    ) -> None:
        """`dice` are for the last of `commands`. The enemies' turns that follow are played too."""
        steps, last = list[PlayedStep](), self.step
        own = commands[-1].actor if dice.by and isinstance(commands[-1], Act) else None
        by = resumed.by if resumed else own
        while commands:
            command = commands.pop(0)
            dice.fight = last.fight
            try:
                fight, events = engine.apply(last.fight, command, dice)
            except DieNeeded as need:
                pending = Pending(command, tuple(dice.faces), need.die, by, dice.later)
                self._commit(steps, pending=pending, **changes)
                return
            last = last.then(command, dice.faces, events, fight)
            steps.append(
                last := last if steps or not shared else replace(last, shared=tuple(shared))
            )
            if not commands:
                # A player could use this refusal to take back a bad roll.
                if dice.given and dice.by is None:
                    message = Message("These dice were not needed: {faces}.", faces=dice.given)
                    raise InputError(message)
                commands = [] if self._awaits_effect(steps) else self._automatic(fight)
                dice, by = self._dice(), None
        self._commit(steps, pending=None, **changes)

    def _commit(self, steps: Sequence[PlayedStep] = (), **changes: Any) -> None:
        with self.store.db.transaction():
            fight = self._store(steps, changes)
            if self.owner:
                low, high = sorted(
                    (self.meta.position, changes.get("position", self.meta.position))
                )
                crossed = (*self.steps[low + 1 : high + 1], *steps)
                self.owner.follow(
                    self.fight, fight, {id_ for step in crossed for id_ in step.shared}
                )

    def _store(self, steps: Sequence[PlayedStep], changes: dict[str, Any]) -> Fight:
        """Within a transaction. Returns the state that will be in force."""
        first = self.meta.position + 1
        meta = replace(self.meta, position=first - 1 + len(steps), revision=self.meta.revision + 1)
        meta = replace(meta, **changes)
        fight = (steps[-1] if steps else self.steps[meta.position]).fight
        self.store.write(self.id, meta, fight, [*dump_steps(self.step, steps, first)])

        def take() -> None:
            if steps:
                self.steps[first:] = steps
            self.meta = meta
            self.announce()

        self.store.db.on_commit(take)
        return fight
