"""The table as a JSON API, for bots and virtual tabletops."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Response
from pydantic import (
    BeforeValidator,
    Discriminator,
    Field,
    InstanceOf,
    Tag,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema

from szilank.characters.sheet import Sheet
from szilank.errors import InputError, Message
from szilank.fight import engine
from szilank.fight.commands import Attack, Command, Edit, Manoeuvre, Shoot
from szilank.fight.events import Event
from szilank.fight.turns import require_standing
from szilank.formats import encounter
from szilank.formats.characters import edits
from szilank.formats.overrides import Overrides
from szilank.formats.reading.coercion import CoercionError, Label
from szilank.odds.acts import blow_odds
from szilank.odds.results import Suggestion
from szilank.session import transfer
from szilank.session.campaign import history
from szilank.session.campaign.next_fight import next_fight
from szilank.session.jobs.forecast import Forecast
from szilank.session.live import corrections, visibility
from szilank.session.live.joining import on_side, read_files
from szilank.session.live.view import View, sheet_in, view_of
from szilank.session.seats import Seating, SeatView, seat_view
from szilank.storage import migrations
from szilank.storage.bin_store import Binned
from szilank.storage.campaigns import Role
from szilank.storage.fight_meta import Summary
from szilank.storage.packing import Packed
from szilank.web import downloads, streams
from szilank.web.api.bodies import LeanRoute, NextFight, RequestBody, SeatOf, SharedSeat, as_file
from szilank.web.request import AnyCaller, AnyRequest, Gm, GmRequest

router = APIRouter(prefix="/api", route_class=LeanRoute)
AnyCommand = Annotated[Command, Field(discriminator="command")]


@dataclass(frozen=True, slots=True)
class SuggestionSoFar:
    figures: Suggestion | None
    done: bool


def _completed(data: Any) -> Any:
    """A `join` or an `edit` may bring combatants as any release's `dump_fight` wrote them."""
    match data:
        case {"command": "join", "combatants": list(combatants)}:
            return data | {"combatants": [*map(migrations.upgraded_combatant, combatants)]}
        case {"command": "edit", "combatant": combatant}:
            return data | {"combatant": migrations.upgraded_combatant(combatant)}
    return data


class NewFight(RequestBody):
    """Give one of `example`, `encounter` (as in an encounter file) and `exported`."""

    example: str | None = None
    encounter: dict[str, Any] | None = None
    exported: dict[str, Any] | SkipJsonSchema[InstanceOf[Packed]] | None = None
    settings: dict[str, Any] = {}


class StateBody(RequestBody):
    """`state` is that of the view which the request was decided on."""

    state: str


class EditKeys(RequestBody):
    """`changes` takes an encounter file's keys, and `side`."""

    command: Literal["edit"]
    target: str
    changes: dict[str, Any]


def _kind(command: Any) -> str:
    return "keys" if isinstance(command, dict) and "changes" in command else "command"


class CommandBody(RequestBody):
    """`dice` are real dice, in the order that the rules ask for them.

    Only an edit by keys needs no `state`, and it may also be the whole body.
    """

    state: str | None = None
    command: Annotated[
        Annotated[AnyCommand, BeforeValidator(_completed), Tag("command")]
        | Annotated[EditKeys, Tag("keys")],
        Discriminator(_kind),
    ]
    dice: list[int] = []

    @model_validator(mode="before")
    @classmethod
    def _wrap(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        if data.get("command") == "edit":
            edit = {key: value for key, value in data.items() if key != "state"}
            data = {"state": data.get("state"), "command": edit}
        if data.get("state") is None and _kind(data.get("command")) != "keys":
            raise CoercionError(Message('"{key}" is missing.', key="state"))
        return data


class DieBody(StateBody):
    """Without a `face` the table rolls the die."""

    face: int | None = None


class RerollBody(StateBody):
    """`die` counts the dice of the latest step from 0. Without it, their first is meant."""

    name: str
    die: int | None = None


class Newcomers(StateBody):
    """`combatants` are written as in an encounter file. `npc` counts if the side is new.

    Without a `role`, they join the party if the side is the party's, or is the players' first.
    """

    side: str
    combatants: list[dict[str, Any]]
    npc: bool = True
    role: Role | None = None


class SettingsBody(RequestBody):
    """Whose dice are typed, and whether the game master's combatants play their own turns."""

    all_typed: bool | None = None
    typed: dict[str, bool] = {}
    auto: bool | None = None
    at_best: bool | None = None
    title: Label | None = None


@dataclass(frozen=True, slots=True)
class Legal:
    """The chances are there for a blow or a manoeuvre, if the game master asks."""

    command: AnyCommand
    hit: float | None = None
    fell: float | None = None


@dataclass(frozen=True, slots=True)
class Played:
    step: int
    command: AnyCommand
    dice: tuple[int, ...]
    events: tuple[Annotated[Event, Field(discriminator="event")], ...]


@router.get("/seat")
async def whose_seat(caller: AnyCaller) -> SeatView:
    """The fight and the characters that the token is for. The game master's has neither."""
    return await seat_view(caller.table, caller.seat)


@router.get("/fights")
async def list_fights(caller: Gm) -> list[Summary]:
    """The saved fights, the latest first. Game master only."""
    return caller.table.store.fights.summaries()


@router.post("/fights", status_code=201)
async def start_fight(caller: Gm, body: NewFight) -> View:
    """Start a fight, or import one. Game master only."""
    table = caller.table
    if [body.example, body.encounter, body.exported].count(None) != 2:
        raise InputError(Message("Give one of: {ids}.", ids=["example", "encounter", "exported"]))
    if body.exported is not None:
        live = await transfer.import_fight(table, body.exported)
    elif body.example is not None:
        source = encounter.example_source(body.example)
        live = table.open(encounter.read_encounter(source, Overrides(settings=body.settings)))
    else:
        changes = table.overrides(None, body.settings)
        live = table.open(encounter.read_encounter(as_file(body.encounter), changes))
    return view_of(live, None, caller.language)


@router.get("/fights/{fight}")
async def view_fight(request: AnyRequest) -> View:
    """The fight as this seat sees it."""
    return request.view


@router.delete("/fights/{fight}", status_code=204)
async def delete_fight(caller: Gm, fight: int) -> None:
    """It goes to the bin. A campaign's latest fight takes its wounds along. Game master only."""
    await history.delete_fight(caller.table, fight)


@router.get("/bin")
async def table_bin(caller: Gm) -> list[Binned]:
    """The campaigns and the quick fights that were deleted in the last 30 days."""
    return caller.table.store.bin.items(None)


@router.post("/bin/{item}/restore")
async def restore(caller: Gm, item: str) -> Binned:
    """Bring a campaign or a quick fight back from the bin."""
    return await history.restore(caller.table, None, item)


@router.get("/fights/{fight}/sheet")
async def sheet(request: AnyRequest, name: str) -> Sheet:
    """One combatant's figures with their modifiers."""
    request.require_own(name)
    return sheet_in(request.fight, name)


@router.get("/fights/{fight}/legal")
async def legal_commands(request: AnyRequest, name: str) -> list[Legal]:
    """What one combatant can do now."""
    request.require_own(name)
    fight, legal = request.fight, []
    for command in engine.legal_commands(fight, name):
        if request.gm and isinstance(command, Attack | Shoot | Manoeuvre):
            odds = blow_odds(fight, command)
            legal.append(Legal(command, float(odds.hit), float(odds.fell)))
        elif not visibility.objection(request.live, request.viewer, command):
            legal.append(Legal(command))
    return legal


@router.post("/fights/{fight}/commands")
async def give_command(request: AnyRequest, body: CommandBody) -> View:
    """Apply a command. If it needs a typed die, the view says so under `waiting`."""
    command = body.command
    if isinstance(command, EditKeys):
        request.require_gm()
        fight = request.fight
        built = edits.with_changes(fight.rules, fight[command.target], command.changes)
        command = Edit(command.target, built.combatant)
    state = request.view.state if body.state is None else body.state
    request.give(state, command, body.dice, strict=request.gm)
    return request.view


@router.post("/fights/{fight}/dice")
async def give_die(request: AnyRequest, body: DieBody) -> View:
    """Type the awaited die."""
    request.at(body.state).answer(body.face, request.viewer)
    return request.view


@router.post("/fights/{fight}/reroll")
async def reroll(request: AnyRequest, body: RerollBody) -> View:
    """Spend a Szilánk point to roll a die of the latest step again."""
    request.require_own(body.name)
    corrections.reroll(request.at(body.state), body.name, body.die, request.viewer)
    return request.view


@router.post("/fights/{fight}/cancel")
async def cancel(request: AnyRequest, body: StateBody) -> View:
    """Take back a command that waits for a die."""
    request.at(body.state).cancel(request.viewer)
    return request.view


@router.post("/fights/{fight}/take-back")
async def take_back_die(request: AnyRequest, body: StateBody) -> View:
    """Ask for the last typed die again, and keep every other. A player can correct their own."""
    corrections.correct(request.at(body.state), request.viewer)
    return request.view


@router.post("/fights/{fight}/play")
async def play_turn(request: GmRequest, body: StateBody) -> View:
    """The one whose turn it is acts by their standing orders. Game master only."""
    request.at(body.state).play_turn()
    return request.view


@router.post("/fights/{fight}/undo")
async def undo(request: GmRequest, body: StateBody) -> View:
    """Game master only."""
    request.at(body.state).undo()
    return request.view


@router.post("/fights/{fight}/redo")
async def redo(request: GmRequest, body: StateBody) -> View:
    """Game master only."""
    request.at(body.state).redo()
    return request.view


@router.post("/fights/{fight}/combatants")
async def add_combatants(request: GmRequest, body: Newcomers) -> View:
    """Game master only."""
    live, fight = request.at(body.state), request.fight
    ours, beside = live.meta.party_sides, [who for who in fight if who.side == body.side]
    npc = all(who.character.npc for who in beside) if beside else body.npc and body.side not in ours
    party = (
        body.role == "party"
        if body.role
        else body.side in ours or not (npc or beside or any(who.side in ours for who in fight))
    )
    newcomers, notices = read_files(fight.rules, [as_file(body.combatants)], npc=npc)
    live.join(on_side(newcomers, body.side), party)
    request.table.notices[live.id] = notices
    return request.view


@router.patch("/fights/{fight}/settings")
async def change_settings(request: AnyRequest, body: SettingsBody) -> View:
    """A player may only say whether their own dice are typed."""
    if body.title:
        request.require_gm()
        request.live.rename(body.title)
    request.configure(body.all_typed, body.typed, body.auto, body.at_best)
    return request.view


@router.get("/fights/{fight}/steps")
async def steps(request: GmRequest, after: int = 0) -> list[Played]:
    """Each step after the given one, with its dice and events. Game master only."""
    played = ((n, request.live.steps[n]) for n in sorted(request.live.in_force()))
    return [Played(n, s.command, s.faces, s.events) for n, s in played if s.command and n > after]


@router.get("/fights/{fight}/odds")
async def odds(request: GmRequest) -> Forecast | None:
    """The latest chances to win; ask again until they are `current`. Game master only."""
    return request.table.forecaster.of(request.live)


@router.get("/fights/{fight}/suggestion")
async def suggestion(request: GmRequest, name: str) -> SuggestionSoFar:
    """What one combatant had best do now. Ask again until it is `done`."""
    require_standing(request.fight[name])
    job = request.table.forecaster.suggestion(request.live, name)
    return SuggestionSoFar(job.figures, job.done)


@router.get("/fights/{fight}/seats")
async def seats(request: GmRequest) -> list[SeatView]:
    """The token of each player's character. Game master only."""
    return (await Seating.of_fight(request.table, request.live)).seats()


@router.post("/fights/{fight}/seats/renew")
async def renew_seat(request: GmRequest, body: SeatOf) -> SeatView:
    """Gives a seat a new token, and ends the old one. Game master only."""
    return (await Seating.of_fight(request.table, request.live)).renew(body.name)


@router.post("/fights/{fight}/seats/share")
async def share_seat(request: GmRequest, body: SharedSeat) -> SeatView:
    """Puts several characters on one seat, or parts them. Game master only."""
    return (await Seating.of_fight(request.table, request.live)).share(body.names)


@router.post("/fights/{fight}/next")
async def start_next_fight(request: GmRequest, body: NextFight | None = None) -> View:
    """Starts the next fight with this party, whose seats follow. Game master only."""
    body = body or NextFight()
    live = await next_fight(
        request.table, request.live, request.translator, body.pause, body.encounter
    )
    return view_of(live, None, request.language)


@router.get("/fights/{fight}/stream", response_class=Response)
async def stream(request: AnyRequest) -> Response:
    """Server-sent events: `state` for a new view, `odds`, and `moved` when the seat leaves."""
    return streams.of_fight(request)


@router.get("/fights/{fight}/log", response_class=Response)
async def log(request: AnyRequest) -> Response:
    """The whole log as Markdown."""
    return await downloads.log(request)


@router.get("/fights/{fight}/export", response_class=Response)
async def export(request: GmRequest) -> Response:
    """The fight with its rules and steps, as a file to import. Game master only."""
    return await downloads.fight(request, packed=False)
