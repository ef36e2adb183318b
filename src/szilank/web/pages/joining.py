"""Adding combatants to a fight: from a stat block, a file, a share link or the library."""

import json
from dataclasses import replace
from typing import Any

from fastapi import APIRouter, Request, Response
from starlette.datastructures import FormData

from szilank.editions.ruleset import Ruleset
from szilank.errors import InputError, Message
from szilank.fight.state import Combatant, Fight
from szilank.formats import coercion
from szilank.formats.input_file import Document, InputFile
from szilank.formats.spec import ArmourSpec, CombatantSpec
from szilank.names import fold
from szilank.session.table import copies, is_gm_side, join, on_side
from szilank.text.translator import Translator
from szilank.web.pages.board import board
from szilank.web.pages.lobby import pasted, uploads
from szilank.web.rendering import page
from szilank.web.request import FightRequest, GmRequest

router = APIRouter(prefix="/t/{token}/fights/{fight}", include_in_schema=False)
_FIGURES = (
    "name",
    "count",
    "initiative",
    "attack",
    "defence",
    "damage",
    "attacks",
    "hp",
    "aim",
    "weapon",
)


def _sides(_: Translator, fight: Fight) -> dict[str, bool]:
    """The sides to choose from, and whether each is the game master's."""
    sides = {side: is_gm_side(fight, side) for side in fight.sides}
    for name, npc in ((_("Party"), False), (_("Enemies"), True)):
        if npc not in sides.values():
            sides.setdefault(name, npc)
    return sides


@router.get("/add")
async def dialog(request: GmRequest) -> Response:
    _, fight = request.translator, request.fight
    sides, rules = _sides(_, fight), fight.rules
    weapons = {id_: _.say(weapon.name) for id_, weapon in rules.weapons.items()}
    party = any(not who.character.npc for who in fight)
    return page(
        "dialogs/add",
        request,
        sides=sides,
        side=max(sides, key=lambda side: sides[side] == party),
        weapons=sorted(weapons.items(), key=lambda weapon: fold(weapon[1])),
        armour=[_.label(kind) for kind in dict.fromkeys(rules.armour.types.values())],
        library=[each for each in request.table.store.library() if each.edition == rules.edition],
    )


def _stat_block(rules: Ruleset, form: FormData) -> InputFile:
    given = {key: text for key, value in form.items() if (text := str(value).strip())}
    data: dict[str, Any] = {key: given[key] for key in _FIGURES if key in given}
    data["attributes"] = {"toughness": given.get("toughness", 0)}
    data["skills"] = {rules.roles.pain_tolerance: given.get("pain_tolerance", 0)}
    if "style" in given:
        weapon = rules.weapons.get(given.get("weapon", ""))
        data["skills"][weapon.style if weapon else rules.roles.default_style] = given["style"]
    if "armour" in given:
        try:
            data["armour"] = ArmourSpec.expand(given["armour"]) | {
                "coverage": given.get("coverage")
            }
        except coercion.CoercionError as error:
            raise InputError(error.message) from None
    return InputFile("", json.dumps(data).encode())


def _from_library(request: FightRequest, form: FormData) -> list[Combatant]:
    data, edition = {"count": form.get("count") or 1}, request.fight.rules.edition
    count = coercion.read(CombatantSpec, data, Document("", data)).count
    ids = (int(id_) for id_ in map(str, form.getlist("character")) if id_.isdecimal())
    found = filter(None, (request.table.store.shelved(id_, edition) for id_ in ids))
    return [who for each in found for who in copies(each, count)]


@router.post("/add/{how}")
async def add(request: GmRequest, how: str, http: Request) -> Response:
    form = await http.form()
    sources = [*await uploads(form, "file"), *pasted(form)]
    live, side = request.at(form.get("state")), str(form.get("new_side") or form.get("side", ""))
    fight, npc = live.fight, _sides(request.translator, live.fight).get(side, True)
    newcomers = []
    if how == "library":
        newcomers = on_side(fight, _from_library(request, form), side, npc)
    elif how == "block":
        try:
            newcomers = on_side(
                fight, request.table.recruits(live, _stat_block(fight.rules, form)), side, npc
            )
        except InputError as error:
            raise InputError(*(replace(fault, line=None) for fault in error.faults)) from None
    elif not sources:
        raise InputError(Message("Choose a file, or paste a link."))
    for source in sources:
        read = request.table.recruits(live, source)
        newcomers += read if len(read.sides) > 1 else on_side(fight, read, side, npc)
    join(live, newcomers, "hidden" in form)
    return board(request)
