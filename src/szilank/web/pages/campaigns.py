"""A campaign's page, and the changes that it posts. Each answers with the page anew."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from fastapi import APIRouter, Response
from starlette.datastructures import FormData

from szilank.errors import Fault, Message
from szilank.formats import stock
from szilank.session.campaign import problem_of
from szilank.session.campaign_view import card_of
from szilank.session.joining import read_files
from szilank.session.next_fight import start_fight, take_a_break
from szilank.session.preparing import stock_opponent
from szilank.session.table import as_title
from szilank.storage.campaigns import HouseRule, Role
from szilank.text.options import OPTIONS
from szilank.web import downloads
from szilank.web.pages import posted
from szilank.web.pages.posted import Posted
from szilank.web.rendering import go_to, page
from szilank.web.request import CampaignRequest, InCampaign

router = APIRouter(prefix="/t/{token}/campaigns/{campaign}", include_in_schema=False)
SHOWN = 8  # of each list, until all are asked for


def overview(
    request: CampaignRequest,
    notices: Sequence[Fault] = (),
    *,
    whole: bool = False,
    newest: Sequence[str] = (),
) -> Response:
    """Those in `newest` are shown even where a long list is cut."""
    campaign, fights = request.campaign, request.table.store.fights
    everything = request.everything
    members, lists = campaign.members(), {}
    for role in ("party", "opponent"):
        own = [member for member in members if member.role == role]
        shown = [m for n, m in enumerate(own) if everything or n < SHOWN or m.id in newest]
        problems = [problem_of(campaign.rules, member.combatant) for member in shown]
        rows = [
            (m, None if p else card_of(campaign.rules, m.combatant), p)
            for m, p in zip(shown, problems, strict=True)
        ]
        lists[role] = rows, len(own)
    return page(
        "campaign/page" if whole else "campaign/overview",
        request,
        campaign=campaign,
        lists=lists,
        names={member.id: member.name for member in members},
        encounters=campaign.encounters(),
        fights=fights.newest_in(campaign.id, -1 if everything else SHOWN),
        fight_count=len(fights.ids_in(campaign.id)),
        undo=campaign.store.undo_label(campaign.id),
        everything=everything,
        notices=notices,
    )


@router.get("")
async def whole(request: InCampaign) -> Response:
    request.table.forecaster.warm_up()
    return overview(request, whole=True)


@router.post("/undo")
async def undo(request: InCampaign) -> Response:
    request.campaign.undo()
    return overview(request)


@router.get("/export")
async def export(request: InCampaign) -> Response:
    return await downloads.campaign(request, packed=True)


@router.get("/settings")
async def settings(request: InCampaign) -> Response:
    return page("campaign/settings", request, meta=request.campaign.meta, options=OPTIONS)


@router.post("/settings")
async def configure(request: InCampaign, form: Posted) -> Response:
    meta, offered = request.campaign.meta, {option.id for option in OPTIONS}
    kept = (file for n, file in enumerate(meta.house_rules) if f"keep.{n}" in form)
    new = (
        HouseRule(Path(file.name).name, file.text) for file in await posted.uploads(form, "rules")
    )
    options = {key: text for key, text in meta.options.items() if key not in offered}
    name = as_title(posted.text(form, "title")) or meta.name
    request.campaign.configure(
        replace(meta, name=name, options=options | posted.options(form), house_rules=(*kept, *new))
    )
    return overview(request)


def _to_unseen_fight(request: CampaignRequest, form: FormData) -> Response | None:
    """A page that was opened before the running fight began must not end it."""
    live = request.campaign.live
    if not live or live.fight.phase == "over" or form.get("seen") in (None, str(live.id)):
        return None
    notice = Message("This fight was started on another screen, so nothing was changed.")
    request.table.notices[live.id] = [Fault(notice)]
    return go_to(request, f"/fights/{live.id}")


@router.post("/fights")
async def start(request: InCampaign, form: Posted) -> Response:
    if running := _to_unseen_fight(request, form):
        return running
    campaign, id_ = request.campaign, posted.text(form, "encounter")
    prepared = campaign.encounter(id_) if id_ else None
    live = start_fight(request.table, campaign, request.translator, posted.pause(form), prepared)
    return go_to(request, f"/fights/{live.id}")


@router.post("/break")
async def pause(request: InCampaign, form: Posted) -> Response:
    if running := _to_unseen_fight(request, form):
        return running
    take_a_break(request.table, request.campaign, posted.pause(form))
    return go_to(request, f"/campaigns/{request.campaign.id}")


@router.get("/import")
async def import_dialog(request: InCampaign, role: Role) -> Response:
    return page("campaign/import", request, role=role)


@router.post("/add/file")
async def import_files(request: InCampaign, form: Posted) -> Response:
    role, sources = posted.role(form), await posted.files_and_link(form)
    found, notices = read_files(request.campaign.rules, sources, npc=role == "opponent")
    members = request.campaign.add(role, found, update="update" in form)
    return overview(request, notices, newest=[member.id for member in members])


@router.get("/stock")
async def stock_dialog(request: InCampaign) -> Response:
    return page("campaign/stock", request, stock=stock.opponents(request.campaign.meta.edition))


@router.post("/stock")
async def add_stock(request: InCampaign, form: Posted) -> Response:
    campaign = request.campaign
    who = stock_opponent(campaign.rules, posted.text(form, "stock"), request.language)
    campaign.change(who.name, member := campaign.kept("opponent", who))
    return overview(request, newest=[member.id])


@router.get("/characters/{character}")
async def menu(request: InCampaign, character: str) -> Response:
    encounters = request.campaign.encounters()
    used_in = [e.title for e in encounters if any(g.member == character for g in e.groups)]
    return page(
        "campaign/menu", request, member=request.campaign.member(character), used_in=used_in
    )


@router.get("/characters/{character}/yaml")
async def as_file(request: InCampaign, character: str) -> Response:
    return downloads.character(request, character)


@router.post("/characters/{character}/copy")
async def copy(request: InCampaign, character: str) -> Response:
    member = request.campaign.member(character)
    request.campaign.change(
        member.name, new := request.campaign.kept(member.role, member.combatant)
    )
    return overview(request, newest=[new.id])


@router.post("/characters/{character}/move")
async def move(request: InCampaign, character: str, role: Role) -> Response:
    request.campaign.edit(character, request.campaign.subject(character)[1], role)
    return overview(request, newest=[character])


@router.post("/characters/{character}/delete")
async def delete(request: InCampaign, character: str) -> Response:
    request.campaign.remove(character)
    return overview(request)
