"""Every dialog opens and every form submits, followed over HTTP as a page would."""

import asyncio
import json
from contextlib import closing
from html.parser import HTMLParser
from types import SimpleNamespace
from urllib.parse import parse_qs, urlencode

import httpx
import pytest
from table.serving import hero, ok

import szilank
from support import EDITIONS, block
from szilank.dice import SeededDice
from szilank.session.table import Table
from szilank.storage.seat_store import Scope
from szilank.storage.store import Store
from szilank.web import network
from szilank.web.app import create_app
from szilank.web.hosting import Hosting
from szilank.web.pages.offers import TITLES


class Controls(HTMLParser):
    """What a page opens, the commands on its buttons, and its form as it would be sent."""

    def __init__(self, reply):
        super().__init__()
        self.opens, self.commands, self.form, self.select = [], [], {}, None
        self.feed(ok(reply).text)
        self.form.pop("state", None)  # a test sends a form more than once

    def handle_starttag(self, tag, pairs):
        attributes = dict(pairs)
        self.opens += filter(None, [attributes.get("data-open")])
        self.commands += filter(None, [attributes.get("data-do")])
        name, value = attributes.get("name"), attributes.get("value") or ""
        if tag == "select":
            self.select = name
        elif tag == "option" and (self.select not in self.form or "selected" in attributes):
            self.form[self.select] = [value]
        elif tag == "input" and (attributes.get("type") != "checkbox" or "checked" in attributes):
            self.form.setdefault(name, []).append(value)


def walk(seat, gm):
    """Opens all that can be opened, and applies and undoes each kind of command that is offered."""
    waiting, opened, applied = ["board"], set(), set()
    while waiting:
        path = waiting.pop()
        page = Controls(seat.page(f"/{path}"))
        forms = [{"do": [command]} for command in page.commands]
        if path.startswith("form?"):
            page.form |= {"f.hp": ["1"]} if page.form.get("f.hp") == [""] else {}
            assert "why" not in ok(seat.submit("/preview", **page.form)).text, page.form
            forms.append(page.form)
        for form in forms:
            kind = json.loads(form["do"][0])["command"]
            if form is page.form or kind not in applied:
                ok(seat.submit("/do", **form))
                gm.step("/undo")
                applied.add(kind)
        for link in page.opens:
            if (key := kind_of(link)) not in opened:
                opened.add(key)
                waiting.append(link)
    return applied


def kind_of(link):
    """A dialog is opened for everybody, and a form once for each command or manoeuvre."""
    if not link.startswith("form?"):
        return link
    draft = json.loads(parse_qs(link.removeprefix("form?"))["do"][0])
    return draft["command"], draft.get("manoeuvre")


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_dialog_opens_and_every_form_submits(server, edition):
    able = {"weapon": "long-sword", "ranged": "shortbow", "skills": {"sword": 9}}
    party = [hero("A", edition, **able), hero("B", edition)]
    gm = server.fight(party, block("Ork", edition), edition)
    player = gm.player("A")
    gm.do("modify", target="A", stat="aim", amount=2, rounds=3)
    gm.do("hurt", target="B", hp=gm.card("B")["hp"])
    while gm.card("B")["state"] == "dead":  # until a roll leaves somebody to stabilise
        gm.step("/undo")
        gm.do("hurt", target="B", hp=gm.card("B")["hp"])
    applied = walk(gm, gm) | walk(player, gm)
    gm.do("roll-initiative", 20, 1)
    applied |= walk(gm, gm)
    assert {"attack", "shoot", "manoeuvre", "move", "delay", "pass"} <= walk(player, gm)
    for seat in (gm, player):
        for language in ("en", "hu"):
            ok(seat.page("/sheet", name="A", figure="VÉ", lang=language))
    gm.do("hurt", target="Ork", hp=999)
    applied |= walk(gm, gm) | walk(player, gm)
    without_a_form = {"join", "edit", "reload", "shed", "begin", "pick-up", "ride"}
    without_a_form |= {"form-up", "break-up", "several", "spend-szilank"}  # tried in a browser
    assert TITLES.keys() - applied - without_a_form == (
        {"volley"} if edition == "classic" else set()
    )


def test_a_form_lays_its_fields_over_the_draft(server):
    gm = server.fight(block("A"), block("B"))
    draft = json.dumps({"command": "modify", "target": "A", "stat": "attack", "amount": 1})
    form = Controls(gm.page(f"/form?{urlencode({'do': draft})}")).form
    ok(gm.submit("/do", **form | {"f.stat": "defence", "f.amount": "-7", "f.rounds": "2"}))
    assert (gm.card("A")["defence"], gm.card("A")["marks"][0]["rounds"]) == (143, 2)
    for wrong in ({"f.amount": "sok"}, {"f.amount": ""}, {"f.turn_of": "Z"}, {"do": "[]"}):
        assert gm.submit("/do", **form | wrong).status_code == 422


def test_with_lan_each_seat_has_a_qr_code(tmp_path, monkeypatch):
    monkeypatch.setattr(network, "addresses", lambda: ["192.0.2.7"])
    with closing(table := Table(Store(tmp_path), SeededDice(1))):
        game = table.open(szilank.load_encounter({"sides": {"X": block("A"), "Y": block("B")}}))
        app = create_app(table, Hosting(SimpleNamespace(is_open=True)))
        client = httpx.AsyncClient(transport=httpx.ASGITransport(app))
        url = f"http://127.0.0.1:8642/t/{table.store.gm.token}/fights/{game.id}/seats"
        text = ok(asyncio.run(client.get(url))).text
        assert f"http://192.0.2.7:8642/t/{table.store.seats.of(Scope(game.id), 'A').token}" in text
        assert text.count('alt="QR code for') == 1
