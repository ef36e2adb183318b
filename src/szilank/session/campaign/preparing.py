"""Preparing an encounter from the campaign's opponents and the stock ones."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from szilank.editions.ruleset import Ruleset
from szilank.errors import Fault, InputError, Message
from szilank.fight.state import MAX_COMBATANTS, Combatant, Fight
from szilank.formats import stock
from szilank.formats.characters import edits
from szilank.names import Language
from szilank.session.campaign.campaign import Campaign
from szilank.session.campaign.editing import new_member
from szilank.session.campaign.next_fight import Pause, fight_of, party_after
from szilank.session.jobs.forecast import Job
from szilank.session.table import Table
from szilank.storage.campaigns import Change, Member, OpponentGroup, PreparedEncounter

CHART_COLUMNS = 10


@dataclass(frozen=True, slots=True)
class Wanted:
    """Copies of the campaign's opponent with this `id`, or of a `stock` one."""

    id: str | None = None
    stock: str | None = None
    count: int = 1
    hidden: bool = False


def stock_opponent(rules: Ruleset, name: str, language: Language, *, npc: bool = True) -> Combatant:
    return edits.new_combatant(rules, stock.find(rules, name).written(language), npc=npc).combatant


def copy_of(rules: Ruleset, name: str, opponents: Iterable[Member]) -> Member | None:
    """The campaign's own copy of a stock opponent, in whichever language it was made."""
    names = stock.find(rules, name).name
    return next((member for member in opponents if member.name in (names.hu, names.en)), None)


def prepare(
    campaign: Campaign, encounter: PreparedEncounter, wanted: Sequence[Wanted], language: Language
) -> PreparedEncounter:
    """Stores it with these opponents. A stock one is copied into the campaign first."""
    opponents = {member.name: member for member in campaign.members("opponent")}
    new, groups = list[Member](), dict[tuple[str, bool], int]()
    for n, each in enumerate(wanted):
        if each.stock:
            if (member := copy_of(campaign.rules, each.stock, opponents.values())) is None:
                who = stock_opponent(campaign.rules, each.stock, language)
                new.append(
                    member := opponents.setdefault(who.name, new_member(campaign, "opponent", who))
                )
        else:
            member = campaign.member(each.id or "")
            if member.role == "party":
                message = Message("{name} is of the party.", name=member.name)
                raise InputError(Fault(message, path=("opponents", n, "count")))
        groups[member.id, each.hidden] = groups.get((member.id, each.hidden), 0) + each.count
        if each.count < 1 or sum(groups.values()) + len(campaign.members("party")) > MAX_COMBATANTS:
            message = Message("A fight holds {n} combatants at most.", n=MAX_COMBATANTS)
            message = message if each.count > 0 else Message("This must be at least {n}.", n=1)
            raise InputError(Fault(message, path=("opponents", n, "count")))
    encounter = replace(
        encounter,
        groups=tuple(OpponentGroup(id_, n, hidden) for (id_, hidden), n in groups.items()),
    )
    old = campaign.parts.get(encounter.id)
    if not old or encounter != campaign.encounter(old.id):
        campaign.change(
            Change(
                "edit" if old else "add", encounter.title, (old,) if old else (), (encounter, *new)
            )
        )
    return encounter


def varied_group(encounter: PreparedEncounter, wish: int | None) -> int:
    """The place of the opponents whose number the chart varies: by default the most numerous."""
    places = range(len(encounter.groups))
    return (
        wish
        if wish is not None and wish in places
        else max(places, key=lambda n: encounter.groups[n].count)
    )


def danger_of(
    table: Table,
    campaign: Campaign,
    encounter: PreparedEncounter,
    group: int | None,
    pause: Pause,
) -> Job | None:
    """For the party as it is now, after `pause`. None while one of the two sides is empty."""
    party = party_after(campaign, pause)
    sides = "party", "opponents"
    if len((fight := fight_of(campaign, party, encounter, sides)).sides_fighting) < 2:
        return None
    place = varied_group(encounter, group)
    own, room = encounter.groups[place], MAX_COMBATANTS - len(fight.combatants)
    stride = 1 + own.count // CHART_COLUMNS
    first = max(own.count % stride or stride, own.count - CHART_COLUMNS // 2 * stride)
    counts = range(first, own.count + room + 1, stride)[:CHART_COLUMNS]

    def with_count(count: int) -> Fight:
        groups = [*encounter.groups]
        groups[place] = replace(own, count=count)
        return fight_of(campaign, party, replace(encounter, groups=tuple(groups)), sides)

    opponents = [campaign.member(each.member) for each in encounter.groups]
    subject = campaign.rules, party, opponents, replace(encounter, title=""), place
    return table.forecaster.danger(
        (campaign.id, encounter.id), subject, lambda: (fight, {n: with_count(n) for n in counts})
    )
