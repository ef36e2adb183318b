"""The page on which an encounter is prepared. Each change is saved as it is made."""

import json
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field
from starlette.datastructures import FormData

from szilank.documents import parse_json
from szilank.editions.vocabulary import MOST_LEVEL
from szilank.errors import Fault, InputError, Message
from szilank.formats.reading import coercion
from szilank.formats.stock.making import at_level, level_of
from szilank.session.campaign import editing
from szilank.session.campaign.copies import problem_of
from szilank.session.campaign.next_fight import start_fight
from szilank.session.campaign.outlook import Outlook, Varied
from szilank.session.campaign.preparing import Wanted, copy_of, prepare
from szilank.session.campaign.view import card_of, state_of_campaign
from szilank.session.live.joining import new_id
from szilank.storage import codec
from szilank.storage.campaigns import Change, PreparedEncounter
from szilank.text.orders import sentences
from szilank.web import downloads
from szilank.web.pages import posted, stock
from szilank.web.pages.campaigns import to_unseen_fight
from szilank.web.pages.posted import Posted
from szilank.web.rendering import go_to, page
from szilank.web.request import CampaignRequest, InCampaign

router = APIRouter(prefix="/t/{token}/campaigns/{campaign}/encounters", include_in_schema=False)

_DANGER = "job", "problem", "best", "theirs"


class _EncounterForm(coercion.InputModel):
    title: coercion.Label
    distance: coercion.Length = 0
    crowd: coercion.Positive | None = None
    survive: Annotated[coercion.Count, Field(le=999)] = 0
    defeat: coercion.Text | None = None
    protect: coercion.Text | None = None
    at_best: coercion.Truth = False


class _GroupForm(coercion.InputModel):
    count: coercion.Count
    hidden: coercion.Truth = False
    ally: coercion.Truth = False
    arrives: Annotated[coercion.Count, Field(le=999)] = 0
    level: Annotated[coercion.Length, Field(ge=1, le=MOST_LEVEL)] | None = None


def _page(
    request: CampaignRequest, id_: str, template: str = "campaign/encounter_form"
) -> Response:
    campaign, rules = request.campaign, request.campaign.rules
    encounter, opponents = campaign.encounter(id_), {m.id: m for m in campaign.members("opponent")}
    able = {key: m for key, m in opponents.items() if not problem_of(rules, m.combatant)}
    entries = stock.listed(rules)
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
        levels={key: level_of(rules, member.combatant) for key, member in able.items()},
        fielded=[
            g.member in able and card_of(rules, at_level(rules, able[g.member].combatant, g.level))
            for g in encounter.groups
        ],
        seen=json.dumps(codec.dump(PreparedEncounter, encounter)),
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
        if (
            form.get("remove") != str(n)
            and (row := posted.read(_GroupForm, form, ("opponents", n))).count
        ):
            wanted.append(Wanted(str(member), **dict(row)))
    kind, _, added = posted.text(form, "add").partition(".")
    wanted += [Wanted(stock=added) if kind == "stock" else Wanted(added)] if added else []
    absent = tuple(str(hero) for hero in form.getlist("hero") if f"comes.{hero}" not in form)
    new = replace(campaign.encounter(id_), **dict(head), absent=absent)
    new = replace(
        new,
        situations=_scene(form, "situations"),
        enemy_situations=_scene(form, "enemy_situations"),
    )
    seen = (
        codec.read(PreparedEncounter, parse_json(str(form["was"]), "")) if "was" in form else None
    )
    return prepare(campaign, new, wanted, request.language, seen)


def _scene(form: FormData, key: str) -> dict[str, int]:
    """Each value is an id and a rank, such as `darkness:2`."""
    chosen = (str(value).partition(":") for value in form.getlist(key) if value)
    return {id_: int(rank) if rank.isdecimal() else 1 for id_, _, rank in chosen}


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
    request: InCampaign,
    encounter: str,
    http: Request,
    group: int | None = None,
    varied: Varied = "count",
) -> Response:
    campaign, _ = request.campaign, request.translator
    prepared, context = campaign.encounter(encounter), dict[str, object].fromkeys(_DANGER)
    try:
        outlook = Outlook(campaign, prepared, posted.pause(http.query_params), group, varied)
        context |= {"outlook": outlook, "job": (job := outlook.danger(request.table))}
        if job and job.figures and job.figures.best:
            fight, figures = outlook.fight(), job.figures
            context["best"] = sentences(_, fight, figures.orders)
            context["theirs"] = figures.enemy_orders and sentences(_, fight, figures.enemy_orders)
    except InputError as error:
        context["problem"] = error.message
    names = [campaign.member(each.member).name for each in prepared.groups]
    state = state_of_campaign(campaign)
    return page("campaign/danger", request, encounter=prepared, state=state, names=names, **context)


class _BalanceForm(coercion.InputModel):
    risk: coercion.Percent = 25
    group: coercion.Count | None = None
    varied: Varied = "count"


@router.post("/{encounter}/balance")
async def balance(request: InCampaign, encounter: str, form: Posted) -> Response:
    asked, saved = posted.read(_BalanceForm, form), _save(request, encounter, form)
    outlook = Outlook(request.campaign, saved, posted.pause(form), asked.group, asked.varied)
    await outlook.balance(request.table, asked.risk / 100, request.language)
    return _page(request, encounter)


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
