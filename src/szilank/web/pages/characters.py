"""A campaign's character: their sheet for printing, and levelling them up."""

from dataclasses import replace

from fastapi import APIRouter, Response

from szilank.building import costs
from szilank.building.purchases import Kind, Purchase, open_purchases
from szilank.characters.sheet import sheet
from szilank.editions.vocabulary import MOST_LEVEL
from szilank.errors import InputError, Message
from szilank.fight.state import Combatant, Fight
from szilank.odds.runs.bout import Bout
from szilank.session.campaign import editing, history
from szilank.session.campaign.view import card_of
from szilank.session.refusals import Stale
from szilank.storage.integrity import check_combatant
from szilank.text import worth as words
from szilank.text.breakdowns import sheet_rows
from szilank.web.rendering import page
from szilank.web.request import CampaignRequest, InCampaign

router = APIRouter(
    prefix="/t/{token}/campaigns/{campaign}/characters/{character}", include_in_schema=False
)


def _who(request: CampaignRequest, id_: str) -> Combatant:
    check_combatant(request.campaign.rules, who := request.campaign.member(id_).combatant)
    return who


def _spending(request: CampaignRequest, who: Combatant) -> dict[str, object]:
    rules, own = request.campaign.rules, who.character
    return {
        "who": who,
        "kp": costs.kp_of(rules, own),
        "points": costs.attribute_points_of(rules, own),
    }


@router.get("/sheet")
async def printed(request: InCampaign, character: str) -> Response:
    who, rules = _who(request, character), request.campaign.rules
    context = {
        "rules": rules,
        "card": card_of(rules, who),
        "feats": costs.feat_ranks(who.character),
    }
    figures = sheet_rows(request.translator, sheet(rules, who))
    return page("campaign/sheet", request, figures=figures, **context, **_spending(request, who))


def _affordable(request: CampaignRequest, who: Combatant) -> dict[tuple[str, str], Purchase]:
    if (kp := costs.kp_of(rules := request.campaign.rules, who.character)) is None:
        raise InputError(Message("{name} is a stat block, which has no KP.", name=who.name))
    open_ = open_purchases(rules, who.character)
    return {(each.kind, each.id): each for each in open_ if kp.spent + each.price <= kp.budget}


@router.get("/level-up")
async def level_up(request: InCampaign, character: str) -> Response:
    who = _who(request, character)
    return page("campaign/level_up", request, most=MOST_LEVEL, **_spending(request, who))


@router.get("/purchases")
async def purchases(request: InCampaign, character: str) -> Response:
    """All of them at once, and the best first when that is known. Until then no row moves."""
    who, rules = _who(request, character), request.campaign.rules
    affordable, alone = (
        _affordable(request, who),
        Bout(Fight(rules=rules, combatants={who.name: who})),
    )
    job = request.table.forecaster.work_on(
        ("buys", who.id), (rules, who.character), "best_buys", alone
    )
    known = {(row.kind, row.id): row for row in job.figures or job.earlier or ()}
    ranked = (job.figures if job.done else job.earlier) or ()
    order = dict.fromkeys([*((row.kind, row.id) for row in ranked), *affordable])
    rows = [(affordable[key], known.get(key)) for key in order if key in affordable]
    return page(
        "campaign/purchases", request, who=who, rows=rows, job=job, rules=rules, words=words
    )


@router.post("/level-up")
async def go_up(request: InCampaign, character: str, level: int) -> Response:
    who = _who(request, character)
    if level != (who.character.level or 1) + 1 or level > MOST_LEVEL:
        raise Stale(history.MOVED_ON)
    editing.edit(
        request.campaign, character, replace(who, character=replace(who.character, level=level))
    )
    return await level_up(request, character)


@router.post("/buy")
async def buy(request: InCampaign, character: str, kind: Kind, id: str) -> Response:
    who = _who(request, character)
    if (purchase := _affordable(request, who).get((kind, id))) is None:
        raise InputError(Message("They cannot buy this now."))
    editing.edit(request.campaign, character, replace(who, character=purchase.character))
    return page("campaign/spending", request, **_spending(request, _who(request, character)))
