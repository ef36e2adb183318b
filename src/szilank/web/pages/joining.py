"""Adding combatants to a fight: the campaign's, the stock opponents, or those in files."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from fastapi import APIRouter, Response

from szilank.errors import DamagedError, Fault, Message
from szilank.fight.between import out_of_fight
from szilank.fight.commands import Join
from szilank.fight.membership import free_label
from szilank.fight.state import Combatant, Fight
from szilank.formats import stock
from szilank.rules.wounds import Health
from szilank.session.campaign import problem_of
from szilank.session.campaign_view import card_of
from szilank.session.joining import (
    as_opponent,
    copies,
    is_gm_side,
    join,
    on_side,
    read_files,
)
from szilank.session.live_fight import LiveFight
from szilank.session.preparing import stock_opponent
from szilank.session.refusals import Missing
from szilank.storage.campaigns import Member, Role
from szilank.web.pages import posted
from szilank.web.pages.board import board
from szilank.web.pages.posted import Posted
from szilank.web.rendering import page
from szilank.web.request import FightRequest, GmRequest

router = APIRouter(prefix="/t/{token}/fights/{fight}", include_in_schema=False)


def _role_of(fight: Fight, side: str) -> Role:
    return "opponent" if is_gm_side(fight, side) else "party"


def _last_role(live: LiveFight) -> Role:
    """The dialog stays on what it was last used for."""
    steps = reversed(live.steps[: live.meta.position + 1])
    if step := next((step for step in steps if isinstance(step.command, Join)), None):
        return _role_of(step.fight, [*step.fight][-1].side)
    return "opponent" if any(not who.character.npc for who in live.fight) else "party"


def side_for(request: FightRequest, form: Mapping[str, Any]) -> str:
    """The one that was typed, or else the first that the role already has."""
    fight, role, _ = request.fight, posted.role(form), request.translator
    usual = free_label(_("Enemies") if role == "opponent" else _("Party"), set(fight.sides))
    own = (side for side in fight.sides if _role_of(fight, side) == role)
    return posted.text(form, "side") or next(own, usual)


async def _kept(request: FightRequest) -> list[Member]:
    """The fight's campaign's characters. A quick fight may borrow from any of the same edition."""
    table, live, members = request.table, request.live, []
    for each in table.store.campaigns.summaries():
        if live.campaign in (None, each.id) and each.edition == live.fight.rules.edition:
            with suppress(DamagedError):
                members += (await table.campaign(each.id)).members()
    present = {who.id for who in live.fight}
    able = (
        m for m in members if m.id not in present and not problem_of(live.fight.rules, m.combatant)
    )
    return list({member.id: member for member in able}.values())


@router.get("/add")
async def dialog(request: GmRequest, role: Role | None = None) -> Response:
    rules, role = request.fight.rules, role or _last_role(request.live)
    kept = [(m, card_of(rules, m.combatant)) for m in await _kept(request) if m.role == role]
    taken = {member.name for member, _ in kept}
    offered = stock.opponents(rules.edition).items() if role == "opponent" else ()
    return page(
        "dialogs/add",
        request,
        role=role,
        sides=[side for side in request.fight.sides if _role_of(request.fight, side) == role],
        side=side_for(request, {"role": role}),
        kept=kept,
        stock={id_: e for id_, e in offered if e.name.in_(request.language) not in taken},
    )


def _picked(
    request: FightRequest, form: Mapping[str, Any], kept: list[Member]
) -> Iterator[Combatant]:
    rules, members = request.fight.rules, {member.id: member for member in kept}
    for key in form:
        kind, _, id_ = key.partition(".")
        if kind not in ("stock", "kept") or not (count := posted.count(form, key)):
            continue
        if kind == "stock":
            yield from copies(stock_opponent(rules, id_, request.language), count)
        elif id_ not in members:
            raise Missing(Message("The campaign has no such character."))
        elif members[id_].role == "party":
            yield out_of_fight(rules, members[id_].combatant)
        else:
            yield from copies(as_opponent(rules, members[id_].combatant), count)


@router.post("/add/picked")
async def add_picked(request: GmRequest, form: Posted) -> Response:
    newcomers = list(_picked(request, form, await _kept(request)))
    join(
        request.at(form.get("state")),
        on_side(newcomers, side_for(request, form), hidden="hidden" in form),
    )
    return board(request)


@router.post("/add/file")
async def add_files(request: GmRequest, form: Posted) -> Response:
    sources, npc = await posted.files_and_link(form), posted.role(form) == "opponent"
    newcomers, notices = read_files(request.fight.rules, sources, npc=npc)
    live = request.at(form.get("state"))
    join(live, on_side(newcomers, side_for(request, form), hidden="hidden" in form))
    request.table.notices[live.id] = notices
    return board(request)


@router.post("/keep")
async def keep(request: GmRequest, name: str) -> Response:
    """A copy goes among the campaign's opponents, unhurt."""
    campaign = await request.table.campaign(request.live.campaign or 0)
    who = replace(
        request.fight[name].named(re.sub(r" \d+$", "", name)), health=Health(), points_spent=0
    )
    (member,) = campaign.add("opponent", [who])
    request.table.notices[request.live.id] = [
        Fault(Message("{name} is kept in the campaign.", name=member.name))
    ]
    return board(request)
