"""Adding combatants to a fight: the campaign's, the stock opponents, or those in files."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from fastapi import APIRouter, Response

from szilank.errors import DamagedError, Fault, Message
from szilank.fight.acts.membership import free_label
from szilank.fight.between_fights import ready_to_fight
from szilank.fight.commands import Join
from szilank.fight.state import Combatant
from szilank.formats.stock.making import stock_at
from szilank.rules.wounds import Health
from szilank.session.campaign import editing
from szilank.session.campaign.copies import problem_of
from szilank.session.campaign.view import card_of
from szilank.session.live.fight import LiveFight
from szilank.session.live.joining import (
    copies,
    on_side,
    read_files,
)
from szilank.session.refusals import Missing
from szilank.storage.campaigns import Member, Role
from szilank.web.pages import posted, stock
from szilank.web.pages.board import board
from szilank.web.pages.posted import Posted
from szilank.web.rendering import page
from szilank.web.request import FightRequest, GmRequest

router = APIRouter(prefix="/t/{token}/fights/{fight}", include_in_schema=False)


def _sides_of(live: LiveFight, role: Role) -> list[str]:
    ours = live.meta.party_sides
    return list(ours) if role == "party" else [s for s in live.fight.sides if s not in ours]


def _last_role(live: LiveFight) -> Role:
    """The dialog stays on what it was last used for."""
    steps = reversed(live.steps[: live.meta.position + 1])
    if step := next((step for step in steps if isinstance(step.command, Join)), None):
        return "party" if [*step.fight][-1].side in live.meta.party_sides else "opponent"
    return "opponent" if any(who.side in live.meta.party_sides for who in live.fight) else "party"


def side_for(request: FightRequest, form: Mapping[str, Any]) -> str:
    """The one that was typed, or else the first that the role already has."""
    fight, role, _ = request.fight, posted.role(form), request.translator
    usual = free_label(_("Enemies") if role == "opponent" else _("Party"), set(fight.sides))
    return posted.text(form, "side") or [*_sides_of(request.live, role), usual][0]


def join(request: FightRequest, form: Mapping[str, Any], newcomers: Iterable[Combatant]) -> None:
    placed = on_side(newcomers, side_for(request, form), hidden="hidden" in form)
    request.live.join(placed, party=posted.role(form) == "party")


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
    offered = stock.listed(rules).items() if role == "opponent" else ()
    return page(
        "dialogs/add",
        request,
        role=role,
        sides=_sides_of(request.live, role),
        side=side_for(request, {"role": role}),
        kept=kept,
        stock={id_: e for id_, e in offered if e.entry.name.in_(request.language) not in taken},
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
            yield from copies(stock_at(rules, id_, posted.level(form), request.language), count)
        elif id_ not in members:
            raise Missing(Message("The campaign has no such character."))
        elif members[id_].role == "party":
            yield ready_to_fight(rules, members[id_].combatant)
        else:
            yield from copies(ready_to_fight(rules, members[id_].combatant), count)


@router.post("/add/picked")
async def add_picked(request: GmRequest, form: Posted) -> Response:
    newcomers = list(_picked(request, form, await _kept(request)))
    request.at(form.get("state"))
    join(request, form, newcomers)
    return board(request)


@router.post("/add/file")
async def add_files(request: GmRequest, form: Posted) -> Response:
    sources, npc = await posted.files_and_link(form), posted.role(form) == "opponent"
    newcomers, notices = read_files(request.fight.rules, sources, npc=npc)
    live = request.at(form.get("state"))
    join(request, form, newcomers)
    request.table.notices[live.id] = notices
    return board(request)


@router.post("/keep")
async def keep(request: GmRequest, name: str) -> Response:
    """A copy goes among the campaign's opponents, unhurt."""
    campaign = await request.table.campaign(request.live.campaign or 0)
    who = replace(
        request.fight[name].named(re.sub(r" \d+$", "", name)), health=Health(), points_spent=0
    )
    (member,) = editing.add(campaign, "opponent", [who])
    request.table.notices[request.live.id] = [
        Fault(Message("{name} is kept in the campaign.", name=member.name))
    ]
    return board(request)
