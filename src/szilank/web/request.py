"""Who is asking, in which language, and about which fight or campaign."""

from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, get_args
from urllib.parse import urlsplit

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from szilank.errors import DamagedError, Message
from szilank.fight.commands import Command, Declare, Ruling
from szilank.fight.state import Fight
from szilank.names import Language
from szilank.session.campaign.campaign import Campaign
from szilank.session.live import visibility
from szilank.session.live.fight import LiveFight
from szilank.session.live.view import View, state_of, view_of
from szilank.session.live.viewer import Viewer, viewer_of
from szilank.session.refusals import Elsewhere, Forbidden, Missing, NoSeat, Stale
from szilank.session.seats import fight_of
from szilank.session.table import Table
from szilank.storage.seat_store import Seat
from szilank.text.translator import Translator
from szilank.web.hosting import Hosting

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
    hosting: Hosting

    @property
    def gm(self) -> bool:
        return self.seat.gm

    @property
    def translator(self) -> Translator:
        return Translator(self.language)

    def require_gm(self) -> None:
        if not self.gm:
            raise Forbidden(Message("Only the game master can do this."))


@dataclass(frozen=True, slots=True)
class FightRequest(Caller):
    live: LiveFight
    campaign: Campaign | None = None

    @property
    def viewer(self) -> Viewer:
        return viewer_of(self.seat, self.live.fight)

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

    def _still_holds(self, state: object, command: Command) -> bool:
        """A declaration or a ruling hangs on one combatant alone, so others may move meanwhile."""
        then, now = self.live.shown.get(str(state)), self.live.fight
        if then is None or (then.round, then.phase) != (now.round, now.phase):
            return False
        if isinstance(command, Declare) and now.phase == "declare":
            return then.combatants.get(command.actor) is now.combatants.get(command.actor)
        if isinstance(command, Ruling):
            return then.combatants.get(command.target) is now.combatants.get(command.target)
        return False

    def give(
        self, state: object, command: Command, faces: Sequence[int] = (), *, strict: bool = False
    ) -> None:
        """With `strict`, nothing at all may have happened since `state`."""
        if not strict and self._still_holds(state, command):
            state = state_of(self.live, self.viewer)
        live = self.at(state)
        if self.viewer is not None:
            visibility.permit(live, self.viewer, command)
        live.command(command, faces, self.viewer)

    def require_own(self, name: str) -> None:
        if (viewer := self.viewer) and name not in viewer.names:
            raise Forbidden(Message("A player can act only for their own character."))

    def configure(
        self,
        all_typed: bool | None,
        typed: dict[str, bool],
        auto: bool | None,
        at_best: bool | None,
    ) -> None:
        if (all_typed, auto, at_best) != (None, None, None):
            self.require_gm()
        for name in typed:
            self.require_own(name)
        if at_best is not None:
            self.live.set_at_best(at_best)
            self.table.forecaster.find_best_orders(self.live)
        self.live.configure(all_typed, typed, auto)


@dataclass(frozen=True, slots=True)
class CampaignRequest(Caller):
    campaign: Campaign
    everything: bool = False  # whether the page shows its long lists whole

    @property
    def translator(self) -> Translator:
        return Translator(self.language, self.campaign.rules)


async def _caller(
    http: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]
) -> Caller:
    table: Table = http.app.state.table
    token = http.path_params.get("token") or (bearer.credentials if bearer else "")
    if (seat := table.store.seats.find(token)) is None:
        raise NoSeat(Message("This link is not a seat at the table. Ask the game master."))
    return Caller(table, seat, language_of(http), http.app.state.hosting)


AnyCaller = Annotated[Caller, Depends(_caller)]


async def _game_master(caller: AnyCaller) -> Caller:
    caller.require_gm()
    return caller


async def _fight_request(caller: AnyCaller, fight: int) -> FightRequest:
    if not caller.gm and fight_of(caller.table, caller.seat) != fight:
        raise Elsewhere(Message("This seat is at another fight."))
    live = await caller.table.live(fight)
    campaign = None
    with suppress(DamagedError):  # the fight is whole without it
        campaign = await caller.table.campaign(live.campaign) if live.campaign else None
    caller.table.forecaster.find_best_orders(live)
    return FightRequest(caller.table, caller.seat, caller.language, caller.hosting, live, campaign)


AnyRequest = Annotated[FightRequest, Depends(_fight_request)]


async def _gm_request(request: AnyRequest) -> FightRequest:
    request.require_gm()
    return request


Gm = Annotated[Caller, Depends(_game_master)]
GmRequest = Annotated[FightRequest, Depends(_gm_request)]


async def _campaign_request(
    caller: Gm, campaign: int, http: Request
) -> AsyncIterator[CampaignRequest]:
    table, address = caller.table, http.headers.get("hx-current-url") or str(http.url)
    opened = await table.campaign(campaign)
    yield CampaignRequest(
        table,
        caller.seat,
        caller.language,
        caller.hosting,
        opened,
        "all" in urlsplit(address).query,
    )
    if http.method != "GET":
        table.announce()  # a phone between fights shows its character


InCampaign = Annotated[CampaignRequest, Depends(_campaign_request)]
