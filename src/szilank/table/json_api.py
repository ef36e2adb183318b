"""The table as a JSON API, for bots and virtual tabletops."""

import json
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import BaseModel, ConfigDict, Field

from szilank.characters.sheet import Sheet
from szilank.errors import InputError, Message
from szilank.fight import engine
from szilank.fight.commands import Attack, Command, Shoot
from szilank.fight.events import Event
from szilank.formats import encounter
from szilank.formats.changes import Changes
from szilank.formats.source import Source
from szilank.odds.blow import blow_odds
from szilank.table import sight
from szilank.table.forecast import Forecast
from szilank.table.store import Seat, Summary
from szilank.table.table import join, on_side
from szilank.table.view import View, sheet_in, view_of
from szilank.table.visit import AnyGuest, AnyVisit, Gm, GmVisit

router = APIRouter(prefix="/api")
AnyCommand = Annotated[Command, Field(discriminator="command")]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class NewFight(Body):
    """Give one of `example`, `encounter` (as in an encounter file) and `exported`."""

    example: str | None = None
    encounter: dict[str, Any] | None = None
    exported: dict[str, Any] | None = None
    settings: dict[str, Any] = {}


class At(Body):
    """`state` is that of the view which the request was decided on."""

    state: str


class Order(At):
    """`dice` are real dice, in the order that the rules ask for them."""

    command: AnyCommand
    dice: list[int] = []


class Answer(At):
    """Without a `face` the table rolls the die."""

    face: int | None = None


class Newcomers(At):
    """`combatants` are written as in an encounter file. `npc` counts if the side is new."""

    side: str
    combatants: list[dict[str, Any]]
    npc: bool = True


class Settings(Body):
    """Whose dice are typed, and whether the game master's combatants play their own turns."""

    all_typed: bool | None = None
    typed: dict[str, bool] = {}
    auto: bool | None = None


@dataclass(frozen=True, slots=True)
class Legal:
    """The chances are there for a blow, if the game master asks."""

    command: AnyCommand
    hit: float | None = None
    fell: float | None = None


@dataclass(frozen=True, slots=True)
class Played:
    step: int
    command: AnyCommand
    dice: tuple[int, ...]
    events: tuple[Annotated[Event, Field(discriminator="event")], ...]


def _upload(data: object) -> Source:
    return Source("encounter.json", json.dumps(data).encode())


@router.get("/seat")
async def whose_seat(guest: AnyGuest) -> Seat:
    """The fight and the character that the token is for. The game master's has neither."""
    return guest.seat


@router.get("/fights")
async def list_fights(guest: Gm) -> list[Summary]:
    """The saved fights, the latest first. Game master only."""
    return guest.table.store.fights()


@router.post("/fights", status_code=201)
async def start_fight(guest: Gm, body: NewFight) -> View:
    """Start a fight, or import one. Game master only."""
    table = guest.table
    if [body.example, body.encounter, body.exported].count(None) != 2:
        raise InputError(Message("Give one of: {ids}.", ids=["example", "encounter", "exported"]))
    if body.exported is not None:
        game = table.restore(body.exported)
    elif body.example is not None:
        source = encounter.example_source(body.example)
        game = table.open(encounter.read_encounter(source, Changes(settings=body.settings)))
    else:
        changes = table.changes(None, body.settings)
        game = table.open(encounter.read_encounter(_upload(body.encounter), changes))
    return view_of(game, None, guest.language)


@router.get("/fights/{fight}")
async def view_fight(visit: AnyVisit) -> View:
    """The fight as this seat sees it."""
    return visit.view


@router.delete("/fights/{fight}", status_code=204)
async def delete_fight(visit: GmVisit) -> None:
    """Game master only."""
    visit.table.delete(visit.game)


@router.get("/fights/{fight}/sheet")
async def sheet(visit: AnyVisit, name: str) -> Sheet:
    """One combatant's figures with their modifiers."""
    visit.require_own(name)
    return sheet_in(visit.fight, name)


@router.get("/fights/{fight}/legal")
async def legal_commands(visit: AnyVisit, name: str) -> list[Legal]:
    """What one combatant can do now."""
    visit.require_own(name)
    fight, legal = visit.fight, []
    for command in engine.legal_commands(fight, name):
        if visit.gm and isinstance(command, Attack | Shoot):
            odds = blow_odds(fight, command)
            legal.append(Legal(command, float(odds.hit), float(odds.fell)))
        elif not sight.objection(visit.game, visit.viewer, command):
            legal.append(Legal(command))
    return legal


@router.post("/fights/{fight}/commands")
async def give_command(visit: AnyVisit, body: Order) -> View:
    """Apply a command. If it needs a typed die, the view says so under `waiting`."""
    visit.give(body.state, body.command, body.dice)
    return visit.view


@router.post("/fights/{fight}/dice")
async def give_die(visit: AnyVisit, body: Answer) -> View:
    """Type the awaited die."""
    visit.at(body.state).answer(body.face, visit.viewer)
    return visit.view


@router.post("/fights/{fight}/cancel")
async def cancel(visit: AnyVisit, body: At) -> View:
    """Take back a command that waits for a die."""
    visit.at(body.state).cancel(visit.viewer)
    return visit.view


@router.post("/fights/{fight}/play")
async def play_turn(visit: GmVisit, body: At) -> View:
    """The one whose turn it is acts by their standing orders. Game master only."""
    visit.at(body.state).play_turn()
    return visit.view


@router.post("/fights/{fight}/undo")
async def undo(visit: GmVisit, body: At) -> View:
    """Game master only."""
    visit.at(body.state).undo()
    return visit.view


@router.post("/fights/{fight}/redo")
async def redo(visit: GmVisit, body: At) -> View:
    """Game master only."""
    visit.at(body.state).redo()
    return visit.view


@router.post("/fights/{fight}/combatants")
async def add_combatants(visit: GmVisit, body: Newcomers) -> View:
    """Game master only."""
    game = visit.at(body.state)
    read = visit.table.recruits(game, _upload(body.combatants))
    join(game, on_side(game.fight, read, body.side, body.npc))
    return visit.view


@router.patch("/fights/{fight}/settings")
async def change_settings(visit: AnyVisit, body: Settings) -> View:
    """A player may only say whether their own dice are typed."""
    visit.configure(body.all_typed, body.typed, body.auto)
    return visit.view


@router.get("/fights/{fight}/steps")
async def steps(visit: GmVisit, after: int = 0) -> list[Played]:
    """Each step after the given one, with its dice and events. Game master only."""
    played = enumerate(visit.game.steps[: visit.game.head.position + 1])
    return [Played(n, s.command, s.faces, s.events) for n, s in played if s.command and n > after]


@router.get("/fights/{fight}/odds")
async def odds(visit: GmVisit) -> Forecast | None:
    """The latest chances to win; ask again until they are `current`. Game master only."""
    return visit.table.forecaster.of(visit.game)


@router.get("/fights/{fight}/seats")
async def seats(visit: GmVisit) -> list[Seat]:
    """Each player's token. Game master only."""
    return visit.seats()


@router.get("/fights/{fight}/stream", response_class=Response)
async def stream(visit: AnyVisit) -> Response:
    """Server-sent events: `state` when this seat's view changes, `odds` for the game master."""
    return visit.stream()


@router.get("/fights/{fight}/log", response_class=Response)
async def log(visit: AnyVisit) -> Response:
    """The whole log as Markdown."""
    return visit.log()


@router.get("/fights/{fight}/export", response_class=Response)
async def export(visit: GmVisit) -> Response:
    """The fight with its rules and steps, as a file to import. Game master only."""
    return visit.exported()
