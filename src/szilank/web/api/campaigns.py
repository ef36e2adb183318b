"""The campaigns in the JSON API. All of it is the game master's."""

import json
from dataclasses import dataclass, replace
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from pydantic import Field

from szilank.editions.effects import Positive
from szilank.errors import InputError, Message
from szilank.fight.commands import Metres
from szilank.formats.characters import edits
from szilank.formats.reading.coercion import Label
from szilank.formats.reading.input_file import InputFile
from szilank.session import transfer
from szilank.session.campaign import editing, history
from szilank.session.campaign.next_fight import Pause, start_fight, take_a_break
from szilank.session.campaign.outlook import Outlook, Varied
from szilank.session.campaign.preparing import Wanted, prepare
from szilank.session.campaign.view import CampaignView, CharacterView, campaign_view, character_view
from szilank.session.jobs.forecast import EncounterDanger
from szilank.session.live.joining import new_id, read_files
from szilank.session.live.view import View, view_of
from szilank.session.seats import Seating, SeatView
from szilank.storage.bin_store import Binned
from szilank.storage.campaign_store import CampaignSummary
from szilank.storage.campaigns import HouseRule, PreparedEncounter, Role, Round
from szilank.storage.integrity import check_combatant
from szilank.text import reference
from szilank.web import downloads
from szilank.web.api.bodies import (
    LeanRoute,
    NextFight,
    RequestBody,
    RestBody,
    SeatOf,
    SharedSeat,
    as_file,
)
from szilank.web.request import Caller, CampaignRequest, Gm, InCampaign

router = APIRouter(prefix="/api/campaigns", route_class=LeanRoute)
Hours = Annotated[int, Query(ge=0, le=9999)]


class CampaignSettings(RequestBody):
    """`settings` are as `--set` takes them. Each of `house_rules` is such a file's data."""

    name: Label | None = None
    settings: dict[str, Any] | None = None
    house_rules: list[dict[str, Any]] | None = None

    def files(self) -> list[InputFile]:
        rules = enumerate(self.house_rules or (), 1)
        return [InputFile(f"rules-{n}.json", json.dumps(data).encode()) for n, data in rules]


class NewCampaign(CampaignSettings):
    """Give a `name`, or an `exported` campaign."""

    edition: str | None = None
    exported: dict[str, Any] | None = None


class NewCharacters(RequestBody):
    """Each is written as in an encounter file, or is a save of the official app.

    With `update`, a namesake gets the new sheet and keeps their wounds and seat.
    """

    role: Role
    characters: list[dict[str, Any]]
    update: bool = False


class CharacterChanges(RequestBody):
    """`changes` takes an encounter file's keys."""

    changes: dict[str, Any] = {}
    role: Role | None = None


class EncounterBody(RequestBody):
    """`absent` are the ids of those of the party who do not come.

    `defeat` and `protect` are characters' ids too. `situations` are the party's, with their ranks.
    """

    title: Label
    distance: Metres = 0
    crowd: Positive | None = None
    opponents: list[Wanted] = []
    absent: list[str] = []
    situations: dict[str, Positive] = {}
    enemy_situations: dict[str, Positive] = {}
    survive: Round = 0
    defeat: str | None = None
    protect: str | None = None
    at_best: bool = False


class BalanceBody(RequestBody):
    """`risk` is the wanted chance that somebody falls. `group` is the place of some opponents."""

    risk: Annotated[float, Field(ge=0, le=1)] = 0.25
    group: int | None = None
    varied: Varied = "count"


@dataclass(frozen=True, slots=True)
class DangerSoFar:
    figures: EncounterDanger | None
    done: bool


@dataclass(frozen=True, slots=True)
class Added:
    characters: list[CharacterView]
    notices: list[str]


def _view(request: CampaignRequest) -> CampaignView:
    fights = request.table.store.fights.ids_in(request.campaign.id)
    return campaign_view(request.campaign, fights, request.translator)


async def _view_of(caller: Caller, id_: int) -> CampaignView:
    campaign = await caller.table.campaign(id_)
    return campaign_view(campaign, caller.table.store.fights.ids_in(id_), caller.translator)


def _character(request: CampaignRequest, id_: str) -> CharacterView:
    return character_view(request.campaign.rules, request.campaign.member(id_), request.translator)


@router.get("")
async def list_campaigns(caller: Gm) -> list[CampaignSummary]:
    """The campaigns, the latest first."""
    return caller.table.store.campaigns.summaries()


@router.post("", status_code=201)
async def start_campaign(caller: Gm, body: NewCampaign) -> CampaignView:
    """Start a campaign, or import one."""
    table = caller.table
    if body.exported is not None:
        id_ = await transfer.import_campaign(table, body.exported)
    elif body.name:
        overrides = table.overrides(body.edition, body.settings or {}, body.files())
        id_ = table.create_campaign(body.name, overrides)
    else:
        raise InputError(Message("Give one of: {ids}.", ids=["name", "exported"]))
    return await _view_of(caller, id_)


@router.get("/{campaign}")
async def view_campaign(request: InCampaign) -> CampaignView:
    """The party, the opponents, the prepared encounters and the fights."""
    return _view(request)


@router.patch("/{campaign}")
async def configure_campaign(request: InCampaign, body: CampaignSettings) -> CampaignView:
    """What is given takes the place of the old. New rules hold from the next fight on."""
    meta = replace(request.campaign.meta, name=body.name or request.campaign.meta.name)
    if body.settings is not None:
        meta = replace(meta, options={key: json.dumps(v) for key, v in body.settings.items()})
    if body.house_rules is not None:
        meta = replace(meta, house_rules=tuple(HouseRule(f.name, f.text) for f in body.files()))
    editing.configure(request.campaign, meta)
    return _view(request)


@router.delete("/{campaign}", status_code=204)
async def delete_campaign(caller: Gm, campaign: int) -> None:
    """It goes to the bin, with its fights and seats."""
    history.delete_campaign(caller.table, campaign)


@router.get("/{campaign}/export", response_class=Response)
async def export_campaign(request: InCampaign) -> Response:
    """The whole campaign, as a file to import."""
    return await downloads.campaign(request, packed=False)


@router.post("/{campaign}/undo")
async def undo_change(request: InCampaign) -> CampaignView:
    """Take back the latest change, rest or deletion that was made on the campaign itself."""
    await history.step_through(request.table, request.campaign, redo=False)
    return _view(request)


@router.post("/{campaign}/redo")
async def redo_change(request: InCampaign) -> CampaignView:
    """Redo what was undone."""
    await history.step_through(request.table, request.campaign, redo=True)
    return _view(request)


@router.get("/{campaign}/bin")
async def campaign_bin(caller: Gm, campaign: int) -> list[Binned]:
    """What was deleted in the last 30 days, the latest first. It may be the campaign itself."""
    items = caller.table.store.bin.items(campaign) if 0 < campaign < 2**63 else []
    if not items:
        await caller.table.campaign(campaign)  # which says so if there is none
    return items


@router.post("/{campaign}/bin/{item}/restore")
async def restore_to_campaign(caller: Gm, campaign: int, item: str) -> CampaignView:
    """Bring something back from the bin."""
    await campaign_bin(caller, campaign)
    await history.restore(caller.table, campaign, item)
    return await _view_of(caller, campaign)


@router.get("/{campaign}/rules/{kind}")
async def look_up(request: InCampaign, kind: str, name: str = "") -> list[dict[str, Any]]:
    """As `szilank rules` gives them, such as `weapons`, `feats` or the stock `opponents`."""
    found = reference.look_up(request.translator, request.campaign.rules, kind, name)
    return [article.data | {"description": article.lines} for article in found]


@router.post("/{campaign}/characters", status_code=201)
async def add_characters(request: InCampaign, body: NewCharacters) -> Added:
    """Add to the party or to the opponents."""
    files = map(as_file, body.characters)
    found, notices = read_files(request.campaign.rules, files, npc=body.role == "opponent")
    members = editing.add(request.campaign, body.role, found, update=body.update)
    return Added(
        [_character(request, m.id) for m in members], [*map(request.translator.say, notices)]
    )


@router.get("/{campaign}/characters/{character}")
async def view_character(request: InCampaign, character: str) -> CharacterView:
    """One character, by their id."""
    return _character(request, character)


@router.patch("/{campaign}/characters/{character}")
async def edit_character(
    request: InCampaign, character: str, body: CharacterChanges
) -> CharacterView:
    """One who is in a fight that is not over is changed there too, as a step of it."""
    rules, who = request.campaign.rules, request.campaign.member(character).combatant
    check_combatant(rules, who)
    editing.edit(
        request.campaign,
        character,
        edits.with_changes(rules, who, body.changes).combatant,
        body.role,
    )
    return _character(request, character)


@router.delete("/{campaign}/characters/{character}", status_code=204)
async def delete_character(request: InCampaign, character: str) -> None:
    """They go to the bin, and are left out of the prepared encounters while they are there."""
    editing.delete_character(request.campaign, character)


@router.get("/{campaign}/characters/{character}/yaml", response_class=Response)
async def character_file(request: InCampaign, character: str) -> Response:
    """A file that the command line reads."""
    return downloads.character(request, character)


def _prepare(request: CampaignRequest, id_: str, body: EncounterBody) -> PreparedEncounter:
    absent = tuple(request.campaign.member(each).id for each in body.absent)
    for member in filter(None, (body.defeat, body.protect)):
        request.campaign.member(member)
    encounter = PreparedEncounter(
        id_, absent=absent, **body.model_dump(exclude={"absent", "opponents"})
    )
    return prepare(request.campaign, encounter, body.opponents, request.language)


@router.post("/{campaign}/encounters", status_code=201)
async def add_encounter(request: InCampaign, body: EncounterBody) -> PreparedEncounter:
    """Prepare an encounter. A stock opponent is copied among the campaign's own."""
    return _prepare(request, new_id(), body)


@router.put("/{campaign}/encounters/{encounter}")
async def replace_encounter(
    request: InCampaign, encounter: str, body: EncounterBody
) -> PreparedEncounter:
    """Change a prepared encounter."""
    return _prepare(request, request.campaign.encounter(encounter).id, body)


@router.delete("/{campaign}/encounters/{encounter}", status_code=204)
async def delete_encounter(request: InCampaign, encounter: str) -> None:
    """It goes to the bin."""
    editing.delete_encounter(request.campaign, encounter)


@router.get("/{campaign}/encounters/{encounter}/danger")
async def encounter_danger(
    request: InCampaign,
    encounter: str,
    group: int | None = None,
    varied: Varied = "count",
    rest: Hours = 0,
    in_bed: bool = False,
) -> DangerSoFar:
    """For the party as it is now, after `rest` hours.

    `group` is the place of the opponents whose number or level is `varied`.
    Ask again until it is `done`.
    """
    prepared, pause = request.campaign.encounter(encounter), Pause(rest, in_bed)
    job = Outlook(request.campaign, prepared, pause, group, varied).danger(request.table)
    return DangerSoFar(job.figures if job else None, job is None or job.done)


@router.post("/{campaign}/encounters/{encounter}/balance")
async def balance_encounter(
    request: InCampaign, encounter: str, body: BalanceBody
) -> PreparedEncounter:
    """Sets the number or the level of some opponents, so that the risk is as near as can be."""
    prepared = request.campaign.encounter(encounter)
    outlook = Outlook(request.campaign, prepared, Pause(), body.group, body.varied)
    return await outlook.balance(request.table, body.risk, request.language)


@router.get("/{campaign}/encounters/{encounter}/yaml", response_class=Response)
async def encounter_file(
    request: InCampaign, encounter: str, rest: Hours = 0, in_bed: bool = False
) -> Response:
    """An encounter file that the command line reads, with the party after `rest` hours."""
    return downloads.encounter(request, encounter, Pause(rest, in_bed))


@router.post("/{campaign}/fights", status_code=201)
async def start_campaign_fight(request: InCampaign, body: NextFight) -> View:
    """Leave the fight that is going on, if one is, and start another with the party."""
    encounter = request.campaign.encounter(body.encounter) if body.encounter else None
    live = start_fight(request.table, request.campaign, request.translator, body.pause, encounter)
    return view_of(live, None, request.language)


@router.post("/{campaign}/break")
async def take_break(request: InCampaign, body: RestBody) -> CampaignView:
    """Leave the fight that is going on, if one is, and rest."""
    take_a_break(request.table, request.campaign, body.pause)
    return _view(request)


@router.get("/{campaign}/seats")
async def campaign_seats(request: InCampaign) -> list[SeatView]:
    """The token of each player's character."""
    return Seating.of_campaign(request.table, request.campaign).seats()


@router.post("/{campaign}/seats/renew")
async def renew_campaign_seat(request: InCampaign, body: SeatOf) -> SeatView:
    """Gives a seat a new token, and ends the old one."""
    return Seating.of_campaign(request.table, request.campaign).renew(body.name)


@router.post("/{campaign}/seats/share")
async def share_campaign_seat(request: InCampaign, body: SharedSeat) -> SeatView:
    """Puts several characters on one seat, or parts them."""
    return Seating.of_campaign(request.table, request.campaign).share(body.names)
