"""Adding combatants to a fight: from a stat block, a file, a share link or the library."""

import json
from dataclasses import replace
from typing import Any

from fastapi import APIRouter, Request, Response
from starlette.datastructures import FormData

from szilank.editions.catalogue import Weapon
from szilank.editions.ruleset import Ruleset
from szilank.errors import InputError, Message
from szilank.fight.state import Combatant, Fight
from szilank.formats import typed
from szilank.formats.source import Document, Source
from szilank.formats.spec import ArmourSpec, CombatantSpec
from szilank.names import Name, fold
from szilank.table.board import board
from szilank.table.lobby import pasted, uploads
from szilank.table.rendering import page
from szilank.table.table import copies, is_gm_side, join, on_side
from szilank.table.visit import GmVisit, Visit
from szilank.text.voice import Voice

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


def _sides(_: Voice, fight: Fight) -> dict[str, bool]:
    """The sides to choose from, and whether each is the game master's."""
    sides = {side: is_gm_side(fight, side) for side in fight.sides}
    for name, npc in ((_("Party"), False), (_("Enemies"), True)):
        if npc not in sides.values():
            sides.setdefault(name, npc)
    return sides


@router.get("/add")
async def dialog(visit: GmVisit) -> Response:
    _, fight = visit.voice, visit.fight
    sides, rules = _sides(_, fight), fight.rules
    weapons = {id_: _.say(weapon.name) for id_, weapon in rules.weapons.items()}
    party = any(not who.character.npc for who in fight)
    return page(
        "dialogs/add",
        visit,
        sides=sides,
        side=max(sides, key=lambda side: sides[side] == party),
        weapons=sorted(weapons.items(), key=lambda weapon: fold(weapon[1])),
        armour=[_.label(kind) for kind in dict.fromkeys(rules.armour.types.values())],
        library=[each for each in visit.table.store.library() if each.edition == rules.edition],
    )


def _stat_block(rules: Ruleset, form: FormData) -> Source:
    given = {key: text for key, value in form.items() if (text := str(value).strip())}
    data: dict[str, Any] = {key: given[key] for key in _FIGURES if key in given}
    data["attributes"] = {"toughness": given.get("toughness", 0)}
    data["skills"] = {"pain_tolerance": given.get("pain_tolerance", 0)}
    if "style" in given:
        weapon = rules.weapons.get(given.get("weapon", "")) or Weapon(name=Name("", ""))
        data["skills"][weapon.style] = given["style"]
    if "armour" in given:
        try:
            data["armour"] = ArmourSpec.expand(given["armour"]) | {
                "coverage": given.get("coverage")
            }
        except typed.Misread as error:
            raise InputError(error.message) from None
    return Source("", json.dumps(data).encode())


def _from_library(visit: Visit, form: FormData) -> list[Combatant]:
    data, edition = {"count": form.get("count") or 1}, visit.fight.rules.edition
    count = typed.read(CombatantSpec, data, Document("", data)).count
    ids = (int(id_) for id_ in map(str, form.getlist("character")) if id_.isdecimal())
    return [who for id_ in ids for who in copies(visit.table.store.shelved(id_, edition), count)]


@router.post("/add/{how}")
async def add(visit: GmVisit, how: str, request: Request) -> Response:
    form = await request.form()
    sources = [*await uploads(form, "file"), *pasted(form)]
    game, side = visit.at(form.get("state")), str(form.get("new_side") or form.get("side", ""))
    fight, npc = game.fight, _sides(visit.voice, game.fight).get(side, True)
    newcomers = []
    if how == "library":
        newcomers = on_side(fight, _from_library(visit, form), side, npc)
    elif how == "block":
        try:
            newcomers = on_side(
                fight, visit.table.recruits(game, _stat_block(fight.rules, form)), side, npc
            )
        except InputError as error:
            raise InputError(*(replace(fault, line=None) for fault in error.faults)) from None
    elif not sources:
        raise InputError(Message("Choose a file, or paste a link."))
    for source in sources:
        read = visit.table.recruits(game, source)
        newcomers += read if len(read.sides) > 1 else on_side(fight, read, side, npc)
    join(game, newcomers, "hidden" in form)
    return board(visit)
