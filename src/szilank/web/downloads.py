"""The files that the pages and the JSON API hand out."""

import asyncio
from urllib.parse import quote

from fastapi import Response

from szilank.session import fight_log, transfer
from szilank.storage import exports
from szilank.storage.codec import Json
from szilank.storage.integrity import check_combatant
from szilank.web.request import CampaignRequest, FightRequest


def _download(name: str, suffix: str, content: bytes, media_type: str) -> Response:
    file = f"{quote(name or 'szilank', safe='')}.{suffix}"
    headers = {"content-disposition": f"attachment; filename*=UTF-8''{file}"}
    return Response(content, headers=headers, media_type=media_type)


async def _export(name: str, data: Json, packed: bool) -> Response:
    if packed:
        return _download(
            name, "json.gz", await asyncio.to_thread(exports.packed, data), "application/gzip"
        )
    return _download(
        name, "json", await asyncio.to_thread(exports.as_json, data), "application/json"
    )


async def fight(request: FightRequest, *, packed: bool) -> Response:
    return await _export(request.live.meta.title, await transfer.export_fight(request.live), packed)


async def campaign(request: CampaignRequest, *, packed: bool) -> Response:
    data = await transfer.export_campaign(request.table, request.campaign)
    return await _export(request.campaign.meta.name, data, packed)


async def log(request: FightRequest) -> Response:
    text = await asyncio.to_thread(
        fight_log.markdown, request.live, request.viewer, request.language
    )
    return _download(request.live.meta.title, "md", text.encode(), "text/markdown")


def character(request: CampaignRequest, id_: str) -> Response:
    member = request.campaign.member(id_)
    check_combatant(request.campaign.rules, member.combatant)
    text = transfer.character_yaml(request.campaign, member)
    return _download(member.name, "yaml", text.encode(), "application/yaml")


def encounter(request: CampaignRequest, id_: str) -> Response:
    prepared, _ = request.campaign.encounter(id_), request.translator
    text = transfer.encounter_yaml(request.campaign, prepared, (_("Party"), _("Enemies")))
    return _download(prepared.title, "yaml", text.encode(), "application/yaml")
