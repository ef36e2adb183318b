"""The page of a fight, and the steps that it posts. Each step answers with the new board."""

import asyncio
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from szilank.errors import InputError, Message
from szilank.fight import engine
from szilank.fight.commands import RollInitiative
from szilank.fight.state import Fight
from szilank.table import forms, logbook, sight
from szilank.table.offers import TITLES, Offers
from szilank.table.rendering import page
from szilank.table.visit import AnyVisit, GmVisit, Visit
from szilank.text.voice import Voice

router = APIRouter(prefix="/t/{token}/fights/{fight}", include_in_schema=False)
State = Annotated[str, Form()]
IDLE = 0.15  # seconds, by when every open page has its board


def _look_ahead(voice: Voice, fight: Fight) -> None:
    """The chances of the next one's blows are most of their page, and are cached once asked for."""
    later = replace(fight, queue=fight.queue[1:])
    Offers(voice, later, later[later.queue[0].name], gm=True).blows()


def board(visit: Visit, template: str = "board") -> Response:
    view, fight, game = visit.view, visit.fight, visit.game
    name = fight.current
    acting = name and not view.waiting and (visit.gm or name == visit.viewer)
    seated = visit.viewer is None or sight.is_player(fight, visit.viewer)
    offers = (
        Offers(visit.voice, fight, fight[name], gm=visit.gm) if name and acting and seated else None
    )
    context: dict[str, object] = {"view": view, "offers": offers, "distance": fight.distance}
    if visit.gm:
        pending = game.head.pending
        context |= {
            "head": game.head,
            "may_redo": game.head.position + 1 < len(game.steps),
            "pending_title": pending and TITLES[pending.command.command],
            "roll": RollInitiative(),
            "roll_fault": engine.why_not(fight, RollInitiative()),
            "forecast": visit.table.forecaster.of(game),
            "notices": visit.table.notices.pop(game.id, ()),
        }
        if len(fight.queue) > 1:
            asyncio.get_running_loop().call_later(IDLE, _look_ahead, visit.voice, fight)
    return page(template, visit, **context)


@router.get("")
async def whole(visit: AnyVisit) -> Response:
    return board(visit, "fight")


@router.get("/board")
async def part(visit: AnyVisit) -> Response:
    return board(visit)


@router.get("/odds")
async def odds(visit: GmVisit) -> Response:
    return page("odds", visit, view=visit.view, forecast=visit.table.forecaster.of(visit.game))


@router.get("/stream")
async def stream(visit: AnyVisit) -> Response:
    return visit.stream()


@router.get("/log")
async def log(visit: AnyVisit) -> Response:
    passages = list(logbook.passages(visit.game, visit.viewer, visit.language))
    return page("log", visit, title=visit.game.head.title, passages=passages[::-1])


@router.get("/log.md")
async def markdown(visit: AnyVisit) -> Response:
    return visit.log()


@router.get("/export")
async def export(visit: GmVisit) -> Response:
    return visit.exported()


@router.post("/do")
async def do(visit: AnyVisit, request: Request) -> Response:
    form = await request.form()
    visit.give(form.get("state"), forms.read(form))
    return board(visit)


@router.post("/die")
async def die(
    visit: AnyVisit, state: State, face: Annotated[str | None, Form()] = None
) -> Response:
    if face is not None and not ((face := face.strip()).isdecimal() and len(face) < 4):
        raise InputError(Message('"{text}" is not a number.', text=face[:60]))
    visit.at(state).answer(None if face is None else int(face), visit.viewer)
    return board(visit)


@router.post("/cancel")
async def cancel(visit: AnyVisit, state: State) -> Response:
    visit.at(state).cancel(visit.viewer)
    return board(visit)


@router.post("/undo")
async def undo(visit: GmVisit, state: State) -> Response:
    visit.at(state).undo()
    return board(visit)


@router.post("/redo")
async def redo(visit: GmVisit, state: State) -> Response:
    visit.at(state).redo()
    return board(visit)


@router.post("/play")
async def play(visit: GmVisit, state: State) -> Response:
    visit.at(state).play_turn()
    return board(visit)


@router.post("/settings")
async def settings(
    visit: AnyVisit,
    name: str | None = None,
    typed: bool | None = None,
    auto: bool | None = None,
) -> Response:
    own = {} if name is None or typed is None else {name: typed}
    visit.configure(None if own else typed, own, auto)
    return board(visit)
