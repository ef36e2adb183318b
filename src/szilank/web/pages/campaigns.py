"""A campaign's page, and the changes that it posts. Each answers with the page anew."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from zlib import crc32

from fastapi import APIRouter, Request, Response
from starlette.datastructures import FormData

from szilank.building.costs import creation_of
from szilank.errors import Fault, Message
from szilank.fight.between_fights import within_ranks
from szilank.session.campaign import editing, history
from szilank.session.campaign.campaign import overrides_of
from szilank.session.campaign.copies import problem_of
from szilank.session.campaign.merging import merged
from szilank.session.campaign.next_fight import start_fight, take_a_break
from szilank.session.campaign.view import card_of, describe_change, state_of_campaign, undo_and_redo
from szilank.session.live.joining import read_files
from szilank.session.refusals import Stale
from szilank.storage.campaigns import HouseRule, Role
from szilank.text.options import OPTIONS
from szilank.web import downloads, streams
from szilank.web.pages import posted, previews, stock
from szilank.web.pages.posted import Posted
from szilank.web.rendering import go_to, page
from szilank.web.request import CampaignRequest, InCampaign

router = APIRouter(prefix="/t/{token}/campaigns/{campaign}", include_in_schema=False)
SHOWN = 8  # of each list, until all are asked for
FIRST_LEVEL, FIRST_PARTY = 3, ("shield-bearer", "two-hander", "archer", "healer")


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
    members, rules, lists = campaign.members(), campaign.rules, {}
    for role in ("party", "opponent"):
        own = [member for member in members if member.role == role]
        shown = [m for n, m in enumerate(own) if everything or n < SHOWN or m.id in newest]
        problems = [problem_of(campaign.rules, member.combatant) for member in shown]
        rows = [
            (m, None if p else card_of(rules, m.combatant), p, within_ranks(rules, m.combatant)[1])
            for m, p in zip(shown, problems, strict=True)
        ]
        lists[role] = rows, len(own)
    undo, redo = (change and describe_change(change) for change in undo_and_redo(campaign))
    waiting = request.table.campaign_notices.pop(campaign.id, ())
    return page(
        "campaign/page" if whole else "campaign/overview",
        request,
        campaign=campaign,
        lists=lists,
        names={member.id: member.name for member in members},
        encounters=campaign.encounters(),
        fights=fights.newest_in(campaign.id, -1 if everything else SHOWN),
        latest=max(fights.of_the_party(campaign.id), default=None),
        fight_count=len(fights.ids_in(campaign.id)),
        undo=undo,
        redo=redo,
        binned=len(request.table.store.bin.items(campaign.id)),
        state=state_of_campaign(campaign),
        everything=everything,
        notices=[*waiting, *notices],
    )


@router.get("")
async def whole(request: InCampaign) -> Response:
    request.table.forecaster.warm_up()
    return overview(request, whole=True)


@router.get("/board")
async def part(request: InCampaign) -> Response:
    return overview(request)


@router.get("/stream")
async def stream(request: InCampaign) -> Response:
    async def state() -> str:
        return state_of_campaign(request.campaign)

    return streams.between_fights(request, state)


async def _step_through(request: CampaignRequest, form: FormData, *, redo: bool) -> Message:
    """It must be the change that the button named."""
    seen = posted.text(form, "state").partition(" ")[0]
    if seen and not state_of_campaign(request.campaign).startswith(seen):
        raise Stale(history.MOVED_ON)
    return describe_change(await history.step_through(request.table, request.campaign, redo=redo))


@router.post("/undo")
async def undo(request: InCampaign, form: Posted) -> Response:
    what = await _step_through(request, form, redo=False)
    return overview(request, [Fault(Message("Undone: {what}.", what=what))])


@router.post("/redo")
async def redo(request: InCampaign, form: Posted) -> Response:
    what = await _step_through(request, form, redo=True)
    return overview(request, [Fault(Message("Done again: {what}.", what=what))])


@router.get("/bin")
async def bin_dialog(request: InCampaign) -> Response:
    return page("campaign/bin", request, items=request.table.store.bin.items(request.campaign.id))


@router.post("/bin/{item}/restore")
async def restore(request: InCampaign, item: str) -> Response:
    name = (await history.restore(request.table, request.campaign.id, item)).name
    return overview(request, [Fault(Message("{name} is back.", name=name))], newest=[item])


@router.get("/rest")
async def rest_preview(request: InCampaign, http: Request) -> Response:
    rules, party = request.campaign.rules, (m.combatant for m in request.campaign.members("party"))
    able = [who for who in party if not problem_of(rules, who)]
    return previews.of_rest(request, rules, able, http.query_params)


@router.get("/export")
async def export(request: InCampaign) -> Response:
    return await downloads.campaign(request, packed=True)


@router.get("/settings")
async def settings(request: InCampaign) -> Response:
    meta = request.campaign.meta
    return page("campaign/settings", request, meta=meta, options=OPTIONS, digest=_digest)


def _digest(file: HouseRule) -> str:
    return str(crc32(f"{file.name} {file.text}".encode()))


@router.post("/settings")
async def configure(request: InCampaign, form: Posted) -> Response:
    """Only what was changed in the form is changed, whatever another screen has done meanwhile."""
    meta, shown = request.campaign.meta, form.getlist("shown")
    dropped = [name for n, name in enumerate(shown) if f"keep.{n}" not in form]
    kept = (file for file in meta.house_rules if _digest(file) not in dropped)
    new = (
        HouseRule(Path(file.name).name, file.text) for file in await posted.uploads(form, "rules")
    )
    options = merged(posted.options(form, "was."), posted.options(form), meta.options)
    name = merged(posted.text(form, "was.title"), posted.title(form), meta.name)
    meta = replace(meta, name=name, options=options, house_rules=(*kept, *new))
    editing.configure(request.campaign, meta)
    return overview(request, overrides_of(meta).notices())


def to_unseen_fight(request: CampaignRequest, form: FormData) -> Response | None:
    """A page that was opened before the running fight began must not end it."""
    live = request.campaign.live
    if not live or live.fight.phase == "over" or form.get("seen") in (None, str(live.id)):
        return None
    notice = Message("This fight was started on another screen, so nothing was changed.")
    request.table.notices[live.id] = [Fault(notice)]
    return go_to(request, f"/fights/{live.id}")


@router.post("/fights")
async def start(request: InCampaign, form: Posted) -> Response:
    if running := to_unseen_fight(request, form):
        return running
    campaign, id_ = request.campaign, posted.text(form, "encounter")
    prepared = campaign.encounter(id_) if id_ else None
    live = start_fight(request.table, campaign, request.translator, posted.pause(form), prepared)
    return go_to(request, f"/fights/{live.id}")


@router.post("/break")
async def pause(request: InCampaign, form: Posted) -> Response:
    if running := to_unseen_fight(request, form):
        return running
    told = take_a_break(request.table, request.campaign, posted.pause(form))
    request.table.campaign_notices[request.campaign.id] = [*map(Fault, told)]
    return go_to(request, f"/campaigns/{request.campaign.id}")


@router.get("/import")
async def import_dialog(request: InCampaign, role: Role) -> Response:
    return page("campaign/import", request, role=role)


@router.post("/add/file")
async def import_files(request: InCampaign, form: Posted) -> Response:
    role, sources = posted.role(form), await posted.files_and_link(form)
    found, notices = read_files(request.campaign.rules, sources, npc=role == "opponent")
    members = editing.add(request.campaign, role, found, update="update" in form)
    return overview(request, notices, newest=[member.id for member in members])


@router.get("/stock")
async def stock_dialog(request: InCampaign, role: Role = "opponent") -> Response:
    party, listed = request.campaign.members("party"), stock.listed(request.campaign.rules)
    level = max((m.combatant.character.level or FIRST_LEVEL for m in party), default=FIRST_LEVEL)
    chosen = () if party else FIRST_PARTY
    return page("campaign/stock", request, stock=listed, role=role, level=level, chosen=chosen)


@router.post("/stock")
async def add_stock(request: InCampaign, form: Posted) -> Response:
    role: Role = "party" if form.get("role") == "party" else "opponent"
    kinds, level = [*map(str, form.getlist("stock"))], posted.level(form)
    members = editing.add_stock(request.campaign, role, kinds, level, request.language)
    return overview(request, newest=[member.id for member in members])


@router.get("/characters/{character}")
async def menu(request: InCampaign, character: str) -> Response:
    encounters = request.campaign.encounters()
    used_in = [e.title for e in encounters if any(g.member == character for g in e.groups)]
    rules, member = request.campaign.rules, request.campaign.member(character)
    has_kp = creation_of(rules, member.combatant.character) and not problem_of(
        rules, member.combatant
    )
    return page("campaign/menu", request, member=member, used_in=used_in, has_kp=has_kp)


@router.get("/characters/{character}/yaml")
async def as_file(request: InCampaign, character: str) -> Response:
    return downloads.character(request, character)


@router.post("/characters/{character}/copy")
async def copy(request: InCampaign, character: str) -> Response:
    member = request.campaign.member(character)
    new = editing.add_copy(request.campaign, member.role, member.combatant)
    return overview(request, newest=[new.id])


@router.post("/characters/{character}/move")
async def move(request: InCampaign, character: str, role: Role) -> Response:
    editing.edit(request.campaign, character, request.campaign.member(character).combatant, role)
    return overview(request, newest=[character])


@router.post("/characters/{character}/delete")
async def delete(request: InCampaign, character: str) -> Response:
    name = request.campaign.member(character).name
    editing.delete_character(request.campaign, character)
    return overview(request, [Fault(Message("{name} is in the bin.", name=name))])
