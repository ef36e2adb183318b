"""The danger of a prepared encounter, and Suggest, on fights whose outcome is plain."""

import re

import pytest
from playwright.sync_api import expect
from table.browsing import stepping
from table.serving import Seat, eventually, hero

import szilank
from support import block

# In 2026 the mage fells one foe a round for sure, and any foe who is left fells the mage.
MAGE = hero("Mágus", "2026", initiative=90, attack=900, damage=99)
ORK = block("Ork", "2026", attack=900, damage=99)


def prepared(server):
    campaign = server.campaign([MAGE], [ORK], edition="2026")
    opponents = [{"id": campaign.character("Ork")["id"]}]
    return campaign, campaign.call("POST", "/encounters", title="T", opponents=opponents)["id"]


def done(ask):
    return eventually(lambda: (reply := ask())["done"] and reply)["figures"]


def test_the_danger_follows_the_number_of_opponents_and_the_partys_state(server):
    campaign, id_ = prepared(server)
    figures = done(lambda: campaign.call("GET", f"/encounters/{id_}/danger"))
    assert (figures["danger"]["win"], figures["danger"]["anyone_falls"]) == (1, 0)
    assert [figures["by_count"][n]["anyone_falls"] for n in "123"] == [0, 1, 1]
    campaign.edit("Mágus", initiative=-90)
    assert done(lambda: campaign.call("GET", f"/encounters/{id_}/danger"))["danger"]["win"] == 0


def test_one_click_takes_a_number_from_the_chart(server, visit):
    campaign, id_ = prepared(server)
    page = visit(f"{campaign.url}/encounters/{id_}")
    expect(page.locator("#range .anyone_falls td").first).to_contain_text("<")
    page.click("#count-3")
    expect(page.locator("[name='opponents.0.count']")).to_have_value("3")
    expect(page.locator("#range .anyone_falls td").first).to_contain_text(">")
    expect(page.locator("#danger")).to_contain_text("Mágus is most at risk")


def test_suggest_names_the_one_foe_who_must_fall_first(server, visit):
    harmless = block("Báb", "2026", attack=-900, count=3)
    gm = server.fight(MAGE, [harmless, ORK], "2026")
    gm.do("roll-initiative")
    assert gm.player("Mágus").api("GET", "/suggestion", params={"name": "Mágus"}).status_code == 403
    best = done(lambda: gm.get("/suggestion", name="Mágus"))
    assert (best["target"], best["win"], best["better"]) == ("Ork", 1, True)
    (page := visit(gm.url)).click("#suggest")
    expect(page.locator("#suggestion-state")).to_have_attribute("data-working", "no")
    expect(page.locator("#best-choice")).to_contain_text("→ Ork")
    with stepping(page):
        page.click("#best-choice button")
    assert gm.card("Ork")["state"] != "fighting"


def test_a_crowd_limit_reaches_the_fight_and_the_file(server):
    campaign, id_ = prepared(server)
    opponents = [{"id": campaign.character("Ork")["id"], "count": 4}]
    campaign.call("PUT", f"/encounters/{id_}", title="T", crowd=2, opponents=opponents)
    assert "crowd: 2" in campaign.api("GET", f"/encounters/{id_}/yaml").text
    assert '"crowd":2' in campaign.fight(encounter=id_).api("GET", "/export").text


def test_an_imported_campaigns_fights_keep_their_dates(server):
    campaign, id_ = prepared(server)
    campaign.fight(encounter=id_)
    exported = campaign.call("GET", "/export") | {"dates": ["2024-03-15T18:30:00+00:00"]}
    imported = server.api("POST", "/campaigns", json={"exported": exported}).json()
    again = server.api("GET", f"/campaigns/{imported['id']}/export").json()
    assert again["dates"] == exported["dates"]
    assert "2024" in server.http.get(f"{server.url}/campaigns/{imported['id']}").text


def test_an_encounter_that_was_left_empty_is_used_again(server):
    campaign = server.campaign([hero("A")])
    for _ in range(2):
        server.http.post(f"{campaign.url}/encounters")
    assert len(campaign.view["encounters"]) == 1


def test_the_danger_counts_the_rest_that_is_typed_on_the_page(server, visit):
    campaign, id_ = prepared(server)
    campaign.edit("Mágus", wounds=20)
    hp_left = [
        done(lambda rest=rest: campaign.call("GET", f"/encounters/{id_}/danger?rest={rest}"))[
            "danger"
        ]["party"][0]["hp_left"]
        for rest in (0, 999)
    ]
    assert hp_left == [MAGE["hp"] - 20, MAGE["hp"]]
    page = visit(f"{campaign.url}/encounters/{id_}")
    with page.expect_request(lambda sent: "danger?" in sent.url and "rest=999" in sent.url):
        page.fill("[name=rest]", "999")
        page.keyboard.press("Tab")


def test_adding_an_opponent_moves_no_button_of_the_list(server, visit):
    campaign, id_ = prepared(server)
    page = visit(f"{campaign.url}/encounters/{id_}", (1280, 900))
    expect(page.locator("#count-10")).to_be_visible()
    box = page.locator("#stock-goblin button").bounding_box()
    for count in "123":
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, delay=400)
        expect(page.locator("[name='opponents.1.count']")).to_have_value(count)
    assert campaign.names("opponents") == ["Goblin", "Ork"]


def test_a_hero_who_plays_by_themselves_leaves_a_hidden_enemy_alone(server):
    foes = [block("A", "2026", hidden=True), block("B", "2026", hp=999)]
    gm = server.fight(hero("Hős", "2026", initiative=90, target="A"), foes, "2026")
    gm.do("roll-initiative")
    gm.play()
    assert gm.card("A")["hidden"]


def test_the_chart_stays_with_an_opponent_who_is_no_longer_the_most_numerous(server, visit):
    campaign = server.campaign([MAGE], edition="2026")
    opponents = [{"stock": "goblin"}, {"stock": "ork", "count": 2}]
    id_ = campaign.call("POST", "/encounters", title="T", opponents=opponents)["id"]
    (page := visit(f"{campaign.url}/encounters/{id_}")).click("#count-1")
    expect(page.locator("#count-1")).to_have_attribute("aria-current", "true")
    expect(page.locator("#count-1")).to_have_attribute("data-field", "opponents.1.count")


@pytest.fixture
def wolves(server, visit):
    campaign = server.campaign([block("Ilka"), block("Tas", wounds=6)])
    body = {"title": "Les", "opponents": [{"stock": "wolf", "count": 2}]}
    page = visit(f"{campaign.url}/encounters/{campaign.call('POST', '/encounters', **body)['id']}")
    expect(page.locator(".chart button").nth(2)).to_be_visible()
    return campaign, page


def test_a_fight_starts_from_what_the_page_shows_or_not_at_all(wolves):
    campaign, page = wolves
    fights = campaign.view["fights"]
    page.fill("[name=distance]", "far")
    page.keyboard.press("Tab")
    expect(page.locator("label:has([name=distance]) .fault")).to_be_visible()
    page.fill("[name='opponents.0.count']", "4")
    page.click("text=Start this fight")
    expect(page.locator("label:has([name=distance]) .fault")).to_contain_text("far")
    expect(page.locator("#danger")).to_have_class(re.compile("stale"))
    assert campaign.view["fights"] == fights
    page.fill("[name=distance]", "1,5")
    page.keyboard.press("Enter")
    expect(page.locator("#danger")).not_to_have_class(re.compile("stale"))
    page.click("text=Start this fight")
    expect(page.locator("#roster .name")).to_have_count(6)


def test_the_figures_follow_the_rest_and_another_screen(wolves):
    campaign, page = wolves
    page.fill("[name=rest]", "2h")
    expect(page.locator("#danger")).to_contain_text('cannot be worked out. "2h" is not a number.')
    page.fill("[name=rest]", "48")
    expect(page.locator("output.rest")).to_have_text("Tas gets 2 ÉP back.")
    with page.expect_download() as download:
        page.click("#as-file")
    assert "wounds: 4" in download.value.path().read_text("utf-8")
    campaign.edit("Ilka", wounds=20)
    expect(page.locator("#heroes li").first).to_contain_text("dying")


def test_a_scene_a_goal_an_ally_and_a_latecomer_reach_the_fight_and_the_file(wolves):
    campaign, page = wolves
    page.click("#stock-peasant button")
    page.check("[name='opponents.1.ally']")
    page.click("#scene summary")
    page.select_option("#scene-enemy_situations select", "prone:1")
    expect(page.locator("#enemy_situations-prone input")).to_be_checked()
    page.select_option("[name=protect]", label="Peasant")
    page.fill("[name=survive]", "4")
    page.fill("[name='opponents.0.arrives']", "2")
    with page.expect_download() as download:
        page.click("#as-file")
    fight = szilank.load_encounter(download.value.path()).fight
    assert (fight.goal.survive, fight.goal.protect, fight["Peasant"].side) == (
        4,
        "Peasant",
        "Party",
    )
    assert (fight["Wolf 2"].arrives, fight["Wolf 2"].stance.effects[0].id) == (2, "prone")
    page.click("text=Start this fight")
    expect(page.locator(".goal")).to_have_text("Goal: hold out for 4 rounds, keep Peasant standing")
    gm = Seat(campaign.server, campaign.view["fights"][0])
    assert "Wolf" not in gm.player("Ilka").api("GET").text


def test_two_screens_keep_each_others_changes(wolves, visit):
    campaign, page = wolves
    page.fill("[name=title]", "Csapda")
    id_ = campaign.view["encounters"][0]["id"]
    opponents = [{"stock": "wolf", "count": 2}, {"stock": "ork"}]
    campaign.call("PUT", f"/encounters/{id_}", title="Les", distance=7, opponents=opponents)
    page.click("text=Back to the campaign")
    expect(page.locator("#encounters + ul")).to_contain_text("Csapda 2 × Wolf, 1 × Ork")
    assert campaign.view["encounters"][0]["distance"] == 7


def test_enemies_at_their_best_go_for_the_one_who_matters(server):
    puppets = [hero(f"Báb {n}", "2026", attack=-900, initiative=-90) for n in "abc"]
    gm = server.fight([*puppets, MAGE | {"initiative": -50}], ORK, "2026")
    assert gm.player("Mágus").api("POST", "/settings", json={"at_best": True}).status_code in (
        403,
        405,
    )
    gm.settings(at_best=True, auto=True)
    eventually(lambda: (odds := gm.get("/odds")) and odds["current"] and odds["win"]["Red"] == 1)
    gm.do("roll-initiative")
    assert gm.card("Mágus")["state"] != "fighting"


def test_a_newcomer_has_a_party_and_a_balanced_encounter_in_a_few_clicks(server, visit):
    page = visit(server.url)
    for step in (
        "text=Start a campaign",
        "#ready-made",
        "text=Add to the party",
        "text=Prepare an encounter",
        "#stock-bandit button",
        "#balance",
    ):
        page.click(step)
    expect(page.locator("[name='opponents.0.count']")).not_to_have_value("1")
    page.select_option("#varied", "level")
    expect(page.locator("#level-4")).to_be_visible()
    page.click("#balance")
    expect(page.locator("[name='opponents.0.level']")).not_to_have_value("")
    expect(page.locator("#danger:not(.stale) .danger:not(.outdated) #best-orders")).to_be_visible()
    falls = page.locator("#range .anyone_falls td").first.text_content()
    assert page.locator("#heroes li").count() == 4 and 10 < int(falls.strip("<>%")) < 40


def test_level_up_buys_with_one_click_and_the_sheet_prints_on_one_page(server, visit):
    campaign = server.campaign(edition="2026")
    server.http.post(f"{campaign.url}/stock", data={"role": "party", "stock": "archer", "level": 7})
    (page := visit(campaign.url)).click("[aria-label='More for Archer']")
    page.click("#level-up")
    expect(page.locator("#purchases li").first).to_be_visible()
    page.dblclick("#go-up", delay=120)
    expect(page.locator("#kp")).to_contain_text("of 400")
    page.press("#buy-skills-archery button", "Enter")
    expect(page.locator("#purchases li").first).to_be_visible()
    expect(page.locator("#buy-skills-archery")).to_have_count(0)
    expect(page.locator("#go-up")).not_to_be_focused()
    own = campaign.character("Archer")
    assert (own["keys"]["level"], own["keys"]["skills"]["archery"]) == (8, 8)
    page.goto(f"{campaign.url}/characters/{own['id']}/sheet")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 1


def test_a_feat_is_changed_in_the_workshop_kept_and_played(server, visit):
    own = {"name": "A", "level": 8, "skills": {"sword": 8}, "weapon": "sabre"}
    campaign = server.campaign([own | {"feats": {"weapon-mastery": 1}}], edition="2026")
    attack = campaign.character("A")["figures"]["attack"]
    (page := visit(campaign.url)).click("#workshop")
    page.click("#row-weapon-mastery-1 a")
    page.fill("[name=n0]", "x")
    expect(page.locator("#result .fault")).to_contain_text("not a number")
    expect(page.locator("[data-saves=report]")).to_have_attribute("aria-disabled", "true")
    page.fill("[name=n0]", "3")
    page.keyboard.press("Enter")
    before, after = (page.locator(f"#{each}-1-duel .kp-worth") for each in ("before", "after"))
    expect(after).to_contain_text("±")
    assert float(after.text_content().split()[0]) > 1.5 * float(before.text_content().split()[0])
    page.select_option("select[name=sort]", "name")
    expect(page).to_have_url(re.compile("sort=name"))
    expect(page.locator("[name=n0]")).to_have_value("3")
    expect(page.locator("#keep")).not_to_have_attribute("aria-disabled", "true")
    page.click("#keep")
    expect(page.locator("#told")).to_contain_text("now a house rule")
    assert campaign.fight().card("A")["attack"] == attack + 2
    page.click("#workshop")
    expect(page.locator("#measure")).to_be_visible()


def test_the_workshop_words_a_condition_and_reads_a_list_as_it_shows_it(server):
    own = f"{server.url}/workshop"
    assert "not oversized" in server.http.get(own, params={"entry": "two-weapon-fighting"}).text
    for typed in ("5 / 10 / 15", "5, 10, 15", "5,10,15", "5 10 15", "[5, 10, 15]"):
        query = {"option": "initiative.quick_bonus", "value": typed}
        rule = server.http.get(f"{own}/house-rule", params=query).text
        assert re.findall(r"\d+", rule.partition("quick_bonus")[2]) == ["5", "10", "15"]


@pytest.mark.parametrize(
    ("option", "value", "said"),
    [
        ("initiative.quick_bonus", "5/10", "This list is too short."),
        ("initiative.chain_step", "2,5", "is not a whole number."),
        ("attack.zero_digit", "0", "made no difference"),
    ],
)
def test_the_workshop_says_why_a_change_shows_nothing(server, option, value, said):
    query = {"edition": "2026", "level": 3, "option": option, "value": value}
    eventually(lambda: said in server.http.get(f"{server.url}/workshop/result", params=query).text)


def test_quick_initiative_opens_on_its_real_figures(server):
    query = {"edition": "classic", "entry": "quick-initiative"}
    assert "It is now: 4 / 8 / 12." in server.http.get(f"{server.url}/workshop", params=query).text


def test_the_workshops_files_hold_the_lengths_and_the_dangers(server):
    campaign = server.campaign([{"name": "A", "stock": "veteran"}], edition="2026")
    campaign.call("POST", "/encounters", title="=<b>Ford", opponents=[{"stock": "bandit"}])
    own = f"{server.url}/workshop"
    query = {"campaign": campaign.id, "option": "battle", "value": "true"}
    assert "not ready" in server.http.get(f"{own}/report", params=query).text
    eventually(lambda: 'measured="yes"' in server.http.get(f"{own}/result", params=query).text)
    report, csv = (
        server.http.get(f"{own}/{n}", params=query).text for n in ("report", "spreadsheet")
    )
    assert "The length of a fight" in report and "=&lt;b&gt;Ford" in report
    assert "Battle rules: off → on" in report and "Seed" not in report
    assert "Battle rules: off → on" in csv and "Duel (Level 8)" in csv
    assert '"Somebody falls (%)","\'=<b>Ford"' in csv


def test_level_up_moves_no_row_until_the_ranking_is_done(server):
    campaign = server.campaign([{"name": "A", "stock": "bandit", "level": 9}], edition="2026")
    address, orders = f"{campaign.url}/characters/{campaign.character('A')['id']}/purchases", []

    def is_done():
        text = server.http.get(address).text
        orders.append(tuple(re.findall(r'<li id="(.*?)"', text)))
        return 'data-working="no"' in text

    eventually(is_done)
    assert set(orders[:-1]) == {orders[0]} != {orders[-1]}
