"""The page of a fight, and the steps that it posts. Each step answers with the new board."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from szilank.errors import Fault, InputError, Message
from szilank.fight import engine
from szilank.fight.commands import RollInitiative
from szilank.fight.state import Fight
from szilank.frozen import replace
from szilank.session.campaign.next_fight import next_fight, party_of
from szilank.session.live import corrections, fight_log
from szilank.text.orders import goal_of
from szilank.text.translator import Translator
from szilank.web import downloads, streams
from szilank.web.pages import field, forms, posted, previews
from szilank.web.pages.offers import TITLES, Offers
from szilank.web.pages.posted import Posted
from szilank.web.pages.seats import absent_from
from szilank.web.rendering import go_to, page
from szilank.web.request import AnyRequest, FightRequest, GmRequest

router = APIRouter(prefix="/t/{token}/fights/{fight}", include_in_schema=False)
State = Annotated[str, Form()]
IDLE = 0.15  # seconds, by when every open page has its board


def _look_ahead(translator: Translator, fight: Fight) -> None:
    """The chances of the next one's blows are most of their page, and are cached once asked for."""
    later = replace(fight, queue=fight.queue[1:])
    Offers(translator, later, later[later.queue[0].name], gm=True).blows()


def board(request: FightRequest, template: str = "board") -> Response:
    view, fight, live = request.view, request.fight, request.live
    name = fight.current
    acting = not (view.waiting or view.paused) and (
        request.viewer is None or name in request.viewer.names
    )
    offers = (
        Offers(request.translator, fight, fight[name], gm=request.gm) if name and acting else None
    )
    context: dict[str, object] = {"view": view, "offers": offers, "spots": field.spots(view)}
    # A page does not let a click through just after this has changed under the pointer.
    context["turn"] = (
        f"{view.round} {view.phase} {view.order[:1]} {offers and offers.who.turn.acts}"
    )
    if request.viewer:
        context["absent"] = list(absent_from(request))
    else:
        pending = live.meta.pending
        context |= {
            "meta": live.meta,
            "goal": fight.goal and goal_of(fight.goal),
            "why_waiting": live.why_enemies_wait,
            "distance": field.nearest_gap(fight),
            "outlived": (outlived := request.table.is_outlived(live)),
            "running": outlived and request.table.store.campaigns.current_fight(live.campaign or 0),
            "may_redo": live.may_redo,
            "pending_title": pending and TITLES[pending.command.command],
            "roll": RollInitiative(),
            "roll_fault": engine.why_not(fight, RollInitiative()),
            "forecast": request.table.forecaster.of(live),
            "prepared": request.table.encounters_of(live) if fight.phase == "over" else (),
            "notices": request.table.notices.pop(live.id, ()),
        }
        if len(fight.queue) > 1:
            asyncio.get_running_loop().call_later(IDLE, _look_ahead, request.translator, fight)
    return page(template, request, **context)


@router.get("")
async def whole(request: AnyRequest) -> Response:
    return board(request, "fight")


@router.get("/board")
async def part(request: AnyRequest) -> Response:
    return board(request)


@router.get("/odds")
async def odds(request: GmRequest) -> Response:
    return page(
        "odds", request, view=request.view, forecast=request.table.forecaster.of(request.live)
    )


@router.get("/stream")
async def stream(request: AnyRequest) -> Response:
    return streams.of_fight(request)


@router.get("/log")
async def log(request: AnyRequest) -> Response:
    passages = await asyncio.to_thread(
        list, fight_log.passages(request.live, request.viewer, request.language)
    )
    return page("log", request, title=request.live.meta.title, passages=passages[::-1])


@router.get("/log.md")
async def markdown(request: AnyRequest) -> Response:
    return await downloads.log(request)


@router.get("/export")
async def export(request: GmRequest) -> Response:
    return await downloads.fight(request, packed=True)


@router.post("/do")
async def do(request: AnyRequest, http: Request) -> Response:
    form = await http.form()
    request.give(form.get("state"), forms.read_step(form, request.fight))
    return board(request)


@router.post("/die")
async def die(
    request: AnyRequest, state: State, face: Annotated[str | None, Form()] = None
) -> Response:
    try:
        if face is not None and not ((face := face.strip()).isdecimal() and len(face) < 4):
            raise InputError(Message('"{text}" is not a number.', text=face[:60]))
        request.at(state).answer(None if face is None else int(face), request.viewer)
    except InputError as error:
        raise InputError(Fault(error.message, path=("face",))) from None
    return board(request)


@router.post("/cancel")
async def cancel(request: AnyRequest, state: State) -> Response:
    request.at(state).cancel(request.viewer)
    return board(request)


@router.post("/reroll")
async def reroll(request: AnyRequest, state: State, name: str, die: int) -> Response:
    request.require_own(name)
    corrections.reroll(request.at(state), name, die, request.viewer)
    return board(request)


@router.post("/take-back")
async def take_back(request: AnyRequest, state: State) -> Response:
    corrections.correct(request.at(state), request.viewer)
    return board(request)


@router.post("/undo")
async def undo(request: GmRequest, state: State) -> Response:
    request.at(state).undo()
    return board(request)


@router.post("/redo")
async def redo(request: GmRequest, state: State) -> Response:
    request.at(state).redo()
    return board(request)


@router.post("/play")
async def play(request: GmRequest, state: State) -> Response:
    request.at(state).play_turn()
    return board(request)


@router.post("/settings")
async def settings(
    request: AnyRequest,
    name: str | None = None,
    typed: bool | None = None,
    auto: bool | None = None,
    at_best: bool | None = None,
) -> Response:
    own = {} if name is None or typed is None else {name: typed}
    request.configure(None if own else typed, own, auto, at_best)
    return board(request)


@router.post("/title")
async def rename(request: GmRequest, form: Posted) -> Response:
    request.live.rename(posted.title(form))
    return board(request)


@router.get("/rest")
async def rest_preview(request: GmRequest, http: Request) -> Response:
    return previews.of_rest(
        request, request.fight.rules, await party_of(request.table, request.live), http.query_params
    )


@router.post("/next")
async def go_on(request: GmRequest, form: Posted) -> Response:
    pause, encounter = posted.pause(form), posted.text(form, "encounter")
    live = await next_fight(request.table, request.live, request.translator, pause, encounter)
    return go_to(request, f"/fights/{live.id}")
