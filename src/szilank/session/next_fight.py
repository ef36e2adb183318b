"""Moving on: to the next fight with the party as it is, or to a pause between fights."""

from dataclasses import dataclass, replace

from szilank.errors import Fault, Message
from szilank.fight import engine
from szilank.fight.between import rested
from szilank.fight.membership import free_label
from szilank.fight.state import Combatant, Fight
from szilank.session.campaign import Campaign, problem_of
from szilank.session.joining import is_gm_side
from szilank.session.live_fight import LiveFight
from szilank.session.table import Table, as_title
from szilank.storage.campaigns import PreparedEncounter
from szilank.storage.fight_meta import FightMeta
from szilank.storage.fight_store import as_texts
from szilank.storage.steps import PlayedStep
from szilank.text.translator import Translator


@dataclass(frozen=True, slots=True)
class Pause:
    """The time between two fights. Even with no `hours`, the party gets its breath back."""

    hours: int = 0
    in_bed: bool = False


def _meta(title: str, last: LiveFight | None) -> FightMeta:
    """The switches stay as they were."""
    if last is None:
        return FightMeta(title=as_title(title))
    return replace(
        last.meta, title=as_title(title), position=0, revision=0, pending=None, overruled=()
    )


def _notices(party: list[Combatant], fight: Fight) -> list[Fault]:
    notices = []
    for who in party:
        if problem := problem_of(fight.rules, who):
            notices.append(problem)
        elif who.state == "dead":
            notices.append(Message("{name} is dead, and stays behind.", name=who.name))
        elif who.state == "dying" and not who.health.stable:
            notices.append(Message("{name} is still dying, and has had no rest.", name=who.name))
    return [*map(Fault, notices)]


def start_fight(
    table: Table,
    campaign: Campaign,
    _: Translator,
    pause: Pause,
    encounter: PreparedEncounter | None = None,
) -> LiveFight:
    party, store = campaign.party_after_rest(pause.hours, in_bed=pause.in_bed), table.store
    fight = campaign.fight_of(party, encounter, (_("Party"), _("Enemies")))
    title = (
        encounter.title
        if encounter
        else _("Fight {n}", n=len(store.fights.ids_in(campaign.id)) + 1)
    )
    meta, steps, changes = (
        _meta(title, campaign.live),
        [PlayedStep.opening(fight)],
        campaign.leaving(party),
    )
    with store.db.transaction():
        id_ = store.fights.create(campaign.id, meta, fight, as_texts(steps))
        store.campaigns.move_on(campaign.id, changes, id_)
    campaign.moved_on(changes, live := table.opened(id_, meta, steps))
    table.notices[id_] = _notices([member.combatant for member in party], fight)
    table.announce()
    return live


def take_a_break(table: Table, campaign: Campaign, pause: Pause) -> None:
    """Leaves the fight that is going on. Without one it is a rest, which can be undone."""
    party = campaign.party_after_rest(pause.hours, in_bed=pause.in_bed)
    if campaign.live is None:
        campaign.change(f"{pause.hours} h", *party)
    else:
        table.store.campaigns.move_on(campaign.id, changes := campaign.leaving(party), None)
        campaign.moved_on(changes, None)
    table.announce()


async def campaign_of(table: Table, live: LiveFight) -> Campaign | None:
    """The campaign whose party this is. A fight from before campaigns has its own party."""
    if live.campaign is None:
        return None
    campaign = await table.campaign(live.campaign)
    ours = campaign.live is live or any(who.id in campaign.parts for who in live.fight)
    return campaign if ours else None


async def next_fight(
    table: Table, live: LiveFight, _: Translator, pause: Pause, encounter: str | None = None
) -> LiveFight:
    campaign = await table.campaign(live.campaign) if live.campaign else None
    if campaign and campaign.live and table.is_outlived(live):
        return campaign.live  # another screen has moved on, and its fight must not be ended
    if encounter and campaign:
        return start_fight(table, campaign, _, pause, campaign.encounter(encounter))
    if own := await campaign_of(table, live):
        return start_fight(table, own, _, pause)
    last, store = live.fight, table.store
    party = [who for who in last if not is_gm_side(last, who.side)]
    alive = (who for who in party if who.state != "dead")
    fight = engine.start(
        last.rules, [rested(last.rules, who, pause.hours, in_bed=pause.in_bed) for who in alive]
    )
    title = free_label(
        live.meta.title, {live.meta.title, *(each.title for each in store.fights.summaries())}
    )
    meta, steps = _meta(title, live), [PlayedStep.opening(fight)]
    with store.db.transaction():
        id_ = store.fights.create(live.campaign, meta, fight, as_texts(steps))
        store.seats.move(live.id, id_)
    table.notices[id_] = _notices(party, fight)
    following = table.opened(id_, meta, steps)
    table.announce()
    return following
