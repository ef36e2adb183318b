"""What the game master does to a campaign's characters, encounters and settings."""

from collections.abc import Sequence
from dataclasses import astuple, replace

from szilank.characters.character import INLINE, Item
from szilank.errors import Fault, InputError, Message
from szilank.fight.acts.membership import free_label
from szilank.fight.state import Combatant, Orders
from szilank.formats.stock.making import make
from szilank.names import Language
from szilank.session.campaign.campaign import Campaign, name_taken, overrides_of, rules_of
from szilank.session.campaign.copies import problem_of, settled
from szilank.session.campaign.merging import merged
from szilank.session.live.joining import new_id, played_by
from szilank.storage.campaigns import CampaignMeta, Change, Member, Role


def configure(campaign: Campaign, meta: CampaignMeta) -> None:
    """New rules hold from the next fight on."""
    if meta.house_rules != campaign.meta.house_rules:
        overrides_of(meta).rules_alone()
    old, new = campaign.rules, rules_of(meta)
    for who in (member.combatant for member in campaign.members()) if new is not old else ():
        if (problem := problem_of(new, who)) and not problem_of(old, who):
            raise InputError(Fault(problem, path=("rules",)))
    campaign.change(Change("settings", meta.name, (campaign.meta,), (meta,)))


def new_member(
    campaign: Campaign, role: Role, who: Combatant, taken: set[str] | None = None
) -> Member:
    """What was passing in a fight or in the official app stays behind."""
    taken = {member.name for member in campaign.members()} if taken is None else taken
    taken.add(name := free_label(who.name, taken))
    orders = replace(who.orders, tactics={}) if who.character.from_app else who.orders
    who = replace(who.named(name), id=new_id(), orders=orders)
    if problem := problem_of(campaign.rules, who):
        raise InputError(problem)
    return Member(role, settled(campaign.rules, who))


def add_copy(campaign: Campaign, role: Role, who: Combatant) -> Member:
    """It gets a number if the name is taken."""
    member = new_member(campaign, role, who)
    campaign.change(Change("add", member.name, after=(member,)))
    return member


def add_stock(
    campaign: Campaign, role: Role, kinds: Sequence[str], level: int | None, language: Language
) -> list[Member]:
    """Each gets a number if the name is taken."""
    if not kinds:
        raise InputError(Message("Choose somebody to add."))
    keys, taken = {"level": level, "npc": role == "opponent"}, {m.name for m in campaign.members()}
    made = (make(campaign.rules, kind, keys, language) for kind in kinds)
    members = [new_member(campaign, role, who, taken) for who in made]
    campaign.change(Change("add", members[0].name + "…" * (len(members) > 1), after=(*members,)))
    return members


def add(
    campaign: Campaign, role: Role, combatants: Sequence[Combatant], *, update: bool = False
) -> list[Member]:
    """With `update`, a namesake of that role gets the new sheet, and keeps wounds and seat."""
    if not combatants:
        raise InputError(Message("Choose somebody to add."))
    known = {member.name: member for member in campaign.members()}
    old = [known[who.name] for who in combatants if who.name in known]
    if twice := [member.name for member in old if not update or member.role != role]:
        raise name_taken(*twice)
    taken, members = set(known), list[Member]()
    for who in combatants:
        namesake = known.pop(who.name, None)
        members.append(
            _updated(campaign, namesake, who)
            if namesake
            else new_member(campaign, role, who, taken)
        )
    name = members[0].name + "…" * (len(members) > 1)
    campaign.change(
        Change("edit" if len(old) == len(members) else "add", name, tuple(old), tuple(members))
    )
    return members


def with_newer_sheet(old: Combatant, new: Combatant) -> Combatant:
    """What was typed here and is not in the file stays."""
    was, now = old.character, new.character
    in_hand, items = astuple(was.kit), dict(now.items)
    for id_, item in was.items.items():
        own = replace(Item(), label=item.label, magic=item.magic, poison=item.poison)
        if id_ in items:
            items[id_] = merged(Item(), items[id_], own)
        elif id_ != INLINE and (id_ not in in_hand or own != Item()):
            items[id_] = item
    ours = {
        key: getattr(now, key) or getattr(was, key) for key in ("spells", "notes", "ammunition")
    }
    stated = replace(new.orders, tactics={}) if now.from_app else new.orders
    orders = merged(
        Orders(), stated, replace(old.orders, tactics=stated.tactics or old.orders.tactics)
    )
    character = replace(now, npc=was.npc, items=items, **ours)
    return replace(old, character=character, orders=orders, szilank=new.szilank)


def _updated(campaign: Campaign, old: Member, new: Combatant) -> Member:
    return replace(old, combatant=settled(campaign.rules, with_newer_sheet(old.combatant, new)))


def edit(campaign: Campaign, id_: str, edited: Combatant, role: Role | None = None) -> None:
    old = campaign.member(id_)
    if edited.name != old.name and any(m.name == edited.name for m in campaign.members()):
        raise name_taken(edited.name)
    if role not in (None, old.role):
        edited = played_by(edited, npc=role == "opponent")
    new = Member(role or old.role, settled(campaign.rules, edited))
    campaign.change(Change("edit", new.name, (old,), (new,)))


def delete_character(campaign: Campaign, id_: str) -> None:
    member = campaign.member(id_)
    campaign.change(Change("delete", member.name, before=(member,)))


def delete_encounter(campaign: Campaign, id_: str) -> None:
    title = campaign.encounter(id_).title
    campaign.change(Change("delete", title, before=(campaign.parts[id_],)))
