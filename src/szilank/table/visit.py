"""Who is asking, in which language, and about which fight."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, get_args
from urllib.parse import quote

from fastapi import Depends, Request, Response
from fastapi.responses import StreamingResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from szilank.errors import Message
from szilank.fight.commands import Command
from szilank.fight.state import Fight
from szilank.names import Language
from szilank.table import logbook, sight
from szilank.table.game import Game
from szilank.table.refusals import Forbidden, Missing, Stale
from szilank.table.store import Seat
from szilank.table.table import Table, export
from szilank.table.view import View, state_of, view_of
from szilank.text.voice import Voice

HEARTBEAT = 20  # seconds
GIVE_WAY = 0.04  # seconds in which the page that was clicked has this computer to itself
_BEARER = HTTPBearer(auto_error=False, description="The token in a seat's link.")


def language_of(request: Request) -> Language:
    wishes = (
        request.query_params.get("lang"),
        request.cookies.get("szilank-lang"),
        request.app.state.language,
        request.headers.get("accept-language", "")[:2].lower(),
    )
    known: list[Language] = [each for wish in wishes for each in get_args(Language) if each == wish]
    return known[0] if known else "en"


@dataclass(frozen=True, slots=True)
class Guest:
    table: Table
    seat: Seat
    language: Language

    @property
    def viewer(self) -> str | None:
        """A player's character; nobody for the game master."""
        return self.seat.name

    @property
    def gm(self) -> bool:
        return self.seat.name is None

    @property
    def voice(self) -> Voice:
        return Voice(self.language)

    def require_gm(self) -> None:
        if not self.gm:
            raise Forbidden(Message("Only the game master can do this."))


@dataclass(frozen=True, slots=True)
class Visit(Guest):
    game: Game

    @property
    def voice(self) -> Voice:
        return Voice(self.language, self.game.fight.rules)

    @property
    def fight(self) -> Fight:
        return sight.seen_by(self.game, self.viewer)

    @property
    def view(self) -> View:
        return view_of(self.game, self.viewer, self.language)

    def at(self, state: object) -> Game:
        """The game, if it still is in the state that the request was meant for."""
        if not self.table.holds(self.game):
            raise Missing(Message("There is no such fight."))
        if str(state) != state_of(self.game, self.viewer):
            raise Stale(Message("The fight has moved on, so nothing was done. Look again."))
        return self.game

    def give(self, state: object, command: Command, faces: Sequence[int] = ()) -> None:
        game = self.at(state)
        if self.viewer is not None:
            sight.permit(game, self.viewer, command)
        game.command(command, faces, self.viewer)

    def require_own(self, name: str) -> None:
        if not self.gm and not (name == self.viewer and sight.is_player(self.game.fight, name)):
            raise Forbidden(Message("A player can act only for their own character."))

    def configure(self, all_typed: bool | None, typed: dict[str, bool], auto: bool | None) -> None:
        if all_typed is not None or auto is not None:
            self.require_gm()
        for name in typed:
            self.require_own(name)
        self.game.configure(all_typed, typed, auto)

    def seats(self) -> list[Seat]:
        self.require_gm()
        players = (who.name for who in self.game.fight if not who.character.npc)
        return [self.table.store.seat_for(self.game.id, name) for name in players]

    def _download(self, content: bytes, suffix: str, media_type: str) -> Response:
        name = quote(self.game.head.title or "szilank", safe="")
        headers = {"content-disposition": f"attachment; filename*=UTF-8''{name}.{suffix}"}
        return Response(content, headers=headers, media_type=media_type)

    def exported(self) -> Response:
        self.require_gm()
        return self._download(export(self.game), "json", "application/json")

    def log(self) -> Response:
        text = logbook.markdown(self.game, self.viewer, self.language)
        return self._download(text.encode(), "md", "text/markdown")

    def stream(self) -> StreamingResponse:
        return StreamingResponse(self._news(), media_type="text/event-stream")

    async def _news(self) -> AsyncIterator[str]:
        """Heartbeats keep their own time, so not even they betray an unseen step."""
        yield "retry: 1000\n\n"
        game, state, forecast, beat = self.game, None, None, time.monotonic() + HEARTBEAT
        while self.table.holds(game):
            changed = game.changed
            if (now := state_of(game, self.viewer)) != state:
                state = now
                yield f"event: state\ndata: {state}\n\n"
            latest = self.table.forecaster.of(game) if self.gm else None
            if latest and latest.current and latest is not forecast:
                forecast = latest
                yield f"event: odds\ndata: {state}\n\n"
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), beat - time.monotonic())
                await asyncio.sleep(GIVE_WAY)
            if time.monotonic() >= beat:
                beat = time.monotonic() + HEARTBEAT
                yield ": still here\n\n"


async def _guest(
    request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]
) -> Guest:
    table: Table = request.app.state.table
    token = request.path_params.get("token") or (bearer.credentials if bearer else "")
    return Guest(table, table.store.seat(token), language_of(request))


AnyGuest = Annotated[Guest, Depends(_guest)]


async def _host(guest: AnyGuest) -> Guest:
    guest.require_gm()
    return guest


async def _visit(guest: AnyGuest, fight: int) -> Visit:
    if not guest.gm and guest.seat.fight != fight:
        raise Forbidden(Message("This seat is at another fight."))
    return Visit(guest.table, guest.seat, guest.language, guest.table.game(fight))


AnyVisit = Annotated[Visit, Depends(_visit)]


async def _gm_visit(visit: AnyVisit) -> Visit:
    visit.require_gm()
    return visit


Gm = Annotated[Guest, Depends(_host)]
GmVisit = Annotated[Visit, Depends(_gm_visit)]
