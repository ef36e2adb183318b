"""The page on which an encounter is prepared. Each change is saved as it is made."""

from contextlib import suppress
from dataclasses import replace

from fastapi import APIRouter, Request, Response
from starlette.datastructures import FormData

from szilank.editions.effects import Positive
from szilank.errors import InputError
from szilank.formats import coercion, stock
from szilank.session.campaign import problem_of
from szilank.session.campaign_view import card_of
from szilank.session.joining import new_id
from szilank.session.preparing import Wanted, copy_of, danger_of, prepare, varied_group
from szilank.storage.campaigns import PreparedEncounter
from szilank.web import downloads
from szilank.web.pages import posted
from szilank.web.pages.posted import Posted
from szilank.web.rendering import go_to, page
from szilank.web.request import CampaignRequest, InCampaign

router = APIRouter(prefix="/t/{token}/campaigns/{campaign}/encounters", include_in_schema=False)


class _EncounterForm(coercion.InputModel):
    title: coercion.Label
    distance: coercion.Length = 0
    crowd: Positive | None = None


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
        party=campaign.members("party"),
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
    campaign.change(title, encounter := PreparedEncounter(new_id(), title))
    return go_to(request, f"/campaigns/{campaign.id}/encounters/{encounter.id}")


@router.get("/{encounter}")
async def whole(request: InCampaign, encounter: str) -> Response:
    request.table.forecaster.warm_up()
    return _page(request, encounter, "campaign/encounter")


@router.post("/{encounter}")
async def save(request: InCampaign, encounter: str, form: Posted) -> Response:
    """`add` names one more opponent, and `take` a number from the chart. A count of 0 removes."""
    campaign, head = request.campaign, posted.read(_EncounterForm, form)
    old, wanted = campaign.encounter(encounter), []
    for n, group in enumerate(old.groups):
        key = f"opponents.{n}"
        count = posted.count(form, f"{key}.count") if f"{key}.count" in form else group.count
        taken, _, number = posted.text(form, "take").partition(".")
        count = int(number) if taken == str(n) and number.isdecimal() else count
        if count and form.get("remove") != str(n):
            wanted.append(Wanted(group.member, None, count, f"{key}.hidden" in form))
    kind, _, id_ = posted.text(form, "add").partition(".")
    wanted += [Wanted(stock=id_) if kind == "stock" else Wanted(id_)] if id_ else []
    absent = tuple(m.id for m in campaign.members("party") if f"comes.{m.id}" not in form)
    new = replace(old, title=head.title, distance=head.distance, crowd=head.crowd, absent=absent)
    prepare(campaign, new, wanted, request.language)
    return _page(request, encounter)


@router.get("/{encounter}/danger")
async def danger(
    request: InCampaign, encounter: str, http: Request, group: int | None = None
) -> Response:
    campaign, job = request.campaign, None
    prepared = campaign.encounter(encounter)
    pause = posted.pause(FormData(http.query_params))
    with suppress(InputError):  # an opponent who cannot fight is marked on the campaign's page
        job = danger_of(request.table, campaign, prepared, group, pause)
    return page(
        "campaign/danger",
        request,
        encounter=prepared,
        job=job,
        group=job and varied_group(prepared, group),
        names=[campaign.member(each.member).name for each in prepared.groups],
    )


@router.get("/{encounter}/yaml")
async def as_file(request: InCampaign, encounter: str) -> Response:
    return downloads.encounter(request, encounter)


@router.post("/{encounter}/delete")
async def delete(request: InCampaign, encounter: str) -> Response:
    request.campaign.change(request.campaign.encounter(encounter).title, deleted=[encounter])
    return go_to(request, f"/campaigns/{request.campaign.id}")
