"""Moving on: to the next fight with the party as it is, or to a pause between fights."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce

from szilank.characters.character import Stance
from szilank.characters.stance_changes import circumstance
from szilank.editions.ruleset import Ruleset
from szilank.errors import Fault, Message
from szilank.fight import engine
from szilank.fight.acts.membership import free_label
from szilank.fight.between_fights import ready_to_fight, rested, within_ranks
from szilank.fight.state import Combatant, Fight, Goal
from szilank.formats.stock.making import at_level
from szilank.session.campaign.campaign import Campaign
from szilank.session.campaign.copies import problem_of
from szilank.session.live.fight import LiveFight
from szilank.session.live.joining import copies, on_side
from szilank.session.table import Table, as_title
from szilank.storage.campaigns import Change, Member, PreparedEncounter
from szilank.storage.fight_meta import FightMeta
from szilank.storage.integrity import check_combatant
from szilank.text.rests import healed
from szilank.text.translator import Translator


@dataclass(frozen=True, slots=True)
class Pause:
    """The time between two fights. Even with no `hours`, the party gets its breath back."""

    hours: int = 0
    in_bed: bool = False
    new_adventure: bool = False

    def after(self, rules: Ruleset, party: list[Combatant]) -> list[Combatant]:
        return rested(
            rules, party, self.hours, in_bed=self.in_bed, new_adventure=self.new_adventure
        )


def party_after(campaign: Campaign, pause: Pause) -> list[Member]:
    party, rules = campaign.members("party"), campaign.rules
    able = [member.combatant for member in party if not problem_of(rules, member.combatant)]
    after = {who.id: who for who in pause.after(rules, able)}
    return [replace(member, combatant=after.get(member.id, member.combatant)) for member in party]


def _rest(campaign: Campaign, party: Sequence[Member], pause: Pause) -> Change:
    changed = [(a, b) for a, b in zip(campaign.members("party"), party, strict=True) if a != b]
    before, after = tuple(a for a, _ in changed), tuple(b for _, b in changed)
    return Change("rest", f"{pause.hours} h", before, after)


def _combatants(members: Iterable[Member]) -> list[Combatant]:
    return [member.combatant for member in members]


def fight_of(
    campaign: Campaign,
    party: Iterable[Member],
    encounter: PreparedEncounter | None,
    sides: tuple[str, str],
) -> Fight:
    """The dead stay behind. `sides` are what the party and its opponents are called."""
    rules, absent = campaign.rules, encounter.absent if encounter else ()
    coming = (m.combatant for m in party if m.id not in absent and m.combatant.state != "dead")
    able = (ready_to_fight(rules, who) for who in coming if not problem_of(rules, who))
    encounter, combatants = encounter or PreparedEncounter("", ""), on_side(able, sides[0])
    names = {who.id: who.name for who in combatants}
    # The unseen come last, so that the players see no gap in the numbers.
    for group in sorted(
        encounter.groups, key=lambda each: (not each.ally, each.hidden, each.arrives)
    ):
        check_combatant(rules, who := campaign.member(group.member).combatant)
        who = ready_to_fight(rules, at_level(rules, who, group.level))
        made = copies(replace(who, arrives=group.arrives), group.count)
        combatants += on_side(made, sides[not group.ally], hidden=group.hidden)
        names.setdefault(group.member, made[0].name)
    scenes = {sides[0]: encounter.situations, sides[1]: encounter.enemy_situations}
    side_of = {who.name: who.side for who in reversed(combatants)}
    foe, ward = (names.get(id_ or "") for id_ in (encounter.defeat, encounter.protect))
    foe = foe if side_of.get(foe or "") == sides[1] else None
    ward = ward if side_of.get(ward or "") == sides[0] else None
    goal = (
        Goal(sides[0], encounter.survive, foe, ward) if encounter.survive or foe or ward else None
    )
    placed = [_in_scene(rules, who, scenes[who.side]) for who in combatants]
    return engine.start(rules, placed, encounter.distance, encounter.crowd, goal)


def _in_scene(rules: Ruleset, who: Combatant, situations: Mapping[str, int]) -> Combatant:
    """A situation that the rules have since lost is left out."""
    known = (each for each in situations.items() if each[0] in (*rules.situations, *rules.statuses))
    effects = (circumstance(rules, id_, rank) for id_, rank in known)
    return replace(who, stance=reduce(Stance.with_effect, effects, who.stance))


def _meta(title: str, last: LiveFight | None, party_sides: tuple[str, ...]) -> FightMeta:
    """The switches stay as they were."""
    meta = FightMeta(title=as_title(title), party_sides=party_sides)
    if last is None:
        return meta
    switches = ("all_typed", "typed", "auto", "at_best")
    return replace(meta, **{key: getattr(last.meta, key) for key in switches})


def _notices(
    before: list[Combatant], party: list[Combatant], fight: Fight, pause: Pause
) -> list[Fault]:
    notices = healed(before, party) if pause.hours or pause.new_adventure else []
    for who in party:
        notices += within_ranks(fight.rules, who)[1]
        if problem := problem_of(fight.rules, who):
            notices.append(problem)
        elif who.state == "dead":
            notices.append(Message("{name} is dead, and stays behind.", name=who.name))
        elif who.state == "dying" and not who.health.stable and not pause.hours:
            notices.append(Message("{name} is still dying, and has had no rest.", name=who.name))
    return [*map(Fault, notices)]


def start_fight(
    table: Table,
    campaign: Campaign,
    _: Translator,
    pause: Pause,
    encounter: PreparedEncounter | None = None,
) -> LiveFight:
    before, party = campaign.members("party"), party_after(campaign, pause)
    fight = fight_of(campaign, party, encounter, (_("Party"), _("Enemies")))
    number = len(table.store.fights.ids_in(campaign.id)) + 1
    title = encounter.title if encounter else _("Fight {n}", n=number)
    meta, rest = _meta(title, campaign.live, (_("Party"),)), _rest(campaign, party, pause)
    meta = replace(meta, at_best=encounter.at_best) if encounter else meta
    with table.store.db.transaction():
        live = table.start(meta, fight, campaign.id, rest)
        campaign.apply(rest, live)
    table.notices[live.id] = _notices(_combatants(before), _combatants(party), fight, pause)
    table.announce()
    return live


def take_a_break(table: Table, campaign: Campaign, pause: Pause) -> list[Message]:
    """Leaves the current fight, and rests. Returns what the rest did."""
    before, party = campaign.members("party"), party_after(campaign, pause)
    left = campaign.live.id if campaign.live else None
    campaign.change(replace(_rest(campaign, party, pause), left=left))
    table.announce()
    return healed(_combatants(before), _combatants(party))


async def campaign_of(table: Table, live: LiveFight) -> Campaign | None:
    """The campaign whose party this is. A fight from before campaigns has its own party."""
    return await table.campaign(live.campaign) if live.campaign and live.of_the_party else None


async def party_of(table: Table, live: LiveFight) -> list[Combatant]:
    """Those who would go on to the next fight."""
    if campaign := await campaign_of(table, live):
        return [
            m.combatant
            for m in campaign.members("party")
            if not problem_of(campaign.rules, m.combatant)
        ]
    return [who for who in live.fight if who.side in live.meta.party_sides]


async def next_fight(
    table: Table, live: LiveFight, _: Translator, pause: Pause, encounter: str | None = None
) -> LiveFight:
    campaign = await table.campaign(live.campaign) if live.campaign else None
    if campaign and campaign.live and table.is_outlived(live):
        return campaign.live  # another screen has moved on, and its fight must not be ended
    if campaign and (encounter or live.of_the_party):
        return start_fight(
            table, campaign, _, pause, campaign.encounter(encounter) if encounter else None
        )
    rules, before, store = live.fight.rules, await party_of(table, live), table.store
    party = pause.after(rules, before)
    fight = engine.start(
        rules, [ready_to_fight(rules, who) for who in party if who.state != "dead"]
    )
    title = free_label(live.meta.title, {each.title for each in store.fights.summaries()})
    with store.db.transaction():
        following = table.start(_meta(title, live, live.meta.party_sides), fight, live.campaign)
        store.seats.move(live.id, following.id)
    table.notices[following.id] = _notices(before, party, fight, pause)
    table.announce()
    return following
