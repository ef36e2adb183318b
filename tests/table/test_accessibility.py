"""axe-core finds nothing serious on any page or dialog, in either theme."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from table.browsing import PHONE
from table.serving import hero

from support import block


def faults(page, where):
    found = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
    serious = (each for each in found if each["impact"] in ("serious", "critical"))
    return [f"{where}: {each['id']} at {each['nodes'][0]['target']}" for each in serious]


def in_dialogs(page, *paths):
    found = []
    for path in paths:
        with page.expect_response(lambda reply: reply.request.method == "GET"):
            page.evaluate("(path) => ask(path)", path)
        expect(page.locator("#dialog")).to_be_visible()
        found += faults(page, path[:30])
        page.evaluate("dialog.close()")
    return found


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_fight(server, visit, theme):
    gm = server.open(example="caravan")
    found = faults(page := visit(gm.url, color_scheme=theme), "before the roll")
    while gm.view["order"][:1] != ["Pajzsos"]:
        gm.play()
    gm.do("hurt", target="Ork 1", hp=99)
    page.reload()
    found += faults(page, "a round")
    own = [f"{path}?name=Mágus" for path in ("sheet", "menu", "tactics", "manoeuvres")]
    form = 'form?do={"command":"hurt","target":"Mágus","hp":1}'
    found += in_dialogs(page, *own, form, "add", "seats", "help", "editor?id=Mágus")
    page.click("#suggest")
    expect(page.locator("#best-choice")).to_be_visible()
    found += faults(page, "a suggestion")
    for name in ("Mágus", "Pajzsos"):
        found += faults(visit(gm.player(name).url, PHONE, color_scheme=theme), "a phone")
    assert found + faults(visit(f"{gm.url}/log", color_scheme=theme), "the log") == []


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_pages_around_it(server, visit, theme):
    campaign = server.campaign([hero("Ilka", wounds=3)], [block("Ork")])
    found = faults(page := visit(campaign.url, color_scheme=theme), "a campaign")
    buttons = page.locator("#board [data-open]").all()
    found += in_dialogs(page, *dict.fromkeys(each.get_attribute("data-open") for each in buttons))
    page.click("text=Prepare an encounter")
    page.click("#stock-wolf button")
    expect(page.locator("#count-2")).to_be_visible()
    found += faults(page, "an encounter")
    for url in (server.url, f"{server.root}/api/docs", f"{server.root}/t/{campaign.token('Ilka')}"):
        found += faults(visit(url, color_scheme=theme), url[-12:])
    assert found == []
