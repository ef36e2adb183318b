"""Taking things back: undo, redo, deleting a fight or a campaign, and restoring from the bin."""

from contextlib import suppress
from dataclasses import replace

from szilank.errors import DamagedError, Message
from szilank.session.campaign.campaign import Campaign
from szilank.session.campaign.copies import before_the_fight, settled
from szilank.session.campaign.merging import merged
from szilank.session.live.fight import LiveFight
from szilank.session.refusals import Busy, Missing, Stale
from szilank.session.table import Table
from szilank.storage.bin_store import Binned
from szilank.storage.campaigns import Change, Member
from szilank.storage.fight_meta import Summary

MOVED_ON = Message("The campaign has changed on another screen, so nothing was done. Look again.")


async def _opened(table: Table, campaign: Campaign, fight: int | None) -> LiveFight | None:
    """It may be in the bin. Others are served while a long one opens, so this comes first."""
    revision, live = campaign.revision, None
    with suppress(DamagedError, Missing):
        live = await table.live(fight, binned=True) if fight else None
    if campaign.revision != revision:
        raise Stale(MOVED_ON)
    return live


def _carry_out(campaign: Campaign, change: Change, entered: LiveFight | None) -> None:
    """Within a transaction. A fight that later ones have followed no longer bears on the party."""
    store, live, fight = campaign.store, campaign.live, change.binned or change.restored
    is_there = True
    if change.binned and (is_there := store.fights.exists(change.binned)):
        store.bin.put_fight(campaign.id, change.binned, replace(change.reversed(), act="restore"))
    if change.restored:
        is_there = store.bin.take_fight_out(change.restored)
    latest = max(store.fights.of_the_party(campaign.id), default=0)
    if fight and (latest > fight or not is_there):
        change = Change(change.act, change.name)
    if change.left != change.entered and (live.id if live else None) == change.left:
        live = entered if change.entered == latest else None
    if live and not store.fights.exists(live.id):
        live = None
    if not live:
        store.campaigns.set_current(campaign.id, None)  # a damaged fight may have been it
    campaign.apply(change, live)


async def step_through(table: Table, campaign: Campaign, *, redo: bool) -> Change:
    """Undoes the last change made on the campaign's page, or redoes one. Returns that change."""
    if not (found := table.store.campaigns.next_change(campaign.id, undone=redo)):
        raise Busy(
            Message("There is nothing to redo.") if redo else Message("There is nothing to undo.")
        )
    n, done = found
    change = done if redo else done.reversed()
    entered = await _opened(table, campaign, change.entered)
    change = campaign.as_of_now(change)  # so that going the other way gives just this back
    with table.store.db.transaction():
        _carry_out(campaign, change, entered)
        table.store.campaigns.mark(n, change if redo else change.reversed(), undone=not redo)
    return done


async def _do(table: Table, campaign: Campaign, change: Change) -> None:
    entered = await _opened(table, campaign, change.entered)
    with table.store.db.transaction():
        _carry_out(campaign, change, entered)
        table.store.campaigns.note(campaign.id, change)


def _without_fight(
    campaign: Campaign, member: Member, live: LiveFight | None, rest: Change
) -> Member:
    rules, who = campaign.rules, member.combatant
    if live:
        who = before_the_fight(rules, who, live.steps[: live.meta.position + 1])
    for tired, rested in zip(rest.before, rest.after, strict=True):
        if isinstance(tired, Member) and isinstance(rested, Member) and tired.id == member.id:
            who = settled(rules, merged(rested.combatant, tired.combatant, who))
    return replace(member, combatant=who)


async def delete_fight(table: Table, id_: int) -> Summary:
    """The party's latest fight takes its wounds and the rest before it along."""
    fights = table.store.fights
    if not fights.exists(id_):
        raise Missing(Message("There is no such fight."))
    summary = fights.summary(id_)
    change = Change("delete", summary.title, binned=id_)
    if summary.campaign is None:
        table.store.bin.put_fight(None, id_, change.reversed())
    else:
        campaign = await table.campaign(summary.campaign)
        *earlier, latest = None, *fights.of_the_party(campaign.id)
        if id_ == latest and (rest := fights.rest_before(id_)):
            live = await _opened(table, campaign, id_)
            pairs = ((m, _without_fight(campaign, m, live, rest)) for m in campaign.members())
            changed = [(old, new) for old, new in pairs if old != new]
            change = replace(
                change,
                before=tuple(old for old, _ in changed),
                after=tuple(new for _, new in changed),
                left=campaign.live.id if campaign.live else None,
                entered=earlier[-1],
            )
        await _do(table, campaign, change)
    table.announce()
    return summary


def delete_campaign(table: Table, id_: int) -> None:
    names = {each.id: each.name for each in table.store.campaigns.summaries()}
    if id_ not in names:
        raise Missing(Message("There is no such campaign."))
    table.store.bin.put_campaign(id_, names[id_])
    table.announce()


async def restore(table: Table, campaign: int | None, id_: str) -> Binned:
    """From a campaign's bin, or from the table's own."""
    bin_ = table.store.bin
    if not (item := next((each for each in bin_.items(campaign) if each.id == id_), None)):
        raise Missing(Message("This is not in the bin any more."))
    if item.kind == "campaign" or item.campaign is None:
        bin_.take_out(item.campaign, id_)
    elif change := bin_.restoring(item.campaign, id_):
        await _do(table, await table.campaign(item.campaign), change)
    else:
        raise DamagedError(Message("{name} is damaged.", name=item.name))
    table.announce()
    return item
