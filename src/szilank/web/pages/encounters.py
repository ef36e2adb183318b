"""The page on which an encounter is prepared. Each change is saved as it is made."""

from dataclasses import replace

from fastapi import APIRouter, Response

from szilank.formats import coercion, stock
from szilank.session.campaign import problem_of
from szilank.session.campaign_view import card_of
from szilank.session.joining import new_id
from szilank.session.preparing import Wanted, prepare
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


def _page(
    request: CampaignRequest, id_: str, template: str = "campaign/encounter_form"
) -> Response:
    campaign, rules = request.campaign, request.campaign.rules
    encounter, opponents = campaign.encounter(id_), {m.id: m for m in campaign.members("opponent")}
    able = {key: m for key, m in opponents.items() if not problem_of(rules, m.combatant)}
    taken = {member.name for member in opponents.values()}
    return page(
        template,
        request,
        campaign=campaign,
        encounter=encounter,
        party=campaign.members("party"),
        opponents=opponents,
        cards={key: card_of(rules, member.combatant) for key, member in able.items()},
        stock={
            k: e
            for k, e in stock.opponents(rules.edition).items()
            if e.name.in_(request.language) not in taken
        },
    )


@router.post("")
async def create(request: InCampaign) -> Response:
    campaign = request.campaign
    title = request.translator("Encounter {n}", n=len(campaign.encounters()) + 1)
    campaign.change(title, encounter := PreparedEncounter(new_id(), title))
    return go_to(request, f"/campaigns/{campaign.id}/encounters/{encounter.id}")


@router.get("/{encounter}")
async def whole(request: InCampaign, encounter: str) -> Response:
    return _page(request, encounter, "campaign/encounter")


@router.post("/{encounter}")
async def save(request: InCampaign, encounter: str, form: Posted) -> Response:
    """`add` names one more opponent, and a count of 0 takes one out."""
    campaign, head = request.campaign, posted.read(_EncounterForm, form)
    old, wanted = campaign.encounter(encounter), []
    for n, group in enumerate(old.groups):
        key = f"opponents.{n}"
        count = posted.count(form, f"{key}.count") if f"{key}.count" in form else group.count
        if count and form.get("remove") != str(n):
            wanted.append(Wanted(group.member, None, count, f"{key}.hidden" in form))
    kind, _, id_ = posted.text(form, "add").partition(".")
    wanted += [Wanted(stock=id_) if kind == "stock" else Wanted(id_)] if id_ else []
    absent = tuple(m.id for m in campaign.members("party") if f"comes.{m.id}" not in form)
    new = replace(old, title=head.title, distance=head.distance, absent=absent)
    prepare(campaign, new, wanted, request.language)
    return _page(request, encounter)


@router.get("/{encounter}/yaml")
async def as_file(request: InCampaign, encounter: str) -> Response:
    return downloads.encounter(request, encounter)


@router.post("/{encounter}/delete")
async def delete(request: InCampaign, encounter: str) -> Response:
    request.campaign.change(request.campaign.encounter(encounter).title, deleted=[encounter])
    return go_to(request, f"/campaigns/{request.campaign.id}")
