"""A campaign as its pages and the JSON API show it."""

from dataclasses import dataclass, replace
from typing import Any

from szilank.editions.ruleset import Ruleset
from szilank.fight.state import Combatant, Fight
from szilank.formats.describe import describe
from szilank.session.campaign import Campaign, problem_of
from szilank.session.view import Card, plain_card
from szilank.storage.campaigns import CampaignMeta, Member, PreparedEncounter, Role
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
    """`fight` is the one that is going on. `undo` names the change that an undo would take back."""

    id: int
    settings: CampaignMeta
    fight: int | None
    undo: str | None
    party: list[CharacterView]
    opponents: list[CharacterView]
    encounters: list[PreparedEncounter]
    fights: list[int]


def card_of(rules: Ruleset, who: Combatant) -> Card:
    alone = Fight(rules=rules, combatants={who.name: who})
    card = plain_card(alone.upright(who), who.health, 0)
    return replace(card, initiative=alone.stats(who).total("initiative"), marks=who.stance.effects)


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


def campaign_view(campaign: Campaign, fights: list[int], _: Translator) -> CampaignView:
    everybody = [character_view(campaign.rules, member, _) for member in campaign.members()]
    return CampaignView(
        id=campaign.id,
        settings=campaign.meta,
        fight=campaign.live.id if campaign.live else None,
        undo=campaign.store.undo_label(campaign.id),
        party=[each for each in everybody if each.role == "party"],
        opponents=[each for each in everybody if each.role == "opponent"],
        encounters=campaign.encounters(),
        fights=fights,
    )
