"""Preparing an encounter from the campaign's opponents and the stock ones."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from szilank.editions.ruleset import Ruleset
from szilank.errors import Fault, InputError, Message
from szilank.fight.state import MAX_COMBATANTS, Combatant
from szilank.formats import edits, stock
from szilank.names import Language
from szilank.session.campaign import Campaign
from szilank.storage.campaigns import Group, Member, PreparedEncounter


@dataclass(frozen=True, slots=True)
class Wanted:
    """Copies of the campaign's opponent with this `id`, or of a `stock` one."""

    id: str | None = None
    stock: str | None = None
    count: int = 1
    hidden: bool = False


def stock_opponent(rules: Ruleset, name: str, language: Language, *, npc: bool = True) -> Combatant:
    return edits.new_combatant(rules, stock.find(rules, name).written(language), npc=npc).combatant


def prepare(
    campaign: Campaign, encounter: PreparedEncounter, wanted: Sequence[Wanted], language: Language
) -> PreparedEncounter:
    """Stores it with these opponents. A stock one is copied into the campaign first."""
    opponents = {member.name: member for member in campaign.members("opponent")}
    new, groups = list[Member](), dict[tuple[str, bool], int]()
    for n, each in enumerate(wanted):
        if each.stock:
            who = stock_opponent(campaign.rules, each.stock, language)
            if who.name not in opponents:
                new.append(opponents.setdefault(who.name, campaign.kept("opponent", who)))
            member = opponents[who.name]
        else:
            member = campaign.member(each.id or "")
        groups[member.id, each.hidden] = groups.get((member.id, each.hidden), 0) + each.count
        if each.count < 1 or sum(groups.values()) + len(campaign.members("party")) > MAX_COMBATANTS:
            message = Message("A fight holds {n} combatants at most.", n=MAX_COMBATANTS)
            message = message if each.count > 0 else Message("This must be at least {n}.", n=1)
            raise InputError(Fault(message, path=("opponents", n, "count")))
    encounter = replace(
        encounter, groups=tuple(Group(id_, n, hidden) for (id_, hidden), n in groups.items())
    )
    campaign.change(encounter.title, encounter, *new)
    return encounter
