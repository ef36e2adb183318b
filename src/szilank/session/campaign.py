"""One open campaign. Nothing changes in memory until the store has it.

While a fight is going on, those in it are read from it, so undoing a step there undoes it here.
What it did to them is written back when the campaign moves on.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from szilank.dice import TypedDice
from szilank.editions.ruleset import Ruleset
from szilank.errors import Fault, InputError, Message
from szilank.fight import engine
from szilank.fight.between import out_of_fight, rested
from szilank.fight.commands import Edit
from szilank.fight.formations import members_of
from szilank.fight.membership import free_label
from szilank.fight.state import Combatant, Fight
from szilank.formats import house_rules
from szilank.formats.input_file import InputFile
from szilank.formats.overrides import Overrides
from szilank.names import alphabetical
from szilank.session.joining import as_opponent, copies, new_id, on_side, played_by
from szilank.session.live_fight import LiveFight
from szilank.session.refusals import Busy, Missing
from szilank.storage.campaign_store import CampaignStore, Changes
from szilank.storage.campaigns import (
    CampaignMeta,
    CampaignPart,
    HouseRule,
    Member,
    PreparedEncounter,
    Role,
)
from szilank.storage.integrity import check_combatant


@lru_cache(maxsize=16)
def _rules(edition: str, options: tuple[str, ...], files: tuple[HouseRule, ...]) -> Ruleset:
    sources = [InputFile(file.name, file.text.encode()) for file in files]
    return Overrides(edition, sources, dict(map(house_rules.setting, options))).rules_alone()


def rules_of(meta: CampaignMeta) -> Ruleset:
    options = tuple(f"{key}={value}" for key, value in meta.options.items())
    return _rules(meta.edition, options, meta.house_rules)


def problem_of(rules: Ruleset, who: Combatant) -> Message | None:
    """Why they cannot fight under these rules, such as a weapon of another house rule."""
    try:
        check_combatant(rules, who)
    except InputError as error:
        return error.message
    return None


class Campaign:
    """`live` is the fight that is going on, if one is."""

    def __init__(self, store: CampaignStore, id_: int) -> None:
        self.store, self.id = store, id_
        self.parts, self.damaged = store.parts(id_)
        self.live: LiveFight | None = None

    @property
    def meta(self) -> CampaignMeta:
        meta = self.parts["campaign"]
        assert isinstance(meta, CampaignMeta)
        return meta

    @property
    def rules(self) -> Ruleset:
        return rules_of(self.meta)

    def _stored(self) -> dict[str, Member]:
        return {id_: part for id_, part in self.parts.items() if isinstance(part, Member)}

    def _from_fight(self) -> dict[str, Member]:
        """Each as the fight has them, or as they were when they left it."""
        if self.live is None:
            return {}
        stored, fight = self._stored(), self.live.fight
        everybody = (
            each
            for who in fight
            for each in (
                members_of(fight.rules, who) if who.members and who.id not in stored else [who]
            )
        )
        found = {who.id: who for who in everybody if who.id in stored or not who.character.npc}
        for step in reversed(self.live.steps[: self.live.meta.position]):
            if (
                len(step.fight.combatants) != len(fight.combatants)
                or step.fight.labels != fight.labels
            ):
                found = {who.id: who for who in step.fight if who.id in stored} | found
            fight = step.fight
        ours = {who.side for who in found.values() if not who.character.npc}
        return {
            id_: Member(
                "opponent" if ours and who.side not in ours else "party",
                out_of_fight(fight.rules, who),
            )
            for id_, who in found.items()
        }

    def members(self, role: Role | None = None) -> list[Member]:
        everybody = (self._stored() | self._from_fight()).values()
        chosen = (member for member in everybody if role in (None, member.role))
        return sorted(chosen, key=lambda member: alphabetical(member.name))

    def member(self, id_: str) -> Member:
        if not (member := (self._stored() | self._from_fight()).get(id_)):
            raise Missing(Message("The campaign has no such character."))
        return member

    def in_fight(self, id_: str) -> Combatant | None:
        return next((who for who in self.live.fight if who.id == id_), None) if self.live else None

    def encounters(self) -> list[PreparedEncounter]:
        found = (part for part in self.parts.values() if isinstance(part, PreparedEncounter))
        return sorted(found, key=lambda encounter: alphabetical(encounter.title))

    def encounter(self, id_: str) -> PreparedEncounter:
        if not isinstance(encounter := self.parts.get(id_), PreparedEncounter):
            raise Missing(Message("The campaign has no such encounter."))
        return encounter

    def _take(self, changes: Changes) -> None:
        self.parts = {id_: part for id_, part in {**self.parts, **changes}.items() if part}

    def change(self, label: str, *parts: CampaignPart, deleted: Iterable[str] = ()) -> None:
        """One change that can be undone."""
        changes: Changes = {**dict.fromkeys(deleted), **{part.id: part for part in parts}}
        before = {id_: self.parts.get(id_) for id_ in changes}
        if changes != before:
            self.store.change(self.id, changes, before, label)
            self._take(changes)

    def undo(self) -> None:
        if self.store.undo_label(self.id) is None:
            raise Busy(Message("There is nothing to undo."))
        self._take(self.store.undo(self.id))

    def configure(self, meta: CampaignMeta) -> None:
        """New rules hold from the next fight on."""
        old, new = self.rules, rules_of(meta)
        for who in (member.combatant for member in self.members()) if new is not old else ():
            if (problem := problem_of(new, who)) and not problem_of(old, who):
                raise InputError(Fault(problem, path=("rules",)))
        self.change(meta.name, meta)

    def kept(self, role: Role, who: Combatant, taken: set[str] | None = None) -> Member:
        """A new member. What was passing in a fight or in the official app stays behind."""
        taken = {member.name for member in self.members()} if taken is None else taken
        taken.add(name := free_label(who.name, taken))
        orders = replace(who.orders, tactics={}) if who.character.from_app else who.orders
        who = out_of_fight(self.rules, replace(who.named(name), id=new_id(), orders=orders))
        if problem := problem_of(self.rules, who):
            raise InputError(problem)
        return Member(role, who)

    def add(
        self, role: Role, combatants: Sequence[Combatant], *, update: bool = False
    ) -> list[Member]:
        """With `update`, a namesake gets the new sheet, and keeps their wounds and their seat."""
        known = {member.name: member for member in self.members()}
        if (twice := [who.name for who in combatants if who.name in known]) and not update:
            message = Message("The campaign already has {names}.", names=twice[:5])
            raise InputError(Fault(message, path=("name",)))
        self._require_out_of_fight(*(known[name].id for name in twice))
        taken = set(known)
        members = [
            self._updated(known[who.name], who)
            if who.name in known
            else self.kept(role, who, taken)
            for who in combatants
        ]
        if not members:
            raise InputError(Message("Choose somebody to add."))
        self.change(members[0].name + "…" * (len(members) > 1), *members)
        return members

    def _updated(self, old: Member, new: Combatant) -> Member:
        was = old.combatant
        character = replace(
            new.character,
            npc=was.character.npc,
            spells=new.character.spells or was.character.spells,
        )
        stance = replace(was.stance, kit=character.kit)
        return replace(
            old,
            combatant=self._edited(
                replace(was, character=character, stance=stance, szilank=new.szilank)
            ),
        )

    def _edited(self, who: Combatant) -> Combatant:
        """The engine fits their state to their new sheet."""
        fight = engine.start(self.rules, [who])
        return out_of_fight(
            self.rules, engine.apply(fight, Edit(who.name, who), TypedDice())[0][who.name]
        )

    def _require_out_of_fight(self, *ids: str) -> None:
        fighting = self._from_fight()
        for name in (fighting[id_].name for id_ in ids if id_ in fighting):
            message = Message(
                "{name} is in the fight that is going on. Change them there, or finish it first.",
                name=name,
            )
            raise Busy(message)

    def subject(self, id_: str) -> tuple[Ruleset, Combatant]:
        """What an edit of this member starts from."""
        if self.live and (who := self.in_fight(id_)):
            return self.live.fight.rules, who
        return self.rules, self.member(id_).combatant

    def edit(self, id_: str, edited: Combatant, role: Role | None = None) -> None:
        """For one who is in the fight, this is a step of the fight."""
        old = self.member(id_)
        if edited.name != old.name and any(m.name == edited.name for m in self.members()):
            message = Message("The campaign already has {names}.", names=[edited.name])
            raise InputError(Fault(message, path=("name",)))
        if self.live and (who := self.in_fight(id_)) and role in (None, old.role):
            self.live.command(Edit(who.name, edited))
            return
        self._require_out_of_fight(id_)
        if role not in (None, old.role):
            edited = played_by(edited, npc=role == "opponent")
        self.change(
            old.name,
            Member(role or old.role, self._edited(edited)),
            *self._without(id_, role == "party"),
        )

    def _without(self, id_: str, gone: bool = True) -> list[PreparedEncounter]:
        """The encounters that have this opponent, with them taken out."""
        return [
            replace(each, groups=tuple(g for g in each.groups if g.member != id_))
            for each in self.encounters()
            if gone and any(group.member == id_ for group in each.groups)
        ]

    def remove(self, id_: str) -> None:
        self._require_out_of_fight(id_)
        self.change(self.member(id_).name, *self._without(id_), deleted=[id_])

    def party_after_rest(self, hours: int = 0, *, in_bed: bool = False) -> list[Member]:
        party, rules = self.members("party"), self.rules
        return [
            member
            if problem_of(rules, member.combatant)
            else replace(member, combatant=rested(rules, member.combatant, hours, in_bed=in_bed))
            for member in party
        ]

    def fight_of(
        self, party: Iterable[Member], encounter: PreparedEncounter | None, sides: tuple[str, str]
    ) -> Fight:
        """The dead stay behind. `sides` are what the party and its opponents are called."""
        rules, absent = self.rules, encounter.absent if encounter else ()
        coming = (m.combatant for m in party if m.id not in absent and m.combatant.state != "dead")
        combatants = on_side((who for who in coming if not problem_of(rules, who)), sides[0])
        for group in encounter.groups if encounter else ():
            who = self.member(group.member).combatant
            check_combatant(rules, who)
            combatants += on_side(
                copies(as_opponent(rules, who), group.count), sides[1], hidden=group.hidden
            )
        field = (encounter.distance, encounter.crowd) if encounter else (0, None)
        return engine.start(rules, combatants, *field)

    def leaving(self, party: Iterable[Member]) -> Changes:
        """What to write back on moving on."""
        members = self._from_fight() | {member.id: member for member in party}
        return {id_: member for id_, member in members.items() if member != self.parts.get(id_)}

    def moved_on(self, changes: Changes, live: LiveFight | None) -> None:
        """Once the store has it."""
        self._take(changes)
        self.live = live
