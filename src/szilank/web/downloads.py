"""The files that the pages and the JSON API hand out."""

import asyncio
from urllib.parse import quote

from fastapi import Response
from fastapi.responses import StreamingResponse

from szilank.session import transfer
from szilank.session.campaign.next_fight import Pause
from szilank.session.live import fight_log
from szilank.storage import packing
from szilank.storage.integrity import check_combatant
from szilank.web.request import CampaignRequest, FightRequest


def _headers(name: str, suffix: str) -> dict[str, str]:
    file = f"{quote(name or 'szilank', safe='')}.{suffix}"
    return {"content-disposition": f"attachment; filename*=UTF-8''{file}"}


def download(name: str, suffix: str, content: bytes, media_type: str) -> Response:
    return Response(content, headers=_headers(name, suffix), media_type=media_type)


def _export(name: str, content: bytes, packed: bool) -> Response:
    if packed:
        return download(name, "json.gz", content, "application/gzip")
    return StreamingResponse(
        packing.pieces(content), 200, _headers(name, "json"), "application/json"
    )


async def fight(request: FightRequest, *, packed: bool) -> Response:
    return _export(request.live.meta.title, await transfer.export_fight(request.live), packed)


async def campaign(request: CampaignRequest, *, packed: bool) -> Response:
    """The campaign's page then says what could not be carried."""
    content, notices = await transfer.export_campaign(request.table, request.campaign)
    if notices:
        request.table.campaign_notices[request.campaign.id] = notices
        request.campaign.revision += 1
        request.table.announce()
    return _export(request.campaign.meta.name, content, packed)


async def log(request: FightRequest) -> Response:
    text = await asyncio.to_thread(
        fight_log.markdown, request.live, request.viewer, request.language
    )
    return download(request.live.meta.title, "md", text.encode(), "text/markdown")


def character(request: CampaignRequest, id_: str) -> Response:
    member = request.campaign.member(id_)
    check_combatant(request.campaign.rules, member.combatant)
    text = transfer.character_yaml(request.campaign, member)
    return download(member.name, "yaml", text.encode(), "application/yaml")


def encounter(request: CampaignRequest, id_: str, pause: Pause) -> Response:
    prepared, _ = request.campaign.encounter(id_), request.translator
    text = transfer.encounter_yaml(request.campaign, prepared, (_("Party"), _("Enemies")), pause)
    return download(prepared.title, "yaml", text.encode(), "application/yaml")
