"""What opens over the board: a sheet, a menu, tactics, manoeuvres, a command's form, the seats."""

import segno
from fastapi import APIRouter, Request, Response

from szilank.dice import SeededDice
from szilank.errors import InputError
from szilank.fight import commands as do
from szilank.fight import engine
from szilank.fight.manoeuvres import points_left
from szilank.odds.blow import blow_odds
from szilank.table import forms, network, sight
from szilank.table.offers import TITLES, Offers
from szilank.table.rendering import page
from szilank.table.view import sheet_in
from szilank.table.visit import AnyVisit, GmVisit, Visit
from szilank.text.entries import describe
from szilank.text.options import OPTIONS
from szilank.text.sums import sheet_figures

router = APIRouter(prefix="/t/{token}/fights/{fight}", include_in_schema=False)


def _offers(visit: Visit, name: str) -> Offers:
    visit.require_own(name)
    fight = visit.fight
    return Offers(visit.voice, fight, fight[name], gm=visit.gm)


@router.get("/sheet")
async def sheet(visit: AnyVisit, name: str, figure: str = "") -> Response:
    offers = _offers(visit, name)
    fight, who, _ = offers.fight, offers.who, visit.voice
    row = next(row for row in visit.view.combatants if row.name == name)
    own = sheet_in(fight, name)
    marks = [
        (mark, describe(_, entry) if (entry := fight.rules.entry(mark.key)) else [])
        for mark in (row.figures.marks if row.figures else ())
    ]
    return page(
        "dialogs/sheet",
        visit,
        row=row,
        die=who.turn.die if fight.phase == "act" else None,
        figures=sheet_figures(_, own),
        coverage=own.coverage,
        points=points_left(fight, who),
        opened=figure,
        marks=marks,
    )


@router.get("/menu")
async def menu(visit: AnyVisit, name: str) -> Response:
    offers = _offers(visit, name)
    return page("dialogs/menu", visit, offers=offers, typed=visit.game.head.types(name))


@router.get("/tactics")
async def tactics(visit: AnyVisit, name: str) -> Response:
    return page("dialogs/tactics", visit, offers=_offers(visit, name))


@router.get("/manoeuvres")
async def manoeuvres(visit: AnyVisit, name: str, target: str | None = None) -> Response:
    offers = _offers(visit, name)
    target = offers.fight[target or offers.foe].name
    return page("dialogs/manoeuvres", visit, offers=offers, target=target)


@router.get("/form")
async def form(visit: AnyVisit, request: Request) -> Response:
    draft, _ = forms.read(request.query_params), visit.voice
    sight.objection(visit.game, visit.viewer, draft)  # refuses what is not this seat's
    title = _.say(TITLES[draft.command])
    if isinstance(draft, do.Manoeuvre):
        title = _.label(f"manoeuvre.{draft.manoeuvre}")
    return page(
        "dialogs/form",
        visit,
        title=title,
        subject=getattr(draft, "actor", None) or getattr(draft, "target", ""),
        draft=draft,
        fields=forms.fields_of(_, visit.fight, draft, gm=visit.gm),
    )


@router.post("/preview")
async def preview(visit: AnyVisit, request: Request) -> Response:
    """Why a form cannot be sent as it stands, or what to know before sending it."""
    try:
        command = forms.read(await request.form())
    except InputError as error:
        return page("dialogs/preview", visit, why=error.faults[0])
    if fault := sight.objection(visit.game, visit.viewer, command):
        return page("dialogs/preview", visit, why=fault.message)
    if visit.gm and isinstance(command, do.Attack | do.Shoot):
        return page("dialogs/preview", visit, odds=blow_odds(visit.fight, command))
    if isinstance(command, do.Move) and visit.fight.current == command.actor:
        after = engine.apply(visit.fight, command, SeededDice())[0]
        return page("dialogs/preview", visit, loses_place=after.current != command.actor)
    return page("dialogs/preview", visit)


@router.get("/seats")
async def seats(visit: GmVisit, request: Request, address: str = "") -> Response:
    addresses = network.addresses() if request.app.state.lan else []
    host = address if address in addresses else [*addresses, network.LOOPBACK][0]
    links = {
        seat.name: f"http://{host}:{request.url.port}/t/{seat.token}" for seat in visit.seats()
    }
    codes = {
        name: segno.make(link).svg_data_uri(border=3, light="#fff")
        for name, link in links.items()
        if addresses
    }
    return page("dialogs/seats", visit, links=links, codes=codes, addresses=addresses, host=host)


@router.get("/help")
async def help_(visit: GmVisit) -> Response:
    rules, distance = visit.fight.rules, do.SetDistance(visit.fight.distance)
    return page("dialogs/help", visit, options=OPTIONS, rules=rules, distance=distance)
