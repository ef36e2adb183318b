"""A campaign in a real browser, from an empty start, with the mistakes that people make."""

import json

import pytest
from formats.files import LINK
from playwright.sync_api import expect
from table.browsing import PHONE, add, click, fill, names, row
from table.serving import Seat, hero, ok

from support import block
from szilank.formats.encounter import EXAMPLES

FIGURES = {"initiative": 5, "attack": 70, "defence": 150, "hp": 14}
REKA = json.loads((EXAMPLES / "characters" / "reka.json").read_text("utf-8"))


def upload(name, data):
    content = data if isinstance(data, str) else json.dumps(data)
    return {"name": name, "mimeType": "text/plain", "buffer": content.encode()}


def seat_at(server, page):
    expect(page.locator("#undo")).to_be_visible()
    page.wait_for_url("**/fights/*")
    return Seat(server, page.url.rpartition("/")[2])


def roles(gm):
    return {each["name"]: each["npc"] for each in gm.view["combatants"]}


def pick(page, selector, typed):
    page.fill(selector, typed)
    expect(page.locator("#picked")).to_be_visible()
    page.keyboard.press("Enter")


def test_an_evening_from_an_empty_start_with_a_restart(own_server, visit):
    page = visit(own_server.url)
    page.keyboard.type("A gázló")
    page.keyboard.press("Enter")
    page.click("#new-party")
    fill(page, name="Ilka", **FIGURES)
    page.click("[data-again]")
    expect(page.locator("#editor [name=name]")).to_have_value("")
    fill(page, name="Gellért")
    page.check("[name=mode][value=full]")
    pick(page, "[name='weapon.id']", "hosszu kard")
    pick(page, "#add-skills", "kardv")
    page.fill("[name='skills.0.rank']", "7")
    pick(page, "#add-feats", "mastery")
    expect(page.locator("#section-feats .row")).to_contain_text("Weapon mastery")
    expect(page.locator("#preview")).to_contain_text("Long sword")
    page.click("#save")
    expect(page.locator("#list-party b")).to_have_text(["Gellért", "Ilka"])

    page.click("#seats")
    page.click("#dialog button:text-is('Ilka')")
    expect(page.locator("#dialog [aria-pressed]")).to_have_text("Ilka")
    phone = visit(page.get_attribute("#seat-link", "href"), PHONE)
    expect(phone.locator("main")).to_contain_text("Between fights")
    page.keyboard.press("Escape")
    page.click("text=Start a fight")
    page.click("text=Add opponents…")
    page.fill("#dialog [type=search]", "farkas")
    page.click("#offers li:visible [data-step='1']", click_count=2)
    click(page, "#add-picked")
    assert names(page) == ["Gellért", "Ilka", "Wolf 1", "Wolf 2"]
    expect(phone.locator(".order b")).to_have_count(4)
    gm = seat_at(own_server, page)
    gm.do("hurt", target="Ilka", hp=5)

    own_server.restart()
    for wolf in ("Wolf 1", "Wolf 2"):
        gm.do("hurt", target=wolf, hp=99)
    page.dblclick("#now button:text-is('Next fight')")
    expect(page.locator("#roster .name")).to_have_text(["Gellért", "Ilka"])
    expect(page.locator(f"{row('Ilka')} [data-sheet=ÉP]")).to_have_text("9/ 14")
    expect(phone.locator(".order b")).to_have_count(2)
    assert len(own_server.api("GET", "/fights").json()) == 2


def test_preparing_an_encounter(server, visit):
    campaign = server.campaign([block("Ilka"), block("Tas")], [block("Vezér")])
    page = visit(campaign.url)
    page.click("text=Prepare an encounter")
    page.fill("[name=title]", "Les")
    page.click("#available button:has-text('Vezér')")
    page.click("[value='stock.goblin']")
    expect(page.locator("#groups b")).to_have_text(["Vezér", "Goblin"])
    page.locator("[name='opponents.1.count']").select_text()
    page.keyboard.type("sok")
    page.keyboard.press("Tab")
    expect(page.locator("#groups .fault")).to_contain_text("sok")
    page.fill("[name='opponents.1.count']", "3")
    page.uncheck("label:has-text('Tas') input")
    page.click("text=Start this fight")
    expect(page.locator("#roster .name")).to_have_text(
        ["Ilka", "Vezér", "Goblin 1", "Goblin 2", "Goblin 3"]
    )
    expect(page.locator("h1")).to_contain_text("Les")


def test_a_mistake_is_corrected_in_mid_fight_and_a_wound_taken_meanwhile_stays(server, visit):
    gm = server.fight(hero("Gelért", wounds=1), block("Ork"))
    gm.do("roll-initiative")
    page = visit(gm.url)
    page.click(f"{row('Gelért')} .name")
    page.click("#dialog button:has-text('Edit')")
    expect(page.locator("#editor")).to_be_visible()
    fill(page, name="Gellért", defence=158)
    gm.do("hurt", target="Gelért", hp=2)
    page.click("#save")
    expect(page.locator(f"{row('Gellért')} [data-sheet=VÉ]")).to_have_text("158/ 158")
    assert gm.card("Gellért")["wounds"] == 3
    click(page, "#undo")
    assert gm.card("Gelért")["fresh_defence"] == 150


def test_a_newer_save_is_loaded_in_the_editor(server, visit):
    campaign = server.campaign([REKA], edition="2026")
    ok(campaign.edit("Réka", wounds=7))
    before, page = campaign.character("Réka")["figures"], visit(campaign.url)
    page.click(".person")
    page.click("#section-load summary")
    page.set_input_files("#editor [name=file]", upload("reka.json", REKA | {"HM_TÉ": 11}))
    page.click("[data-change=load]")
    expect(page.locator("[name='hm.attack']")).to_have_value("11")
    page.click("#save")
    expect(page.locator(".person")).to_contain_text(f"TÉ {before['attack'] + 2}")
    assert campaign.character("Réka")["figures"]["wounds"] == 7


def test_three_heroes_typed_in_a_row_stay_heroes(server, visit):
    gm = server.arrived(server.lobby(edition="classic"))
    page = visit(gm.url)
    for name in "ABC":
        add(page, name=name, **FIGURES)
    assert roles(gm) == dict.fromkeys("ABC", False)


def test_the_role_is_the_chosen_one_by_every_route(server, visit):
    page = visit(server.url)
    page.check("[name=edition][value='2026']")
    page.click("#open summary")
    page.set_input_files("[name=file]", upload("orkok.csv", "name;attack;defence;hp\nOrk;30;40;28"))
    page.check("[name=role][value=opponent]")
    page.click("button:text-is('Open')")
    gm = seat_at(server, page)
    assert gm.view["edition"] == "2026"
    two_sides = json.dumps({"sides": {"X": block("X", "2026"), "Y": block("Y", "2026")}})
    ok(gm.submit("/add/file", {"file": ("a.json", two_sides)}, role="opponent"))
    ok(
        gm.submit(
            "/add/file",
            {"file": ("a.json", json.dumps(REKA | {"jk": False}))},
            role="party",
            side="Hősök",
        )
    )
    ok(gm.submit("/editor", name="Hős", npc="no", role="party", side="Hősök", **FIGURES))
    assert roles(gm) == {"Ork": True, "X": True, "Y": True, "Réka": True, "Hős": False}
    assert [seat["name"] for seat in gm.get("/seats")] == ["Hős"]


def test_every_file_and_the_link_are_read_with_all_their_notices(server, visit):
    page = visit(server.campaign(edition="2026").url)
    page.click("[data-open='import?role=party']")
    files = [
        upload(f"{name}.csv", f"name;attack;defence;hp\n{name};30;;28") for name in ("Örs", "Áron")
    ]
    page.set_input_files("#dialog [name=file]", files)
    page.fill("#dialog [name=link]", LINK)
    page.click("#dialog footer button")
    expect(page.locator("#list-party b")).to_have_text(["Áron", "Örs", "Réka"])
    for part in ("Örs.csv:2: defence", "Áron.csv:2: defence"):
        expect(page.locator("main .notices")).to_contain_text(part)


def test_errors_stand_beside_their_fields_in_hungarian_and_nothing_typed_is_lost(server, visit):
    page = visit(server.campaign([block("Ilka")]).url + "?lang=hu")
    page.context.add_cookies([{"name": "szilank-lang", "value": "hu", "url": server.root}])
    page.click("#new-party")
    fill(page, name="Ilka", **FIGURES | {"defence": "16O", "hp": " "})
    page.click("#save")
    expect(page.locator("label:has([name=defence]) .fault")).to_have_text("„16O” nem szám.")
    expect(page.locator("label:has([name=hp]) .fault")).to_have_text("Ezt meg kell adni.")
    page.mouse.click(5, 400)
    fill(page, defence=160, hp=14)
    page.click("#save")
    expect(page.locator("label:has([name=name]) .fault")).to_contain_text("Ilka")
    expect(page.locator("[name=attack]")).to_have_value("70")


def test_switching_language_keeps_the_first_page_and_enter_twice_starts_one(own_server, visit):
    page = visit(own_server.url)
    page.fill("[name=title]", "Őszi kaland")
    page.check("[name=edition][value='2026']")
    page.click("text=Magyar")
    expect(page.locator("html")).to_have_attribute("lang", "hu")
    page.focus("[name=title]")
    for _ in range(2):
        page.keyboard.press("Enter")
    expect(page.locator("#party")).to_be_visible()
    assert [(c["name"], c["edition"]) for c in own_server.api("GET", "/campaigns").json()] == [
        ("Őszi kaland", "2026")
    ]


def test_a_fight_from_a_link_has_a_good_title_that_can_be_changed(server, visit):
    page = visit(server.arrived(server.lobby(link=LINK)).url)
    expect(page.locator("h1")).to_contain_text("Réka")
    page.click("#more")
    page.fill("#dialog [name=title]", "Párbaj")
    click(page, "text=Rename")
    expect(page.locator("h1")).to_contain_text("Párbaj")


def test_a_second_screen_learns_of_the_next_fight_and_cannot_end_it(server, visit):
    first = server.campaign([block("Ilka")]).fight()
    first.step("/combatants", side="Foes", combatants=[block("Ork")])
    first.do("hurt", 6, target="Ork", hp=99)
    tablet = visit(first.url)
    expect(tablet.locator("button:text-is('Next fight')")).to_be_visible()
    second = first.next()
    expect(tablet.locator(".banner")).to_contain_text("earlier fight")
    expect(tablet.locator("button:text-is('Next fight')")).to_have_count(0)
    assert first.next().id == second.id
    tablet.click(".banner a")
    expect(tablet).to_have_url(second.url)


@pytest.mark.parametrize("button", ["Start the next fight", "Only rest"])
def test_an_old_campaign_page_leads_to_the_running_fight_and_does_not_end_it(server, visit, button):
    campaign = server.campaign([block("Ilka")])
    campaign.fight()
    campaign.call("POST", "/break")
    page = visit(
        campaign.url, script="window.EventSource = class extends EventTarget { close() {} }"
    )
    running = campaign.fight()
    page.click(f"button:text-is('{button}')")
    expect(page).to_have_url(running.url)
    assert campaign.view["fight"] == running.id


def test_a_picker_finds_a_name_typed_as_one_word_and_enter_on_no_match_saves_nothing(server, visit):
    page = visit((campaign := server.campaign()).url)
    page.click("#new-party")
    fill(page, name="Ilka", **FIGURES)
    page.fill("[name='weapon.id']", "xyzzy")
    page.keyboard.press("Enter")
    pick(page, "[name='weapon.id']", "longsword")
    expect(page.locator("[name='weapon.id']")).to_have_value("Long sword")
    assert campaign.names() == []


def test_escape_asks_before_it_drops_typed_settings(server, visit):
    page, asked = visit(server.campaign().url), []
    page.on("dialog", lambda question: (asked.append(question.message), question.dismiss()))
    page.click("#more")
    fill(page, title="Más")
    for _ in range(3):
        page.keyboard.press("Escape")
    expect(page.locator("#dialog[open] [name=title]")).to_have_value("Más")
    assert asked == ["Close without saving what you typed?"] * 3


def test_a_deleted_hero_comes_back_from_the_bin_after_a_fight_has_started(server, visit):
    page = visit((campaign := server.campaign([block("Ilka"), block("Tas")])).url)
    page.on("dialog", lambda question: question.accept())
    page.click("[aria-label='More for Ilka']")
    page.click("#dialog button:text-is('Delete')")
    expect(page.locator("#undo")).to_contain_text("deleting Ilka")
    campaign.fight()
    expect(page.locator(".going-on")).to_contain_text("Fight 1")
    page.click("#bin")
    page.click("#dialog button:has-text('Restore')")
    expect(page.locator("#list-party b")).to_have_text(["Ilka", "Tas"])
