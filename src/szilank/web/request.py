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
from szilank.session import fight_log, visibility
from szilank.session.live_fight import LiveFight
from szilank.session.refusals import Forbidden, Missing, NoSeat, Stale
from szilank.session.table import Table
from szilank.session.view import View, state_of, view_of
from szilank.storage import exports
from szilank.storage.store import Seat
from szilank.text.translator import Translator

HEARTBEAT = 20  # seconds
GIVE_WAY = 0.04  # seconds in which the page that was clicked has this computer to itself
_BEARER = HTTPBearer(auto_error=False, description="The token in a seat's link.")


def language_of(http: Request) -> Language:
    wishes = (
        http.query_params.get("lang"),
        http.cookies.get("szilank-lang"),
        http.app.state.language,
        http.headers.get("accept-language", "")[:2].lower(),
    )
    known: list[Language] = [each for wish in wishes for each in get_args(Language) if each == wish]
    return known[0] if known else "en"


@dataclass(frozen=True, slots=True)
class Caller:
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
    def translator(self) -> Translator:
        return Translator(self.language)

    def require_gm(self) -> None:
        if not self.gm:
            raise Forbidden(Message("Only the game master can do this."))


@dataclass(frozen=True, slots=True)
class FightRequest(Caller):
    live: LiveFight

    @property
    def translator(self) -> Translator:
        return Translator(self.language, self.live.fight.rules)

    @property
    def fight(self) -> Fight:
        return visibility.seen_by(self.live, self.viewer)

    @property
    def view(self) -> View:
        return view_of(self.live, self.viewer, self.language)

    def at(self, state: object) -> LiveFight:
        """The game, if it still is in the state that the request was meant for."""
        if not self.table.holds(self.live):
            raise Missing(Message("There is no such fight."))
        if str(state) != state_of(self.live, self.viewer):
            raise Stale(Message("The fight has moved on, so nothing was done. Look again."))
        return self.live

    def give(self, state: object, command: Command, faces: Sequence[int] = ()) -> None:
        live = self.at(state)
        if self.viewer is not None:
            visibility.permit(live, self.viewer, command)
        live.command(command, faces, self.viewer)

    def require_own(self, name: str) -> None:
        if not self.gm and not (
            name == self.viewer and visibility.is_player(self.live.fight, name)
        ):
            raise Forbidden(Message("A player can act only for their own character."))

    def configure(self, all_typed: bool | None, typed: dict[str, bool], auto: bool | None) -> None:
        if all_typed is not None or auto is not None:
            self.require_gm()
        for name in typed:
            self.require_own(name)
        self.live.configure(all_typed, typed, auto)

    def seats(self) -> list[Seat]:
        self.require_gm()
        players = (who.name for who in self.live.fight if not who.character.npc)
        return [self.table.store.seat_for(self.live.id, name) for name in players]

    def _download(self, content: bytes, suffix: str, media_type: str) -> Response:
        name = quote(self.live.meta.title or "szilank", safe="")
        headers = {"content-disposition": f"attachment; filename*=UTF-8''{name}.{suffix}"}
        return Response(content, headers=headers, media_type=media_type)

    async def exported(self, *, packed: bool) -> Response:
        self.require_gm()
        data = await asyncio.to_thread(exports.dump_export, self.live.meta, list(self.live.steps))
        content = await asyncio.to_thread(exports.packed if packed else exports.as_json, data)
        if packed:
            return self._download(content, "json.gz", "application/gzip")
        return self._download(content, "json", "application/json")

    async def log(self) -> Response:
        text = await asyncio.to_thread(fight_log.markdown, self.live, self.viewer, self.language)
        return self._download(text.encode(), "md", "text/markdown")

    def stream(self) -> StreamingResponse:
        return StreamingResponse(self._changes(), media_type="text/event-stream")

    async def _changes(self) -> AsyncIterator[str]:
        """Heartbeats keep their own time, so not even they betray an unseen step."""
        yield "retry: 1000\n\n"
        live, state, forecast, beat = self.live, None, None, time.monotonic() + HEARTBEAT
        while self.table.holds(live):
            changed = live.changed
            if (now := state_of(live, self.viewer)) != state:
                state = now
                yield f"event: state\ndata: {state}\n\n"
            latest = self.table.forecaster.of(live) if self.gm else None
            if latest and latest.current and latest is not forecast:
                forecast = latest
                yield f"event: odds\ndata: {state}\n\n"
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), beat - time.monotonic())
                await asyncio.sleep(GIVE_WAY)
            if time.monotonic() >= beat:
                beat = time.monotonic() + HEARTBEAT
                yield ": still here\n\n"


async def _caller(
    http: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]
) -> Caller:
    table: Table = http.app.state.table
    token = http.path_params.get("token") or (bearer.credentials if bearer else "")
    if (seat := table.store.seat(token)) is None:
        raise NoSeat(Message("This link is not a seat at the table. Ask the game master."))
    return Caller(table, seat, language_of(http))


AnyCaller = Annotated[Caller, Depends(_caller)]


async def _game_master(caller: AnyCaller) -> Caller:
    caller.require_gm()
    return caller


async def _fight_request(caller: AnyCaller, fight: int) -> FightRequest:
    if not caller.gm and caller.seat.fight != fight:
        raise Forbidden(Message("This seat is at another fight."))
    return FightRequest(caller.table, caller.seat, caller.language, await caller.table.live(fight))


AnyRequest = Annotated[FightRequest, Depends(_fight_request)]


async def _gm_request(request: AnyRequest) -> FightRequest:
    request.require_gm()
    return request


Gm = Annotated[Caller, Depends(_game_master)]
GmRequest = Annotated[FightRequest, Depends(_gm_request)]
