"""The page on which an encounter is prepared. Each change is saved as it is made."""

from dataclasses import replace

from fastapi import APIRouter, Request, Response
from starlette.datastructures import FormData

from szilank.errors import Fault, InputError, Message
from szilank.formats import stock
from szilank.formats.reading import coercion
from szilank.session.campaign import editing
from szilank.session.campaign.copies import problem_of
from szilank.session.campaign.next_fight import start_fight
from szilank.session.campaign.preparing import Wanted, copy_of, danger_of, prepare, varied_group
from szilank.session.campaign.view import card_of, state_of_campaign
from szilank.session.live.joining import new_id
from szilank.storage.campaigns import Change, PreparedEncounter
from szilank.web import downloads
from szilank.web.pages import posted
from szilank.web.pages.campaigns import to_unseen_fight
from szilank.web.pages.posted import Posted
from szilank.web.rendering import go_to, page
from szilank.web.request import CampaignRequest, InCampaign

router = APIRouter(prefix="/t/{token}/campaigns/{campaign}/encounters", include_in_schema=False)


class _EncounterForm(coercion.InputModel):
    title: coercion.Label
    distance: coercion.Length = 0
    crowd: coercion.Positive | None = None


def _page(
    request: CampaignRequest, id_: str, template: str = "campaign/encounter_form"
) -> Response:
    campaign, rules = request.campaign, request.campaign.rules
    encounter, opponents = campaign.encounter(id_), {m.id: m for m in campaign.members("opponent")}
    able = {key: m for key, m in opponents.items() if not problem_of(rules, m.combatant)}
    entries = stock.opponents(rules.edition)
    # A copy keeps its stock opponent's row, so that no button moves from under the pointer.
    copies = {key: m.id for key in entries if (m := copy_of(rules, key, able.values()))}
    return page(
        template,
        request,
        campaign=campaign,
        encounter=encounter,
        party=[
            (m, None if problem_of(rules, m.combatant) else card_of(rules, m.combatant))
            for m in campaign.members("party")
        ],
        state=state_of_campaign(campaign),
        opponents=opponents,
        cards={key: card_of(rules, member.combatant) for key, member in able.items()},
        stock=entries,
        copies=copies,
    )


@router.post("")
async def create(request: InCampaign) -> Response:
    """One that was opened before and left as it was is used again."""
    campaign = request.campaign
    for old in campaign.encounters():
        blank = PreparedEncounter(old.id, old.title)
        if old == blank and old.title.rstrip("0123456789") == request.translator(
            "Encounter {n}", n=""
        ):
            return go_to(request, f"/campaigns/{campaign.id}/encounters/{old.id}")
    title = request.translator("Encounter {n}", n=len(campaign.encounters()) + 1)
    encounter = PreparedEncounter(new_id(), title)
    campaign.change(Change("add", title, after=(encounter,)))
    return go_to(request, f"/campaigns/{campaign.id}/encounters/{encounter.id}")


@router.get("/{encounter}")
async def whole(request: InCampaign, encounter: str) -> Response:
    request.table.forecaster.warm_up()
    return _page(request, encounter, "campaign/encounter")


@router.get("/{encounter}/form")
async def form_alone(request: InCampaign, encounter: str) -> Response:
    return _page(request, encounter)


def _save(request: CampaignRequest, id_: str, form: FormData) -> PreparedEncounter:
    """All that the form shows. `add` names one more opponent, and a count of 0 removes."""
    campaign, head, wanted = request.campaign, posted.read(_EncounterForm, form), []
    for n, member in enumerate(form.getlist("member")):
        if form.get("remove") != str(n) and (count := posted.count(form, f"opponents.{n}.count")):
            wanted.append(Wanted(str(member), None, count, f"opponents.{n}.hidden" in form))
    kind, _, added = posted.text(form, "add").partition(".")
    wanted += [Wanted(stock=added) if kind == "stock" else Wanted(added)] if added else []
    absent = tuple(str(hero) for hero in form.getlist("hero") if f"comes.{hero}" not in form)
    new = replace(campaign.encounter(id_), **dict(head), absent=absent)
    return prepare(campaign, new, wanted, request.language)


@router.post("/{encounter}")
async def save(request: InCampaign, encounter: str, form: Posted) -> Response:
    _save(request, encounter, form)
    return _page(request, encounter)


@router.post("/{encounter}/start")
async def start(request: InCampaign, encounter: str, form: Posted) -> Response:
    """With what the page shows, whether that was saved or not."""
    if running := to_unseen_fight(request, form):
        return running
    pause, prepared = posted.pause(form), _save(request, encounter, form)
    live = start_fight(request.table, request.campaign, request.translator, pause, prepared)
    return go_to(request, f"/fights/{live.id}")


@router.get("/{encounter}/danger")
async def danger(
    request: InCampaign, encounter: str, http: Request, group: int | None = None
) -> Response:
    campaign, job, problem = request.campaign, None, None
    prepared = campaign.encounter(encounter)
    try:
        job = danger_of(request.table, campaign, prepared, group, posted.pause(http.query_params))
    except InputError as error:
        problem = error.message
    return page(
        "campaign/danger",
        request,
        encounter=prepared,
        job=job,
        problem=problem,
        state=state_of_campaign(campaign),
        group=job and varied_group(prepared, group),
        names=[campaign.member(each.member).name for each in prepared.groups],
    )


@router.get("/{encounter}/yaml")
async def as_file(request: InCampaign, encounter: str, http: Request) -> Response:
    return downloads.encounter(request, encounter, posted.pause(http.query_params))


@router.post("/{encounter}/delete")
async def delete(request: InCampaign, encounter: str) -> Response:
    campaign, title = request.campaign, request.campaign.encounter(encounter).title
    editing.delete_encounter(campaign, encounter)
    request.table.campaign_notices[campaign.id] = [
        Fault(Message("{name} is in the bin.", name=title))
    ]
    return go_to(request, f"/campaigns/{campaign.id}")
