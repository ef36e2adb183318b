"""Server-sent events. They carry a token of the state, and the page fetches what has changed."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress

from fastapi.responses import StreamingResponse

from szilank.session.live.view import state_of
from szilank.session.seats import fight_of
from szilank.web.request import Caller, FightRequest

HEARTBEAT = 7  # seconds; a page that misses two takes the connection for lost
GIVE_WAY = 0.12  # seconds in which the page that was clicked has this computer to itself
News = Callable[[], Awaitable[dict[str, object]]]


async def _events(
    caller: Caller, fight: int | None, changed: Callable[[], asyncio.Event], news: News
) -> AsyncIterator[str]:
    """Heartbeats keep their own time, so not even they betray an unseen step."""
    yield "retry: 1000\n\n"
    table, told, beat = caller.table, dict[str, object](), time.monotonic() + HEARTBEAT
    while not table.closing:
        waiting, seat = changed(), table.store.seats.find(caller.seat.token)
        gone = fight is not None and not table.store.fights.exists(fight)
        if (
            gone
            or seat is None
            or not (seat.gm or (seat == caller.seat and fight_of(table, seat) == fight))
        ):
            yield "event: moved\ndata: \n\n"
            return
        latest = await news()
        for event, value in latest.items():
            if value is not None and value != told.get(event):
                told[event] = value
                yield f"event: {event}\ndata: {latest['state']}\n\n"
        with suppress(TimeoutError):
            await asyncio.wait_for(waiting.wait(), beat - time.monotonic())
            await asyncio.sleep(GIVE_WAY)
        if time.monotonic() >= beat:
            beat = time.monotonic() + HEARTBEAT
            yield f"event: beat\ndata: {(await news())['state']}\n\n"


def of_fight(request: FightRequest) -> StreamingResponse:
    live = request.live

    async def news() -> dict[str, object]:
        forecast = request.table.forecaster.of(live) if request.gm else None
        state = state_of(live, request.viewer)
        return {
            "state": state,
            "odds": (state, forecast) if forecast and forecast.current else None,
            "outlived": (request.gm and request.table.is_outlived(live)) or None,
        }

    events = _events(request, live.id, lambda: live.changed, news)
    return StreamingResponse(events, media_type="text/event-stream")


def between_fights(caller: Caller, state: Callable[[], Awaitable[str]]) -> StreamingResponse:
    async def news() -> dict[str, object]:
        return {"state": await state()}

    events = _events(caller, None, lambda: caller.table.changed, news)
    return StreamingResponse(events, media_type="text/event-stream")
