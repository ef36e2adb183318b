"""Jinja, set up with autoescape and with what every template needs."""

import json
from functools import lru_cache
from pathlib import Path
from urllib.parse import urlencode

from fastapi.responses import HTMLResponse, Response
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from szilank.editions.ruleset import Ruleset
from szilank.fight.commands import Attack, Command
from szilank.formats import command_json
from szilank.names import Language, fold
from szilank.session.live.view import CombatantRow, state_of
from szilank.text.breakdowns import effect_name
from szilank.text.options import setting_name
from szilank.text.translator import Translator, signed
from szilank.web.hosting import Hosting
from szilank.web.request import Caller, CampaignRequest, FightRequest


def _as_json(command: Command) -> str:
    return json.dumps(command_json.dump_command(command), ensure_ascii=False, separators=(",", ":"))


_attack_as_json = lru_cache(maxsize=4096)(_as_json)


def _draft(command: Command) -> str:
    """Most of a board's buttons are attacks, and they come again in each round."""
    return (_attack_as_json if isinstance(command, Attack) else _as_json)(command)


@lru_cache(maxsize=4096)
def _link(path: str, **query: object) -> str:
    return f"{path}?{urlencode(query)}"


@lru_cache(maxsize=2048)
def _cells(language: Language, rules: Ruleset, row: CombatantRow, phase: str) -> Markup:
    """A row's figures. A step changes few rows, and the rest would be a third of its page."""
    template = _TEMPLATES.get_template("cells.html")
    return Markup(template.render(_=Translator(language, rules), row=row, phase=phase))


_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
    undefined=StrictUndefined,
)
_TEMPLATES.filters |= {"draft": _draft, "fold": lru_cache(4096)(fold), "signed": signed}
_TEMPLATES.filters["pair"] = lambda value: (value, value)
_TEMPLATES.globals |= {
    "cells": _cells,
    "link": _link,
    "effect_name": effect_name,
    "setting_name": setting_name,
}


def render(
    template: str, translator: Translator, hosting: Hosting, status: int = 200, **context: object
) -> HTMLResponse:
    text = _TEMPLATES.get_template(f"{template}.html").render(
        context, _=translator, hosting=hosting
    )
    # Each line break between two tags would be one more node for the browser to compare.
    return HTMLResponse(text.replace(">\n<", "><"), status)


def home_of(caller: Caller) -> str:
    return f"{caller.hosting.root}/t/{caller.seat.token}"


def base_of(caller: Caller) -> str:
    """The address that a page's own routes are under."""
    match caller:
        case FightRequest(live=live):
            return f"{home_of(caller)}/fights/{live.id}"
        case CampaignRequest(campaign=campaign):
            return f"{home_of(caller)}/campaigns/{campaign.id}"
    return home_of(caller)


def page(template: str, caller: Caller, **context: object) -> HTMLResponse:
    home, base = home_of(caller), base_of(caller)
    if isinstance(caller, FightRequest):
        context["state"] = state_of(caller.live, caller.viewer)
    return render(
        template,
        caller.translator,
        caller.hosting,
        200,
        home=home,
        base=base,
        gm=caller.gm,
        **context,
    )


def go_to(caller: Caller, path: str = "") -> Response:
    return Response(headers={"hx-redirect": home_of(caller) + path})
