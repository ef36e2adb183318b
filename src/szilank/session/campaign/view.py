"""A campaign as its pages and the JSON API show it."""

from dataclasses import dataclass, replace
from typing import Any

from szilank.editions.ruleset import Ruleset
from szilank.errors import Message
from szilank.fight.state import Combatant, Fight
from szilank.formats.characters.describe import describe
from szilank.session.campaign.campaign import Campaign
from szilank.session.campaign.copies import problem_of
from szilank.session.live.view import Card, plain_card
from szilank.storage.campaigns import CampaignMeta, Change, Member, PreparedEncounter, Role
from szilank.text.translator import Translator


@dataclass(frozen=True, slots=True, kw_only=True)
class CharacterView:
    """`keys` are those of a character file. One with a `problem` cannot fight."""

    id: str
    name: str
    role: Role
    npc: bool
    keys: dict[str, Any]
    figures: Card | None
    problem: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class CampaignView:
    """`fight` is the current one. `undo` and `redo` name what each would change."""

    id: int
    settings: CampaignMeta
    fight: int | None
    undo: str | None
    redo: str | None
    party: list[CharacterView]
    opponents: list[CharacterView]
    encounters: list[PreparedEncounter]
    fights: list[int]


def card_of(rules: Ruleset, who: Combatant) -> Card:
    """As they would enter a fight, but without their tactics."""
    alone = Fight(rules=rules, combatants={who.name: who})
    card = plain_card(alone.upright(who), who.health, 0)
    initiative = alone.stats(who).total("initiative")
    return replace(card, initiative=initiative, marks=who.stance.effects, szilank=who.szilank)


def character_view(rules: Ruleset, member: Member, _: Translator) -> CharacterView:
    who = member.combatant
    problem = problem_of(rules, who)
    return CharacterView(
        id=member.id,
        name=member.name,
        role=member.role,
        npc=who.character.npc,
        keys={} if problem else describe(rules, who),
        figures=None if problem else card_of(rules, who),
        problem=_.say(problem) if problem else None,
    )


def describe_change(change: Change) -> Message:
    words = {
        "add": Message("adding {name}", name=change.name),
        "edit": Message("the change to {name}", name=change.name),
        "delete": Message("deleting {name}", name=change.name),
        "restore": Message("restoring {name}", name=change.name),
        "rest": Message("the rest of {time}", time=change.name),
        "settings": Message("the change to the settings"),
    }
    return words[change.act]


def undo_and_redo(campaign: Campaign) -> list[Change | None]:
    found = (
        campaign.store.campaigns.next_change(campaign.id, undone=each) for each in (False, True)
    )
    return [each[1] if each else None for each in found]


def state_of_campaign(campaign: Campaign) -> str:
    """It differs whenever what the campaign's pages show may."""
    fight = f"{campaign.live.id}.{campaign.live.meta.revision}" if campaign.live else ""
    return f"{campaign.store.campaigns.last_changed(campaign.id)} {campaign.revision} {fight}"


def campaign_view(campaign: Campaign, fights: list[int], _: Translator) -> CampaignView:
    everybody = [character_view(campaign.rules, member, _) for member in campaign.members()]
    undo, redo = undo_and_redo(campaign)
    return CampaignView(
        id=campaign.id,
        settings=campaign.meta,
        fight=campaign.live.id if campaign.live else None,
        undo=undo.name if undo else None,
        redo=redo.name if redo else None,
        party=[each for each in everybody if each.role == "party"],
        opponents=[each for each in everybody if each.role == "opponent"],
        encounters=campaign.encounters(),
        fights=fights,
    )
