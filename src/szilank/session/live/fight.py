"""One live fight. Nothing changes in memory until the store has it."""

import asyncio
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any, Protocol

from szilank.dice import Dice, DieNeeded, SeededDice
from szilank.errors import InputError, Message
from szilank.fight import engine, turns
from szilank.fight.acts.membership import gapless_name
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
)
from szilank.fight.state import Combatant, Fight, Orders
from szilank.orders import standing
from szilank.orders.changing import with_orders_by_kind
from szilank.session.live.dice import StepDice, owners_of
from szilank.session.live.joining import new_id
from szilank.session.live.viewer import Viewer
from szilank.session.refusals import Busy, Forbidden
from szilank.storage.fight_meta import Fallen, FightMeta, Kept, Pending
from szilank.storage.fight_store import FightStore
from szilank.storage.integrity import check_combatant
from szilank.storage.steps import How, PlayedStep, dump_steps, in_force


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
        self.best_orders: Mapping[str, Orders] = {}  # the enemies', as far as they are found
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
        self,
        given: Iterable[int | None] = (),
        by: Viewer = None,
        kept: Iterable[Fallen] = (),
    ) -> StepDice:
        return StepDice(self.fight, self.dice, self.types, (), given, by, kept)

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
            commands[:0] = standing.declarations(self._as_ordered(fight), npcs, self.dice)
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

    def in_force(self) -> Iterator[int]:
        return in_force(self.steps, self.meta.position)

    def wait(self, position: int, pending: Pending) -> None:
        self._commit(position=position, pending=pending)

    def play_again(self, n: int, first: Command, again: Pending) -> None:
        """From the state before step `n`: `first`, and then that step with the die rolled anew."""
        before = self.steps[n - 1]
        fight, events = engine.apply(before.fight, first, self.dice)
        step = replace(before.then(first, (), events, fight), replaces=self.meta.position - n + 1)
        self._resume(again, [], steps=[step])

    def _resume(
        self,
        pending: Pending,
        given: list[int | None],
        by: Viewer = None,
        steps: Sequence[PlayedStep] = (),
    ) -> None:
        known, kept = pending.faces, pending.kept.dice
        dice = StepDice(self.fight, self.dice, self.types, known, given, by, kept, len(known))
        dice.typed += pending.typed
        self._play([pending.command], dice, pending, earlier=steps, automatic=pending.automatic)

    def play_turn(self) -> None:
        """The one whose turn it is acts by their standing orders."""
        turns.require_turn(self.fight, self.fight.current or next(iter(self.fight.combatants), ""))
        self.require_idle()
        is_npc = self.fight[self.fight.current or ""].character.npc
        self._play([self._own_choice(self.fight)], self._dice(), automatic=is_npc)

    def answer(self, face: int | None, by: Viewer = None) -> None:
        """The awaited die. Without a face, the table rolls it."""
        pending = self.meta.pending
        if pending is None or not self.may_answer(by):
            raise Busy(Message("No die of yours is awaited."))
        self._resume(pending, [face], by)

    def may_answer(self, by: Viewer) -> bool:
        pending = self.meta.pending
        return pending is not None and (
            by is None
            or any(map(self.types, set(by.names) & set(owners_of(self.fight, pending.die))))
        )

    def may_cancel(self, by: Viewer) -> bool:
        """A player cannot take a command back once a new die has fallen."""
        if (pending := self.meta.pending) is None:
            return False
        unrolled = not pending.faces or pending.kept.back_to is not None
        return by is None or (pending.by in by.names and unrolled)

    def cancel(self, by: Viewer = None) -> None:
        if not self.may_cancel(by):
            raise Forbidden(Message("There is nothing that you can take back."))
        assert self.meta.pending
        back_to = self.meta.pending.kept.back_to
        self._commit(pending=None, position=self.meta.position if back_to is None else back_to)

    def undo(self) -> None:
        if self.meta.pending:
            return self.cancel()
        if not self.meta.position:
            raise Busy(Message("There is nothing to undo."))
        n = now = self.meta.position
        # A reroll is one step with its point, and with all that was played again.
        while self.steps[n].how.again:
            n -= 1
        if self.steps[n].replaces:
            return self._commit(position=n - 1)
        while self.steps[n].how.automatic:
            n -= 1
        return self._commit(position=min(n, now - 1))

    @property
    def may_redo(self) -> bool:
        """A reroll that was cancelled has left only its point behind."""
        ahead = self.steps[self.meta.position + 1 :]
        return bool(ahead) and not (len(ahead) == 1 and ahead[0].replaces)

    def redo(self) -> None:
        if self.meta.pending and self.meta.pending.kept.back_to is not None:
            return self.cancel()
        if not self.may_redo:
            raise Busy(Message("There is nothing to redo."))
        first = self.steps[n := self.meta.position + 1]
        for how in (step.how for step in self.steps[n + 1 :]):
            if not (how.again if first.replaces else first.how.automatic and how.automatic):
                break
            n += 1
        return self._commit(position=n, pending=None)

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
            self._play(commands, self._dice(), automatic=True)

    def set_at_best(self, at_best: bool) -> None:
        self._commit(at_best=at_best)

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
        return [self._own_choice(fight)] if self._automatic_player(fight) else []

    def _as_ordered(self, fight: Fight) -> Fight:
        return with_orders_by_kind(fight, self.best_orders) if self.meta.at_best else fight

    def _own_choice(self, fight: Fight) -> Command:
        """Among equal targets the same turn picks the same one, however often it is played."""
        who = fight[fight.current or ""]
        return standing.next_act(
            self._as_ordered(fight),
            SeededDice(f"{self.id} {fight.round} {who.name} {who.turn.acts}"),
        )

    @property
    def why_enemies_wait(self) -> Message | None:
        """If they play their own turns, and it is one of theirs."""
        who = self.fight.combatants.get(self.fight.current or "")
        if not (self.meta.auto and who and who.character.npc) or self.meta.pending:
            return None
        if who.hidden:
            return Message("The hidden do not play by themselves, since that would give them away.")
        if self._awaits_effect(()):
            return Message("The enemies wait while you apply the spell. To go on, press Play it.")
        return Message("The enemies wait, since a step was taken back. To go on, press Play it.")

    def _awaits_effect(self, new: Sequence[PlayedStep]) -> bool:
        """After a spell that the game master resolves, the enemies wait to be told to play on."""
        stored = (self.steps[n] for n in self.in_force())
        given = (step.command for step in chain(reversed(new), stored))
        last = next((c for c in given if isinstance(c, Act | RollInitiative)), None)
        return isinstance(last, Cast) and last.spell is None

    def _play(
        self,
        commands: list[Command],
        dice: StepDice,
        resumed: Pending | None = None,
        shared: Collection[str] = (),
        earlier: Sequence[PlayedStep] = (),
        automatic: bool = False,
        **changes: Any,
    ) -> None:
        """`dice` are for the last of `commands`. The enemies' turns that follow are played too."""
        steps, kept = list(earlier), resumed.kept if resumed else Kept()
        own = commands[-1].actor if dice.by and isinstance(commands[-1], Act) else None
        by, since = resumed.by if resumed else own, list(kept.commands)
        while commands:
            command, last = commands.pop(0), steps[-1] if steps else self.step
            dice.fight = last.fight
            try:
                fight, events = engine.apply(last.fight, command, dice)
            except DieNeeded as need:
                # New steps are written over those that a cancelled correction would go back to.
                gone = steps and (kept.back_to or 0) > self.meta.position
                back_to = None if gone else kept.back_to
                kept = Kept(tuple(dice.kept), tuple(since), back_to, kept.is_reroll)
                if resumed and kept.back_to is not None and dice.faces != list(resumed.faces):
                    by = None  # they have seen the new die
                faces, typed = tuple(dice.faces), tuple(dice.typed)
                pending = Pending(command, faces, need.die, by, kept, typed, automatic)
                self._commit(steps, pending=pending, **changes)
                return
            how = How(tuple(dice.typed), automatic, kept.is_reroll)
            step = replace(last.then(command, dice.faces, events, fight), how=how)
            steps.append(step if steps else replace(step, shared=tuple(shared)))
            if not commands:
                # A player could use this refusal to take back a bad roll.
                if dice.given and dice.by is None:
                    message = Message("These dice were not needed: {faces}.", faces=dice.given)
                    raise InputError(message)
                commands, automatic = self._following(steps, since)
                dice, by = self._dice(kept=dice.kept), None
        self._commit(steps, pending=None, spare=tuple(dice.kept), **changes)

    def _following(
        self, steps: Sequence[PlayedStep], since: list[Command | None]
    ) -> tuple[list[Command], bool]:
        """What comes unasked, and whether it is an enemy's own choice. It is taken from `since`."""
        fight = steps[-1].fight
        while since:
            if (command := since[0]) and not engine.why_not(fight, command):
                del since[0]
                return [command], False
            own = self._automatic(fight)
            if not (own and command):  # else an enemy has a turn now that they did not have then
                del since[0]
            if own:
                return own, True
        return [] if self._awaits_effect(steps) else self._automatic(fight), True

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
