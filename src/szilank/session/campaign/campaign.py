"""One open campaign, which owns its characters. Memory changes only after the store has."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import lru_cache

from szilank.editions.ruleset import Ruleset
from szilank.errors import Fault, InputError, Message
from szilank.fight.acts.membership import free_label
from szilank.fight.commands import Edit
from szilank.fight.state import Fight
from szilank.formats import house_rules
from szilank.formats.overrides import Overrides
from szilank.formats.reading.input_file import InputFile
from szilank.names import alphabetical
from szilank.session.campaign import copies
from szilank.session.campaign.copies import copies_in, problem_of
from szilank.session.campaign.merging import merged
from szilank.session.live.fight import LiveFight
from szilank.session.refusals import Busy, Missing
from szilank.storage.campaign_store import Parts
from szilank.storage.campaigns import (
    CampaignMeta,
    CampaignPart,
    Change,
    HouseRule,
    Member,
    PreparedEncounter,
    Role,
)
from szilank.storage.store import Store


def overrides_of(meta: CampaignMeta) -> Overrides:
    sources = [InputFile(file.name, file.text.encode()) for file in meta.house_rules]
    options = (house_rules.setting(f"{key}={value}") for key, value in meta.options.items())
    return Overrides(meta.edition, sources, dict(options))


@lru_cache(maxsize=16)
def _rules(
    edition: str, options: tuple[tuple[str, str], ...], files: tuple[HouseRule, ...]
) -> Ruleset:
    overrides = overrides_of(CampaignMeta("", edition, dict(options), files))
    return replace(overrides, stored=True).rules_alone()


def rules_of(meta: CampaignMeta) -> Ruleset:
    return _rules(meta.edition, tuple(meta.options.items()), meta.house_rules)


def name_taken(*names: str) -> InputError:
    message = Message("The campaign already has {names}.", names=names[:5])
    return InputError(Fault(message, path=("name",)))


class Campaign:
    """`live` is its current fight, which may be over. `revision` grows with each change."""

    def __init__(self, store: Store, id_: int) -> None:
        self.store, self.id, self.revision = store, id_, 0
        self.parts, self.damaged = store.campaigns.parts(id_)
        self.live: LiveFight | None = None

    @property
    def meta(self) -> CampaignMeta:
        meta = self.parts["campaign"]
        assert isinstance(meta, CampaignMeta)
        return meta

    @property
    def rules(self) -> Ruleset:
        return rules_of(self.meta)

    def _members(self, fight: Fight | None) -> dict[str, Member]:
        """By id, and as `fight` has left those who are in it."""
        members = {id_: part for id_, part in self.parts.items() if isinstance(part, Member)}
        for id_, copy in copies_in(fight).items() if fight else ():
            if own := members.get(id_):
                members[id_] = replace(
                    own, combatant=copies.as_left(self.rules, own.combatant, copy)
                )
        return members

    def _present(self) -> dict[str, CampaignPart]:
        return self.parts | self._members(self.live.fight if self.live else None)

    def members(self, role: Role | None = None) -> list[Member]:
        found = (
            p for p in self._present().values() if isinstance(p, Member) and role in (None, p.role)
        )
        return sorted(found, key=lambda member: alphabetical(member.name))

    def member(self, id_: str) -> Member:
        if not isinstance(member := self._present().get(id_), Member):
            raise Missing(Message("The campaign has no such character."))
        return member

    def encounters(self) -> list[PreparedEncounter]:
        found = (
            self.encounter(p.id) for p in self.parts.values() if isinstance(p, PreparedEncounter)
        )
        return sorted(found, key=lambda encounter: alphabetical(encounter.title))

    def encounter(self, id_: str) -> PreparedEncounter:
        """An opponent who is in the bin or in the party is left out, until they come back."""
        if not isinstance(encounter := self.parts.get(id_), PreparedEncounter):
            raise Missing(Message("The campaign has no such encounter."))
        roles = {g: getattr(self.parts.get(g.member), "role", None) for g in encounter.groups}
        return replace(
            encounter, groups=tuple(g for g, role in roles.items() if role == "opponent")
        )

    def change(self, change: Change) -> None:
        """One thing done on the campaign's page, which can be undone there."""
        if change.before != change.after or change.left:
            with self.store.db.transaction():
                self.apply(change, None if change.left else self.live)
                self.store.campaigns.note(self.id, change)

    def apply(self, change: Change, live: LiveFight | None) -> None:
        """Only what it changed is changed, whatever else has been since. `live` becomes current."""
        present = self._present()
        before, after = (
            {part.id: part for part in parts} for parts in (change.before, change.after)
        )
        new: dict[str, CampaignPart | None] = {}
        if live is not self.live:  # the fight that is left held their condition
            new |= {id_: part for id_, part in present.items() if isinstance(part, Member)}
        for id_ in before | after:
            if id_ in present:
                new[id_] = self._merged(before.get(id_), after.get(id_), present[id_])
            elif id_ not in before:  # it comes back as it left, which may be later than `after`
                new[id_] = self.store.bin.part(self.id, id_) or after[id_]
        with self.store.db.transaction():
            self._put(self._with_free_names(new), present)
            if live:
                self._update_copies(live, [p for p in new.values() if isinstance(p, Member)])
            if live is not self.live:
                self.store.campaigns.set_current(self.id, live.id if live else None)
                self.store.db.on_commit(lambda: self.play_in(live))

    def as_of_now(self, change: Change) -> Change:
        """From the characters as they are, to what `change` would make of them."""
        present = self._present()
        before, after = ({p.id: p for p in parts} for parts in (change.before, change.after))
        for id_ in before.keys() & after.keys() & present.keys():
            if isinstance(now := present[id_], Member):
                before[id_], after[id_] = now, self._merged(before[id_], after[id_], now) or now
        return replace(change, before=(*before.values(),), after=(*after.values(),))

    def play_in(self, live: LiveFight | None) -> None:
        if self.live:
            self.live.owner = None
        if live:
            live.owner = self
        self.live = live

    def _merged(
        self, before: CampaignPart | None, after: CampaignPart | None, onto: CampaignPart
    ) -> CampaignPart | None:
        part = merged(before or after, after, onto) if after else None
        if not isinstance(part, Member) or part == after:
            return part
        if problem_of(self.rules, part.combatant):  # the two changes do not go together
            return after or part
        return replace(part, combatant=copies.settled(self.rules, part.combatant))

    def _with_free_names(self, new: dict[str, CampaignPart | None]) -> Parts:
        """One who comes back may find their name taken."""
        taken = {
            p.name for id_, p in self.parts.items() if isinstance(p, Member) and id_ not in new
        }
        members = (part for part in new.values() if isinstance(part, Member))
        for member in sorted(
            members, key=lambda m: m.name != getattr(self.parts.get(m.id), "name", None)
        ):
            taken.add(name := free_label(member.name, taken))
            new[member.id] = replace(member, combatant=member.combatant.named(name))
        return new

    def _put(self, parts: Parts, present: Mapping[str, CampaignPart]) -> None:
        """Whatever leaves the campaign goes to the bin."""
        parts = {id_: part for id_, part in parts.items() if part != self.parts.get(id_)}
        self.store.campaigns.put(self.id, parts)
        for id_, part in parts.items():
            if part is None:
                self.store.bin.put_part(self.id, present[id_])
            elif id_ not in present:
                self.store.bin.take_out(self.id, id_)

        def take() -> None:
            self.parts = {id_: part for id_, part in {**self.parts, **parts}.items() if part}
            self.revision += 1

        self.store.db.on_commit(take)

    def _update_copies(self, live: LiveFight, members: Iterable[Member]) -> None:
        """A fight that is over keeps the sheets that it was fought with."""
        fight, edits, shared = live.fight, [], []
        running, found = live is self.live and fight.phase != "over", copies_in(live.fight)
        for own, copy in ((m.combatant, found[m.id]) for m in members if m.id in found):
            other_condition = copies.as_left(self.rules, own, copy) != own
            if copy.name not in fight.combatants:
                if other_condition:
                    raise Busy(
                        Message("{name} is in a formation. Break it up first.", name=own.name)
                    )
            elif other_condition or (running and not copies.has_same_sheet(own, copy)):
                edited, old = (
                    copies.brought_up_to_date(fight.rules, copy, own),
                    self.parts.get(own.id),
                )
                edits.append(Edit(copy.name, edited if running else edited.named(copy.name)))
                if (
                    running
                    and isinstance(old, Member)
                    and copies.has_same_sheet(old.combatant, copy)
                ):
                    shared.append(own.id)
        if edits:
            live.amend(edits, shared)

    def has(self, id_: str) -> bool:
        return id_ in self.parts

    def follow(self, before: Fight, after: Fight, shared: Collection[str]) -> None:
        """The current fight has moved, forwards or back, across steps that changed `shared`."""
        if not shared and before.combatants.keys() == after.combatants.keys():
            return
        old, new, present = copies_in(before), copies_in(after), self._members(before)
        parts: dict[str, CampaignPart | None] = {
            id_: present[id_] for id_ in present.keys() & old - new.keys()
        }
        for id_ in shared:
            own = present.get(id_)
            if id_ not in old and id_ in new:
                parts[id_] = (
                    own
                    or self.store.bin.part(self.id, id_)
                    or Member("party", copies.settled(self.rules, new[id_]))
                )
            elif own and id_ not in new:
                parts[id_] = None
            elif own:
                who = copies.with_edit(self.rules, own.combatant, old[id_], new[id_])
                parts[id_] = replace(own, combatant=who)
        for id_, part in parts.items():
            if part and any(m.name == part.name for m in present.values() if m.id != id_):
                raise name_taken(part.name)
        self._put(parts, present)
