"""Jinja, set up with autoescape and with what every template needs."""

import json
from functools import lru_cache
from pathlib import Path
from urllib.parse import urlencode

from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from szilank.fight.commands import Command
from szilank.formats import saved
from szilank.names import fold
from szilank.table.visit import Guest, Visit
from szilank.text.options import setting_name
from szilank.text.sums import mark_name
from szilank.text.voice import Voice, signed


def _draft(command: Command) -> str:
    return json.dumps(saved.dump_command(command), ensure_ascii=False, separators=(",", ":"))


@lru_cache(maxsize=4096)
def _link(path: str, **query: object) -> str:
    return f"{path}?{urlencode(query)}"


_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
    undefined=StrictUndefined,
)
_TEMPLATES.filters |= {"draft": _draft, "fold": lru_cache(4096)(fold), "signed": signed}
_TEMPLATES.globals |= {"link": _link, "mark_name": mark_name, "setting_name": setting_name}


def render(template: str, voice: Voice, status: int = 200, **context: object) -> HTMLResponse:
    return HTMLResponse(
        _TEMPLATES.get_template(f"{template}.html").render(context, _=voice), status
    )


def home_of(guest: Guest) -> str:
    return f"/t/{guest.seat.token}"


def page(template: str, guest: Guest, **context: object) -> HTMLResponse:
    home = home_of(guest)
    base = f"{home}/fights/{guest.game.id}" if isinstance(guest, Visit) else home
    return render(template, guest.voice, 200, home=home, base=base, gm=guest.gm, **context)
