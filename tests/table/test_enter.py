"""Enter in a field sends that field's own form, and presses no other button."""

import re

import pytest
from playwright.sync_api import expect
from table.serving import hero

from support import block

# Presses nothing: it notes what each form would send, and with which button.
NOTE_REQUESTS = """() => {
  window.sent = [];
  document.addEventListener("htmx:confirm", (event) => {
    const { verb, path, elt, triggeringEvent } = event.detail;
    if (verb !== "post" || elt.matches("output, aside")) return;
    event.preventDefault();
    const button = triggeringEvent?.submitter;
    const own = path.replace(/.*\\/(fights|campaigns)\\/\\d+|\\/t\\/[^/]+/, "");
    sent.push(button?.name ? `${own}?${button.name}` : own);
    if (button && "again" in button.dataset) sent.push("again");
  }, true);
}"""
FIELDS = "input:not([type=hidden], [type=file])"


def press_enter_everywhere(page, within, expected):
    """`expected` gives, by a pattern of the field's name, what it sends. The first match counts."""
    expect(page.locator(f"{within} {FIELDS}").first).to_be_attached()
    page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
    page.evaluate(NOTE_REQUESTS)
    address, fields = page.url, page.locator(f"{within} {FIELDS}").element_handles()
    for field in fields:
        name = field.evaluate("field => (field.focus(), field.type === 'search' ? '' : field.name)")
        page.keyboard.press("Enter")
        sent = page.evaluate("sent.splice(0)")
        wanted = next(path for pattern, path in expected.items() if re.fullmatch(pattern, name))
        assert (name, sent) == (name, [wanted] if wanted else [])
    assert page.url == address
    page.reload()


@pytest.fixture
def campaign(server):
    spells, orders = [{"name": "Tűz", "damage": 2}], [{"do": "flee"}]
    ilka = block("Ilka", skills={"sword": 3}, weapons=["dagger"], spells=spells, orders=orders)
    campaign = server.campaign([ilka, block("Tas")], [block("Ork")])
    wolves = [{"stock": "wolf", "count": 5}]
    return campaign, campaign.call("POST", "/encounters", title="Les", opponents=wolves)["id"]


def test_the_first_page(server, visit):
    expected = {"link|role": "/open", ".*": "/campaigns"}
    press_enter_everywhere(visit(server.url), "#start", expected)


def test_a_campaigns_page_and_its_dialogs(campaign, visit):
    page = visit(campaign[0].url)
    press_enter_everywhere(page, "main", {".*": None})
    for opener, expected in {
        "#more": {".*": "/settings"},
        "[data-open='import?role=party']": {".*": "/add/file"},
        "[data-open=stock]": {".*": None},
        ".person >> nth=0": {"": None, "link": "/editor/redraw", ".*": "/editor"},
        "#new-party": {"": None, "link": "/editor/redraw", ".*": "/editor"},
    }.items():
        page.click(opener)
        press_enter_everywhere(page, "#dialog", expected)


def test_an_encounter_once_its_chart_is_there(campaign, visit):
    campaign, id_ = campaign
    page = visit(f"{campaign.url}/encounters/{id_}")
    expect(page.locator(".chart button").nth(1)).to_be_visible()
    press_enter_everywhere(page, "main", {"|rest|in_bed": None, ".*": f"/encounters/{id_}"})


def test_a_fights_dialogs(server, visit):
    gm = server.fight(hero("Ilka"), block("Ork"))
    gm.do("roll-initiative", 20, 1)
    page = visit(gm.url)
    page.click("#add")
    expected = {"|side|hidden": None, "link": "/add/file", ".*": "/add/picked"}
    press_enter_everywhere(page, "#dialog", expected)
    page.click("#more")
    press_enter_everywhere(page, "#dialog", {"title": "/title", ".*": None})
    page.click("#menu-1")
    forms = page.locator("#dialog [data-open^=form]")
    expect(forms.first).to_be_visible()
    for address in forms.evaluate_all("all => all.map((each) => each.dataset.open)"):
        if "<input name" in gm.page(f"/{address}").text:
            page.evaluate("address => ask(address)", address)
            press_enter_everywhere(page, "#dialog", {".*": "/do"})


def test_a_late_refusal_leaves_the_cursor_where_its_user_has_gone_on_typing(campaign, visit):
    page, held = visit(campaign[0].url), []
    page.click("#new-party")
    page.route("**/editor", lambda route: held.append(route))
    page.fill("#dialog [name=name]", "Ilka")
    page.fill("#dialog [name=attack]", "x")
    with page.expect_request("**/editor"):
        page.keyboard.press("Enter")
    page.fill("#dialog [name=name]", "Ilona")
    held[0].continue_()
    expect(page.locator("#dialog .fault[role=alert]").first).to_be_visible()
    expect(page.locator("#dialog [name=name]")).to_be_focused()
