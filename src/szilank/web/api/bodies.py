"""What the requests of several routes share."""

import asyncio
import json
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel, ConfigDict

from szilank.editions.effects import Count
from szilank.errors import InputError
from szilank.formats.reading.input_file import MAX_BYTES, InputFile
from szilank.session.campaign.next_fight import Pause
from szilank.storage import packing


class _LeanRequest(Request):
    async def json(self) -> Any:
        body = await self.body()
        if len(body) <= MAX_BYTES:
            return await super().json()
        try:
            return await asyncio.to_thread(lambda: packing.parsed(packing.inflated(body)))
        except InputError as error:
            raise json.JSONDecodeError(str(error), "", 0) from None


class LeanRoute(APIRoute):
    """A body may be a large export, which would take ten times its size if it were read whole."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_leanly(request: Request) -> Response:
            return await handle(_LeanRequest(request.scope, request.receive))

        return handle_leanly


class RequestBody(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


def as_file(data: object) -> InputFile:
    return InputFile("encounter.json", json.dumps(data).encode())


class RestBody(RequestBody):
    """`rest` is in hours."""

    rest: Count = 0
    in_bed: bool = False
    new_adventure: bool = False

    @property
    def pause(self) -> Pause:
        return Pause(self.rest, self.in_bed, self.new_adventure)


class NextFight(RestBody):
    """`rest` is in hours. `encounter` is the id of a prepared one, whose opponents then come."""

    encounter: str | None = None


class SeatOf(RequestBody):
    """The seat of the character who has this `name`."""

    name: str


class SharedSeat(RequestBody):
    """The seat of the first of `names` is to hold exactly these characters."""

    names: list[str]
