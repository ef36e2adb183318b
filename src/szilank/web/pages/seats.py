"""The seats: the game master's dialog of links, and a player's page between fights."""

import hashlib
from collections.abc import Iterator, Mapping
from typing import Any

import segno
from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from starlette.datastructures import FormData

from szilank.characters.sheet import sheet
from szilank.errors import Message
from szilank.session.campaign.copies import problem_of
from szilank.session.campaign.view import card_of
from szilank.session.live.view import Card
from szilank.session.refusals import Elsewhere
from szilank.session.seats import Seating, fight_of
from szilank.storage.campaigns import Member
from szilank.text.breakdowns import sheet_figures
from szilank.text.descriptions import describe_spell
from szilank.web import network, streams
from szilank.web.pages import posted
from szilank.web.pages.posted import Posted
from szilank.web.rendering import home_of, page
from szilank.web.request import (
    AnyCaller,
    Caller,
    CampaignRequest,
    FightRequest,
    GmRequest,
    InCampaign,
)

router = APIRouter(prefix="/t/{token}", include_in_schema=False)


def _dialog(caller: Caller, seating: Seating, http: Request, form: Mapping[str, Any]) -> Response:
    """One code at a time, so that no phone scans its neighbour's."""
    door, public = caller.hosting.door, caller.hosting.public_url
    if door is None:
        return page("dialogs/no_seats", caller)
    addresses = network.addresses() if door.is_open and not public else []
    host = (
        form["address"] if form.get("address") in addresses else [*addresses, network.LOOPBACK][0]
    )
    seats = {seat.token: seat for seat in reversed(seating.seats())}
    name = posted.text(form, "seat")
    chosen = next((seat for seat in seats.values() if name in seat.characters), None)
    if chosen is None and "own" not in form:
        chosen = next(reversed(seats.values()), None)
    port = f":{http.url.port}" if http.url.port else ""
    link = f"{public or f'http://{host}{port}'}/t/{(chosen or caller.seat).token}"
    return page(
        "dialogs/seats",
        caller,
        seats=[*reversed(seats.values())],
        players=seating.players,
        chosen=chosen,
        address=link,
        code=segno.make(link).svg_data_uri(border=3, light="#fff") if addresses or public else None,
        addresses=addresses,
        host=host,
        renewed="renew" in form,
    )


async def _changed(caller: Caller, seating: Seating, form: FormData) -> None:
    if "phones" in form and caller.hosting.door:
        await caller.hosting.door.set(form["phones"] == "in")
    elif "renew" in form:
        seating.renew(posted.text(form, "seat"))
    elif "share" in form:
        seating.share([posted.text(form, "seat"), *map(str, form.getlist("with"))])


@router.get("/fights/{fight}/seats")
async def of_fight(request: GmRequest, http: Request) -> Response:
    return _dialog(
        request, await Seating.of_fight(request.table, request.live), http, http.query_params
    )


@router.post("/fights/{fight}/seats")
async def change_in_fight(request: GmRequest, http: Request, form: Posted) -> Response:
    await _changed(request, seating := await Seating.of_fight(request.table, request.live), form)
    return _dialog(request, seating, http, form)


@router.get("/campaigns/{campaign}/seats")
async def of_campaign(request: InCampaign, http: Request) -> Response:
    return _dialog(
        request, Seating.of_campaign(request.table, request.campaign), http, http.query_params
    )


@router.post("/campaigns/{campaign}/seats")
async def change_in_campaign(request: InCampaign, http: Request, form: Posted) -> Response:
    await _changed(request, seating := Seating.of_campaign(request.table, request.campaign), form)
    return _dialog(request, seating, http, form)


def absent_from(request: FightRequest) -> Iterator[tuple[str, Message, Card | None]]:
    """The seat's characters who are not the player's in this fight, each with the reason."""
    if (campaign := request.campaign) is None or request.viewer is None:
        return
    here = {c.id: who for who in request.live.fight for c in (who, *who.members)}
    for member in (m for m in campaign.members("party") if m.id in request.seat.characters):
        who, name = member.combatant, member.name
        if member.id in here and here[member.id].name in request.viewer.names:
            continue
        if who.character.npc or member.id in here:
            yield name, Message("The game master plays {name}.", name=name), None
            continue
        why = Message("{name} is not in this fight.", name=name)
        if who.state == "dead":
            why = Message("{name} is dead.", name=name)
        yield name, why, None if problem_of(campaign.rules, who) else card_of(campaign.rules, who)


async def _own(caller: Caller) -> tuple[CampaignRequest, list[Member], str]:
    """A player's characters, with a token that changes when they do."""
    if caller.seat.scope.campaign is None or fight_of(caller.table, caller.seat):
        raise Elsewhere(Message("This seat is at another fight."))
    campaign = await caller.table.campaign(caller.seat.scope.campaign)
    own = (m for m in campaign.members("party") if m.id in caller.seat.characters)
    members = [
        m for m in own if not (m.combatant.character.npc or problem_of(campaign.rules, m.combatant))
    ]
    state = hashlib.sha256(repr(members).encode()).hexdigest()[:16]
    return (
        CampaignRequest(caller.table, caller.seat, caller.language, caller.hosting, campaign),
        members,
        state,
    )


async def seat_page(caller: Caller, template: str = "between") -> Response:
    if template == "between" and (fight := fight_of(caller.table, caller.seat)):
        return RedirectResponse(f"{home_of(caller)}/fights/{fight}")
    request, members, state = await _own(caller)
    rules, _ = request.campaign.rules, request.translator
    characters = [
        (
            who.name,
            card_of(rules, who),
            [figure for figure in sheet_figures(_, sheet(rules, who)) if figure[0] != "ÉP"],
            {spell.name: describe_spell(_, who, spell) for spell in who.character.spells},
        )
        for who in (member.combatant for member in members)
    ]
    return page(
        template, request, title=request.campaign.meta.name, characters=characters, state=state
    )


@router.get("/board")
async def between_fights(caller: AnyCaller) -> Response:
    return await seat_page(caller, "between_board")


@router.get("/stream")
async def stream(caller: AnyCaller) -> Response:
    if caller.gm:
        raise Elsewhere(Message("This seat is at another fight."))

    async def state() -> str:
        return (await _own(caller))[2]

    return streams.between_fights(caller, state)
