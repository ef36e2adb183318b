"""All the fights at one table: opening, importing and exporting them, and adding combatants."""

import asyncio
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from szilank.dice import Dice
from szilank.errors import Fault, InputError, Message
from szilank.fight.commands import Join
from szilank.fight.state import Combatant, Fight
from szilank.formats import coercion
from szilank.formats.encounter import Encounter, read_characters
from szilank.formats.input_file import InputFile
from szilank.formats.overrides import Overrides
from szilank.rules.wounds import Health
from szilank.session.forecast import Forecaster
from szilank.session.live_fight import LiveFight
from szilank.session.refusals import Missing
from szilank.storage import exports
from szilank.storage.fight_meta import FightMeta
from szilank.storage.fight_store import as_text
from szilank.storage.steps import PlayedStep, dump_steps
from szilank.storage.store import Store


def _texts(steps: list[PlayedStep]) -> list[str]:
    return [*map(as_text, dump_steps(None, steps, 0))]


def renamed(who: Combatant, name: str) -> Combatant:
    return replace(who, character=replace(who.character, name=name))


def copies(who: Combatant, count: int) -> list[Combatant]:
    return [who] if count == 1 else [renamed(who, f"{who.name} {n + 1}") for n in range(count)]


def is_gm_side(fight: Fight, side: str) -> bool:
    return all(who.character.npc for who in fight if who.side == side)


def _rested(who: Combatant) -> Combatant:
    """Without what one fight has done to them. Statuses stay, since being undead is one."""
    effects = tuple(effect for effect in who.stance.effects if effect.family != "situation")
    stance = replace(who.stance, effects=effects)
    return replace(who, stance=stance, health=Health(), hidden=False, points_spent=0)


def on_side(fight: Fight, combatants: Iterable[Combatant], side: str, npc: bool) -> list[Combatant]:
    """`npc` counts for a new side; on one that is there, newcomers are like its members."""
    side = coercion.text(side)[:100] or "?"
    npc = is_gm_side(fight, side) if side in fight.sides else npc
    return [replace(c, side=side, character=replace(c.character, npc=npc)) for c in combatants]


class Table:
    """`defaults` are the rules that new fights start from."""

    def __init__(self, store: Store, dice: Dice, defaults: Overrides | None = None) -> None:
        self.store, self.dice, self.defaults = store, dice, defaults or Overrides()
        self.forecaster = Forecaster()
        self.closing = False
        self.notices: dict[int, Sequence[Fault]] = {}  # for the game master's next page
        self._open: dict[int, LiveFight] = {}

    def end_streams(self) -> None:
        self.closing = True
        for live in self._open.values():
            live.announce()

    def close(self) -> None:
        self.forecaster.close()
        self.store.close()

    async def live(self, id_: int) -> LiveFight:
        fights = self.store.fights
        if id_ not in self._open and fights.exists(id_):
            meta, steps = await asyncio.to_thread(fights.read, id_, fights.fetch(id_))
            if fights.exists(id_):  # meanwhile it may have been deleted, or opened by another
                self._open.setdefault(id_, LiveFight(fights, id_, meta, steps, self.dice))
        if id_ not in self._open:
            raise Missing(Message("There is no such fight."))
        return self._open[id_]

    def holds(self, live: LiveFight) -> bool:
        return not self.closing and self._open.get(live.id) is live

    def _add(self, meta: FightMeta, steps: list[PlayedStep], texts: list[str]) -> LiveFight:
        meta = replace(meta, title=coercion.text(meta.title)[:100])
        id_ = self.store.fights.write(None, meta, steps[meta.position].fight, 0, texts)
        self._open[id_] = LiveFight(self.store.fights, id_, meta, steps, self.dice)
        return self._open[id_]

    def open(self, encounter: Encounter, title: str = "") -> LiveFight:
        steps = [PlayedStep.opening(encounter.fight)]
        live = self._add(FightMeta(title=title or encounter.title), steps, _texts(steps))
        self.notices[live.id] = encounter.notices
        return live

    def changes(
        self, edition: str | None, settings: Mapping[str, Any], rule_files: Sequence[InputFile] = ()
    ) -> Overrides:
        base = self.defaults
        rule_files = [*base.rule_files, *rule_files]
        return Overrides(edition or base.edition, rule_files, {**base.settings, **settings})

    async def restore(self, data: Any) -> LiveFight:
        """A new fight from an exported one."""
        meta, steps = await asyncio.to_thread(exports.read_export, data)
        return self._add(meta, steps, await asyncio.to_thread(_texts, steps))

    async def upload(self, name: str, content: bytes, changes: Overrides, title: str) -> LiveFight:
        """A new fight from an exported fight, an encounter, or any file of characters."""
        if exports.is_export(content):
            return await self.restore(await asyncio.to_thread(exports.unpacked, name, content))
        encounter = read_characters(InputFile(name, content), changes)
        self.shelve(encounter.fight)
        return self.open(encounter, title)

    def delete(self, id_: int) -> None:
        if not self.store.fights.exists(id_):
            raise Missing(Message("There is no such fight."))
        self.store.fights.delete(id_)
        if live := self._open.pop(id_, None):
            live.announce()

    def shelve(self, fight: Fight) -> None:
        """Keep them for later fights: of "Ork 1" to "Ork 5", one "Ork"."""
        kinds: dict[str, Combatant] = {}
        for who in fight:
            stem = renamed(who, re.sub(r" \d+$", "", who.name))
            alike = kinds.get(stem.name, stem).character == stem.character
            kept = stem if alike and f"{stem.name} 1" in fight.combatants else who
            kinds.setdefault(kept.name, _rested(kept))
        self.store.shelve(fight.rules.edition, kinds.values())

    def recruits(self, live: LiveFight, source: InputFile) -> Fight:
        """Those in a file, read under the rules of a fight that is going on."""
        encounter = read_characters(source, Overrides(), live.fight.rules)
        self.shelve(encounter.fight)
        self.notices[live.id] = encounter.notices
        return encounter.fight


def join(live: LiveFight, combatants: Sequence[Combatant], hidden: bool = False) -> None:
    if not combatants:
        raise InputError(Message("Choose somebody to add."))
    live.command(Join(tuple(replace(who, hidden=hidden or who.hidden) for who in combatants)))
