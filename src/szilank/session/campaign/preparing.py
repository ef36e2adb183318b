"""Preparing an encounter from the campaign's opponents and the stock ones."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from szilank.editions.ruleset import Ruleset
from szilank.errors import Fault, InputError, Message
from szilank.fight.state import MAX_COMBATANTS, stem
from szilank.formats.characters import edits
from szilank.formats.stock import catalogue
from szilank.formats.stock.making import stock_at
from szilank.names import Language
from szilank.session.campaign.campaign import Campaign
from szilank.session.campaign.editing import new_member
from szilank.session.campaign.merging import merged
from szilank.storage.campaigns import Change, Level, Member, OpponentGroup, PreparedEncounter, Round


@dataclass(frozen=True, slots=True)
class Wanted:
    """Copies of the campaign's opponent with this `id`, or of a `stock` one."""

    id: str | None = None
    stock: str | None = None
    count: int = 1
    hidden: bool = False
    ally: bool = False
    arrives: Round = 0
    level: Level | None = None


def copy_of(rules: Ruleset, name: str, opponents: Iterable[Member]) -> Member | None:
    """The campaign's own copy of a stock opponent, in whichever language it was made."""
    names = catalogue.find(rules, name).name
    # A copy has a number if a hero had the name.
    found = (member for member in opponents if stem(member.name) in (names.hu, names.en))
    return min(found, key=lambda member: len(member.name), default=None)


def prepare(
    campaign: Campaign,
    encounter: PreparedEncounter,
    wanted: Sequence[Wanted],
    language: Language,
    seen: PreparedEncounter | None = None,
) -> PreparedEncounter:
    """Stores it with these opponents. A stock one is copied into the campaign first.

    Only what differs from the encounter as it was `seen` is changed.
    """
    opponents = {member.name: member for member in campaign.members("opponent")}
    new, groups = list[Member](), dict[OpponentGroup, int]()
    for n, each in enumerate(wanted):
        if each.stock:
            if (member := copy_of(campaign.rules, each.stock, opponents.values())) is None:
                who = stock_at(campaign.rules, each.stock, None, language)
                new.append(
                    member := opponents.setdefault(who.name, new_member(campaign, "opponent", who))
                )
        else:
            member = campaign.member(each.id or "")
            if member.role == "party":
                message = Message("{name} is of the party.", name=member.name)
                raise InputError(Fault(message, path=("opponents", n, "count")))
        kind = OpponentGroup(member.id, 1, each.hidden, each.ally, each.arrives, each.level)
        groups[kind] = groups.get(kind, 0) + each.count
        if each.count < 1 or sum(groups.values()) + len(campaign.members("party")) > MAX_COMBATANTS:
            message = Message("A fight holds {n} combatants at most.", n=MAX_COMBATANTS)
            message = message if each.count > 0 else Message("This must be at least {n}.", n=1)
            raise InputError(Fault(message, path=("opponents", n, "count")))
    _require_scene(campaign.rules, encounter)
    old = campaign.parts.get(encounter.id)
    if isinstance(old, PreparedEncounter):  # it may have groups whose opponent is in the bin
        seen = seen or campaign.encounter(old.id)
        counts = merged(_counts(seen), groups, _counts(old))
        groups = {kind: counts[kind] for kind in (*groups, *counts) if kind in counts}
        encounter = merged(seen, replace(encounter, groups=seen.groups), old)
    encounter = replace(encounter, groups=tuple(replace(g, count=n) for g, n in groups.items()))
    before = (old,) if old else ()
    campaign.change(Change("edit" if old else "add", encounter.title, before, (encounter, *new)))
    return campaign.encounter(encounter.id)


def _counts(encounter: PreparedEncounter) -> dict[OpponentGroup, int]:
    return {replace(group, count=1): group.count for group in encounter.groups}


def _require_scene(rules: Ruleset, encounter: PreparedEncounter) -> None:
    """It must be one that a file could have."""
    for key in ("situations", "enemy_situations"):
        try:
            edits.new_combatant(rules, {"name": "?", "situations": getattr(encounter, key)})
        except InputError as error:
            raise InputError(Fault(error.faults[0].message, path=(key,))) from None
