"""All the fights at one table: opening, importing and exporting them, and adding combatants."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from szilank.dice import Dice
from szilank.documents import parse_json
from szilank.errors import Fault, InputError, Message
from szilank.fight.commands import Join
from szilank.fight.state import Combatant, Fight
from szilank.formats import saved, typed
from szilank.formats.changes import Changes
from szilank.formats.encounter import Encounter, read_characters
from szilank.formats.source import MAX_BYTES, Source
from szilank.rules.wounds import Health
from szilank.table.forecast import Forecaster
from szilank.table.game import Game
from szilank.table.head import Head
from szilank.table.history import Step, dump_steps, read_steps
from szilank.table.store import Store

EXPORT = "szilank-fight"


def is_export(source: Source) -> bool:
    return re.search(rf'"format"\s*:\s*"{EXPORT}"'.encode(), source.content) is not None


def export(game: Game) -> bytes:
    """The steps up to the present one. Too many for an upload, and the oldest are left out."""
    steps = game.steps[: game.head.position + 1]
    while True:
        data = {"format": EXPORT, "version": saved.VERSION, "title": game.head.title}
        text = json.dumps(data | {"steps": list(dump_steps(None, steps))}, separators=(",", ":"))
        if len(text) <= MAX_BYTES or len(steps) == 1:
            return text.encode()
        steps = steps[1 + len(steps) // 4 :]


def _require_showable(data: object) -> None:
    """JSON can hold half a character, or a number too large to print."""
    try:
        json.loads(json.dumps(data, ensure_ascii=False).encode(), parse_int=lambda n: int(n) / 1)
    except (ValueError, OverflowError):
        raise InputError(saved.DAMAGED) from None


def renamed(who: Combatant, name: str) -> Combatant:
    return replace(who, character=replace(who.character, name=name))


def copies(who: Combatant, count: int) -> list[Combatant]:
    return [who] if count == 1 else [renamed(who, f"{who.name} {n + 1}") for n in range(count)]


def is_gm_side(fight: Fight, side: str) -> bool:
    return all(who.character.npc for who in fight if who.side == side)


def _rested(who: Combatant) -> Combatant:
    """Without what one fight has done to them. Statuses stay, since being undead is one."""
    marks = tuple(mark for mark in who.stance.marks if mark.family != "situation")
    stance = replace(who.stance, marks=marks)
    return replace(who, stance=stance, health=Health(), hidden=False, points_spent=0)


def on_side(fight: Fight, combatants: Iterable[Combatant], side: str, npc: bool) -> list[Combatant]:
    """`npc` counts for a new side; on one that is there, newcomers are like its members."""
    side = typed.text(side)[:100] or "?"
    npc = is_gm_side(fight, side) if side in fight.sides else npc
    return [replace(c, side=side, character=replace(c.character, npc=npc)) for c in combatants]


class Table:
    """`defaults` are the rules that new fights start from."""

    def __init__(self, store: Store, dice: Dice, defaults: Changes | None = None) -> None:
        self.store, self.dice, self.defaults = store, dice, defaults or Changes()
        self.forecaster = Forecaster()
        self.closing = False
        self.notices: dict[int, Sequence[Fault]] = {}  # for the game master's next page
        self._games: dict[int, Game] = {}

    def end_streams(self) -> None:
        self.closing = True
        for game in self._games.values():
            game.announce()

    def close(self) -> None:
        self.forecaster.close()
        self.store.close()

    def game(self, id_: int) -> Game:
        if id_ not in self._games:
            head, records = self.store.read(id_)
            self._games[id_] = Game(self.store, id_, head, read_steps(records), self.dice)
        return self._games[id_]

    def holds(self, game: Game) -> bool:
        return not self.closing and self._games.get(game.id) is game

    def _add(self, title: str, steps: list[Step]) -> Game:
        head = Head(title=typed.text(title)[:100], position=len(steps) - 1)
        id_ = self.store.write(None, head, steps[-1].fight, 0, dump_steps(None, steps))
        self._games[id_] = Game(self.store, id_, head, steps, self.dice)
        return self._games[id_]

    def open(self, encounter: Encounter, title: str = "") -> Game:
        game = self._add(title or encounter.title, [Step.opening(encounter.fight)])
        self.notices[game.id] = encounter.notices
        return game

    def changes(
        self, edition: str | None, settings: Mapping[str, Any], rule_files: Sequence[Source] = ()
    ) -> Changes:
        base = self.defaults
        rule_files = [*base.rule_files, *rule_files]
        return Changes(edition or base.edition, rule_files, {**base.settings, **settings})

    def restore(self, data: Any) -> Game:
        """A new fight from an exported one."""
        saved.require_version(data)
        _require_showable(data)
        return self._add(str(data.get("title", "")), read_steps(data.get("steps")))

    def upload(self, source: Source, changes: Changes, title: str = "") -> Game:
        """A new fight from an exported fight, an encounter, or any file of characters."""
        if is_export(source):
            return self.restore(parse_json(source.text, source.name, MAX_BYTES))
        encounter = read_characters(source, changes)
        self.shelve(encounter.fight)
        return self.open(encounter, title)

    def delete(self, game: Game) -> None:
        self.store.delete(game.id)
        del self._games[game.id]
        game.announce()

    def shelve(self, fight: Fight) -> None:
        """Keep them for later fights: of "Ork 1" to "Ork 5", one "Ork"."""
        kinds: dict[str, Combatant] = {}
        for who in fight:
            stem = renamed(who, re.sub(r" \d+$", "", who.name))
            alike = kinds.get(stem.name, stem).character == stem.character
            kept = stem if alike and f"{stem.name} 1" in fight.combatants else who
            kinds.setdefault(kept.name, _rested(kept))
        self.store.shelve(fight.rules.edition, kinds.values())

    def recruits(self, game: Game, source: Source) -> Fight:
        """Those in a file, read under the rules of a fight that is going on."""
        encounter = read_characters(source, Changes(), game.fight.rules)
        self.shelve(encounter.fight)
        self.notices[game.id] = encounter.notices
        return encounter.fight


def join(game: Game, combatants: Sequence[Combatant], hidden: bool = False) -> None:
    if not combatants:
        raise InputError(Message("Choose somebody to add."))
    game.command(Join(tuple(replace(who, hidden=hidden or who.hidden) for who in combatants)))
