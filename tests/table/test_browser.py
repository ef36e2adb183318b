"""Whole evenings at the table, in a real browser."""

import json
import re

import pytest
from playwright.sync_api import expect
from table.browsing import PHONE, add, caught_up, click, names, press, row, stepping
from table.serving import Seat, hero

from support import EDITIONS, block

PARTY = "name;initiative;attack;defence;damage;hp\n" + "".join(
    f"{name};{n};120;170;14;24\n" for n, name in enumerate(["Örs", "Emőke", "Tas", "Ilka"])
)


def board(page):
    return page.inner_text("#roster") + page.inner_text("#now") + page.inner_text(".log")


def upload(name, content):
    return {"name": name, "mimeType": "text/plain", "buffer": content}


def test_four_against_six_from_set_up_to_victory(server, visit):
    page = visit(server.url)
    page.fill("[name=title]", "A gázló")
    page.click("button:text-is('Quick fight')")
    page.click("text=Add to the party…")
    page.locator("#dialog details").evaluate("part => part.open = true")
    page.set_input_files("#dialog [name=file]", upload("party.csv", PARTY.encode("cp1250")))
    click(page, "#add-file")
    add(
        page,
        "opponent",
        name="Ork",
        count=6,
        initiative=3,
        attack=20,
        defence=110,
        damage="−15",
        hp=8,
    )
    assert names(page) == ["Örs", "Emőke", "Tas", "Ilka", *(f"Ork {n}" for n in range(1, 7))]

    page.click("#seats")
    page.click("#dialog button:text-is('Emőke')")
    expect(page.locator("#dialog [aria-pressed]")).to_have_text("Emőke")
    phone = visit(page.get_attribute("#seat-link", "href"), PHONE)
    page.keyboard.press("Escape")
    gm = Seat(server, page.url.rpartition("/")[2])
    player = gm.player("Emőke")
    phone.click("text=Declare…")
    click(phone, "#choices [data-do] >> nth=0")
    expect(page.locator(f"{row('Emőke')} .chip.tactic")).to_be_visible()
    click(page, "#auto")

    blows = 0
    while (view := gm.view)["phase"] != "over":
        caught_up(page, gm)
        if view["order"][:1] == ["Emőke"]:
            caught_up(phone, player)
            assert phone.evaluate("document.documentElement.scrollWidth") <= PHONE[0]
            click(phone, ".targets [data-do] >> nth=0")
            blows += 1
        else:
            click(page, ".blow[data-do] >> nth=0" if view["order"] else "#roll")
    assert blows
    for each in (page, phone):
        expect(each.locator("#now h2")).to_have_text("Victory for Party")


@pytest.mark.parametrize(("armour_die", "sp", "hp", "lost"), [(4, 4, 1, 10), (7, 14, 6, 15)])
def test_typed_dice_give_the_dagger_against_mail(server, visit, armour_die, sp, hp, lost):
    gm = server.arrived(server.lobby(empty="true", edition="classic"))
    page, common = visit(gm.url), {"initiative": 0, "attack": 60, "defence": 150, "hp": 14}
    add(page, name="Thief", damage="+1", **common, **{"weapon.id": "dagger"})
    mail = {"piercing": 10, "slashing": 7, "crushing": 3, "coverage": 60}
    more = {"attributes.toughness": 1, **{f"armour.{key}": n for key, n in mail.items()}}
    add(page, "opponent", name="Guard", damage=0, **common, **more)
    click(page, "#real-dice")

    def roll(die, face):
        expect(page.locator("#now h2")).to_contain_text(die)
        expect(page.locator("#face")).to_be_focused()
        page.keyboard.type(str(face))
        press(page, "Enter")

    click(page, "#roll")
    roll("k20", 20)
    roll("k20", 1)
    click(page, f"{row('Guard')} .blow")
    roll("k100", 95)
    roll("k20", 13)
    roll("k10", armour_die)
    latest = page.locator(".log li").first
    expect(latest).to_contain_text(f"{sp} SP, piercing")
    expect(latest).to_contain_text(f"Guard loses {hp} ÉP and {lost} VÉ")
    expect(page.locator(f"{row('Guard')} wound-track .wound")).to_have_count(hp)
    expect(page.locator(f"{row('Guard')} [data-sheet=VÉ]")).to_have_text(f"{150 - lost}/ 150")


def test_undo_to_the_start_and_redo(server, visit):
    page = visit(server.open(example="ambush").url)
    boards = [board(page)]
    for key in "raaaa":
        press(page, key)
        boards.append(board(page))
    for earlier in boards[-2::-1]:
        click(page, "#undo")
        assert board(page) == earlier
    expect(page.locator("#undo")).to_be_disabled()
    for later in boards[1:]:
        click(page, "#redo")
        assert board(page) == later
    expect(page.locator("#redo")).to_be_disabled()


def test_a_reload_and_a_restart_in_mid_round_lose_nothing(own_server, visit):
    gm = own_server.open(example="ambush")
    page, phone = visit(gm.url), visit(gm.player("Ilka").url, PHONE)
    for key in "raa":
        press(page, key)
    before = board(page)
    page.reload()
    assert board(page) == before

    own_server.process.kill()
    own_server.stop()
    for each in (page, phone):
        expect(each.locator("body")).to_have_class("offline")
    page.click("#add")
    expect(page.locator("#toast")).to_contain_text("did not reach the table")
    own_server.start()
    expect(page.locator("body")).not_to_have_class("offline")
    assert board(page) == before
    gm.do("set-distance", metres=7)
    for each in (page, phone):
        expect(each.locator(".log li").first).to_have_text("The sides are 7 m apart.")
    press(page, "a")
    assert len(gm.get("/steps")) == 5


def test_initiative_and_an_attack_take_one_click_each(server, visit):
    gm = server.open(example="ambush")
    page = visit(gm.url)
    page.evaluate("clicks = 0; addEventListener('click', () => clicks++)")
    click(page, "#roll")
    assert page.evaluate("clicks") == 1
    assert all(row["figures"]["initiative"] for row in gm.view["combatants"])
    expect(page.locator(".blow").first).to_contain_text(re.compile(r"% to hit\s+.*% to fell"))
    click(page, ".blow >> nth=0")
    assert page.evaluate("clicks") == 2
    assert "attacked" in [event["event"] for event in gm.get("/steps")[1]["events"]]


def test_a_double_click_applies_one_step(server, visit):
    gm = server.fight(block("A", attacks=3), block("B", defence=900))
    gm.do("roll-initiative", 20, 1)
    page = visit(gm.url)
    # The second half lands after the new board has, and is dated 200 ms after the first.
    half = """([detail, timeStamp]) => {
        const event = new MouseEvent("click", { bubbles: true, cancelable: true, detail });
        Object.defineProperty(event, "timeStamp", { value: timeStamp });
        document.querySelector(".blow").dispatchEvent(event);
        return document.querySelector("#board").ariaBusy;
    }"""
    with stepping(page):
        assert page.evaluate(half, [1, 0])
    assert not page.evaluate(half, [2, 200])
    with stepping(page):
        page.dblclick(".blow")
    assert len(gm.get("/steps")) == 3


@pytest.mark.parametrize("edition", EDITIONS)
def test_ten_combatants_fit_a_laptop(server, visit, edition):
    party = [hero(name, edition) for name in ("Vörösmarty Gellért", "Ilka", "Bulcsú", "Emőke")]
    gm = server.fight(party, block("Hegyi haramia", edition, count=6, attacks=2), edition)
    page = visit(gm.url)
    overflowing = """() => [...document.querySelectorAll("html, body, main, .roster, .now, tr")]
        .filter((e) => e.scrollHeight > e.clientHeight || e.scrollWidth > e.clientWidth
            || e.getBoundingClientRect().bottom > innerHeight)
        .map((e) => e.tagName + "." + e.className)"""
    assert page.evaluate(overflowing) == []
    for label in ("Áldás", "Átok", "Bájolás"):
        gm.do("modify", target="Ilka", stat="attack", amount=1, label=label, rounds=3)
    gm.do("roll-initiative")
    gm.do("hurt", target="Emőke", hp=7, stun=2)
    caught_up(page, gm)
    assert len(names(page)) == 10
    assert page.evaluate(overflowing) == []


def test_a_round_by_keyboard_alone(server, visit):
    gm = server.fight([block("A"), block("B")], [block("C", hp=90), block("D")])
    page = visit(gm.url)

    def tab_to(selector, key="Tab"):
        page.wait_for_selector(selector)
        for _ in range(60):
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
            page.keyboard.press(key)
        pytest.fail(f"Tab never reaches {selector}")

    tab_to("#tactics-1")
    page.keyboard.press("Enter")
    tab_to("#choices [data-do]")
    press(page, "Enter")
    tab_to("#real-dice", "Shift+Tab")
    press(page, "Space")
    press(page, "r")
    for face in ("20", "15", "10", "5"):
        page.keyboard.type(face)
        press(page, "Enter")
    press(page, "1")
    page.keyboard.type("2")
    press(page, "Enter")
    page.keyboard.press("v")
    expect(page.locator("[name='f.metres']")).to_be_focused()
    page.keyboard.type("2")
    press(page, "Enter")
    for _ in "BCD":
        press(page, "p")
    played = [step["command"] for step in gm.get("/steps")]
    kinds = ["declare", "roll-initiative", "attack", "move", "pass", "pass", "pass"]
    assert [command["command"] for command in played] == kinds
    assert (played[3]["metres"], gm.view["phase"]) == (2, "declare")


def test_the_odds_appear_and_follow_the_fight(server, visit):
    gm = server.fight(block("A"), block("B"))
    page = visit(gm.url)
    odds = page.locator("#odds .current")
    expect(odds).to_contain_text(re.compile(r"Blue (4[7-9]|5[0-3])%"))
    gm.do("modify", target="B", stat="attack", amount=-900)
    expect(odds).to_contain_text(re.compile(r"Blue >?9\d%"))


def test_uploads_on_the_first_page(server, visit, tmp_path):
    (big := tmp_path / "big.csv").write_bytes(b"x" * 9_000_000)
    page = visit(server.url)
    page.click("#open summary")
    page.set_input_files("[name=file]", big)
    page.click("button:text-is('Open')")
    expect(page.locator("#open .fault")).to_contain_text("5 MB")
    encounter = json.dumps({"sides": {"Blue": block("A"), "Red": block("B")}}).encode()
    page.set_input_files("[name=file]", upload("fight.json", encounter))
    page.click("#options summary")
    page.select_option("[name='initiative.roll']", "once")
    page.click("button:text-is('Open')")
    expect(page.locator("#roster .name")).to_have_text(["A", "B"])
    exported = Seat(server, page.url.rpartition("/")[2]).get("/export")
    assert exported["steps"][0]["rules"]["initiative"]["roll"] == "once"


def test_a_page_learns_that_its_fight_is_deleted(server, visit):
    gm = server.open(example="duel")
    page = visit(gm.player(gm.get("/seats")[0]["name"]).url, PHONE)
    gm.play()
    expect(page.locator(".log")).to_contain_text("Round 1")
    gm.api("DELETE")
    expect(page.locator("main")).to_contain_text("not a seat at the table")


def test_the_api_docs_need_no_other_host(server, visit):
    page = visit(f"{server.root}/api/docs")
    for path in server.http.get("/api/openapi.json").json()["paths"]:
        assert path in page.inner_text("main")


def test_a_refresh_keeps_a_die_that_is_half_typed(server, visit):
    page = visit(server.fight(block("A"), block("B")).url)
    click(page, "#real-dice")
    click(page, "#roll")
    page.keyboard.type("1")
    page.evaluate("htmx.ajax('GET', `${base}/board`, { source: '#news', target: board })")
    page.keyboard.type("7")
    expect(page.locator("#face")).to_have_value("17")
