"""Players' phones beside the game master's page: races, stories and lost connections."""

import pytest
from playwright.sync_api import expect
from table.browsing import PHONE, caught_up, click, row, settle
from table.relay import Relay
from table.serving import Seat, hero, ok

from support import block

ATTACK = ".targets button"


def first_round(server, ilka=(), **top):
    blue = [hero("Ilka", **{"initiative": 90, **dict(ilka)}), hero("Tas", initiative=60)]
    gm = server.fight(blue, [block("Ork", hp=99, initiative=30)], **top)
    gm.do("roll-initiative")
    return gm


def acts(gm):
    given = (step["command"] for step in gm.get("/steps"))
    return [(c["command"], c["actor"]) for c in given if "actor" in c]


def middle(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("delay", [200, 350, 500])
def test_a_late_click_of_the_game_master_does_not_spend_the_next_attack(server, visit, delay):
    gm = first_round(server)
    table, phone = visit(gm.url), visit(gm.player("Ilka").url, PHONE)
    spot = middle(table, f"{row('Ork')} .blow")
    phone.mouse.click(*middle(phone, ATTACK))
    table.wait_for_timeout(delay)
    table.mouse.click(*spot)
    expect(table.locator("#toast")).not_to_be_empty()
    assert acts(gm) == [("attack", "Ilka")]


def test_a_double_tap_400_ms_apart_is_one_attack(server, visit):
    blue = [hero("Ilka", initiative=90, attacks=3)]
    gm = server.fight(blue, [block("Ork", hp=99)], rules={"initiative": {"chain_step": 5}})
    gm.do("roll-initiative")
    phone = visit(gm.player("Ilka").url, PHONE)
    phone.evaluate("""async () => {
        for (const wait of [400, 0]) {
            const tap = new MouseEvent("click", { bubbles: true, detail: 1 });
            document.querySelector(".targets button").dispatchEvent(tap);
            await new Promise((done) => setTimeout(done, wait));
        }
    }""")
    caught_up(phone, gm.player("Ilka"))
    assert acts(gm) == [("attack", "Ilka")]


def test_a_form_that_was_left_open_is_refused(server, visit):
    archer = {"ranged": "shortbow", "skills": {"archery": 12}, "feats": {"rapid-shot": 1}}
    gm = first_round(server, archer, rules={"initiative": {"chain_step": 5}})
    table = visit(gm.url)
    table.keyboard.press("s")
    expect(table.locator("#dialog[open] form")).to_be_attached()
    gm.do("shoot", actor="Ilka", target="Ork")
    caught_up(table, gm)
    table.click("#dialog footer button")
    expect(table.locator("#toast")).to_contain_text("moved on")
    assert acts(gm) == [("shoot", "Ilka")]


def test_two_players_declare_at_once(server):
    gm = server.fight([hero("Ilka"), hero("Tas")], [block("Ork")])
    seen = {name: (seat := gm.player(name), seat.view["state"]) for name in ("Ilka", "Tas")}
    for name, (seat, state) in seen.items():
        command = {"command": "declare", "actor": name, "tactics": {"offensive": 1}}
        ok(seat.post("/commands", state=state, command=command))
        assert seat.post("/commands", state=state, command=command).status_code == 409
    assert acts(gm) == [("declare", "Ilka"), ("declare", "Tas")]


def test_a_dying_check_says_who_hit_and_how_hard(server, visit):
    gm = server.fight([hero("Ilka", hp=14), hero("Tas")], [block("Ork", initiative=90, damage=9)])
    gm.do("roll-initiative")
    gm.settings(typed={"Ilka": True})
    gm.do("attack", 90, 15, actor="Ork", target="Ilka")
    now = visit(gm.player("Ilka").url, PHONE).locator("#now")
    for words in ("Ork hits Ilka", "Ilka loses 14 ÉP", "Roll dying check"):
        expect(now).to_contain_text(words)


def test_the_top_tells_ones_own_blow_and_all_that_was_done_to_one_since(server, visit):
    red = [block("Ork", count=3, initiative=40, armour=4)]
    gm = server.fight([hero("Ilka", initiative=90, damage=3), hero("Tas")], red)
    gm.do("roll-initiative", 20, 1, 9, 8, 7)
    gm.do("attack", 90, 7, actor="Ilka", target="Ork 1")
    for n, target in enumerate(("Ilka", "Ilka", "Tas"), 1):
        gm.do("attack", 22, actor=f"Ork {n}", target=target, answered=False)
    story = visit(gm.player("Ilka").url, PHONE).locator("#now .latest")
    for words in ("10 SP before armour", "Ork 1 misses Ilka", "Ork 2 misses Ilka"):
        expect(story).to_contain_text(words)
    expect(story).not_to_contain_text("Tas")


def test_a_silent_connection_is_noticed_and_made_again(server, visit):
    gm, relay = first_round(server), Relay(server.port)
    player = gm.player("Tas")
    phone = visit(player.url, PHONE, proxy={"server": relay.address, "bypass": "<-loopback>"})
    phone.wait_for_function("() => stream?.readyState === 1")
    relay.silent = True
    gm.do("pass", actor="Ilka")
    expect(phone.locator("body")).to_have_class("offline", timeout=20_000)
    relay.silent = False
    expect(phone.locator("#now h2")).to_contain_text("Your turn", timeout=60_000)
    expect(phone.locator("body")).not_to_have_class("offline")
    relay.close()


def test_a_tap_while_offline_is_said_to_be_lost(server, visit):
    gm = first_round(server)
    phone = visit(gm.player("Ilka").url, PHONE)
    phone.context.set_offline(True)
    phone.click(ATTACK)
    expect(phone.locator("#toast")).to_contain_text("did not reach the table")
    assert acts(gm) == []


def test_the_turn_shows_through_an_open_dialog_and_an_undo_is_told(server, visit):
    gm = server.fight([hero("Ilka", initiative=90)], [block("Ork")])
    phone = visit(gm.player("Ilka").url, PHONE)
    phone.click("#now .primary")
    expect(phone.locator("#dialog")).to_be_visible()
    gm.do("roll-initiative")
    expect(phone.locator("#dialog")).to_be_hidden()
    expect(phone).to_have_title("● Your turn · Ilka · Szilánk")
    click(phone, ATTACK)
    phone.wait_for_timeout(200)
    gm.step("/undo")
    expect(phone.locator("#toast")).to_contain_text("step has been taken back")


def test_switching_real_dice_off_lets_the_attack_go_on(server):
    gm = first_round(server)
    gm.settings(all_typed=True)
    assert gm.do("attack", actor="Ilka", target="Ork")["waiting"]
    assert gm.settings(all_typed=False)["waiting"] is None
    assert acts(gm) == [("attack", "Ilka")]


def test_it_works_without_what_ios_15_lacks(server, visit):
    old = """CSSStyleSheet = function () { throw new TypeError("Illegal constructor"); };
    for (const key of ["showModal", "close", "open"]) delete HTMLDialogElement.prototype[key];"""
    phone = visit(first_round(server).player("Ilka").url, PHONE, old)
    expect(phone.locator("wound-track i")).to_have_count(20)
    phone.click(".own [data-sheet='VÉ']")
    phone.click("#dialog [data-close]")
    expect(phone.locator("#dialog")).to_be_hidden()


def test_a_player_spends_a_szilank_point_and_the_second_roll_stands(server, visit):
    gm = server.fight(
        [hero("Ilka", "2026", initiative=90, szilank=2)], [block("Ork", "2026")], "2026"
    )
    gm.do("roll-initiative")
    gm.settings(typed={"Ilka": True})
    gm.do("attack", 14, actor="Ilka", target="Ork")
    player = gm.player("Ilka")
    phone = visit(player.url, PHONE)
    phone.click(".rerolls summary")
    phone.click("text=which showed 14")  # the question is dismissed
    assert gm.card("Ilka")["szilank"] == 2
    phone.on("dialog", lambda question: question.accept())
    phone.wait_for_timeout(700)
    click(phone, "text=which showed 14")
    player.step("/dice", face=3)
    assert [step["dice"] for step in gm.get("/steps")][1:] == [[], [3]]
    assert (gm.card("Ilka")["szilank"], player.post("/reroll", name="Ilka").status_code) == (1, 409)


def test_a_player_flees_from_the_phone(server, visit):
    gm = first_round(server)
    phone = visit(gm.player("Ilka").url, PHONE)
    settle(phone)
    phone.click("#now [data-key=o]")
    phone.click('#dialog button:text-is("Flee…")')
    expect(phone.locator("#dialog output")).to_contain_text("simply leave")
    click(phone, "#dialog footer button")
    assert gm.card("Ilka")["state"] == "fled"


def mage_and_orks(server):
    fire = {"name": "Tűz", "damage": 0, "targets": 3, "impose": "fear", "uses": 2}
    mage = hero("Bűbáj", "2026", initiative=90, szilank=1, spells=[fire])
    gm = server.fight(mage, block("Ork", "2026", count=3, hp=99), "2026")
    gm.do("roll-initiative")
    return gm, gm.player("Bűbáj")


def test_a_caster_is_told_what_a_spell_does_and_what_it_has_done(server, visit):
    gm, player = mage_and_orks(server)
    (phone := visit(player.url, PHONE)).click("#now [data-key=c]")
    expect(phone.locator("#dialog output .why")).to_be_visible()  # it has no target yet
    expect(phone.locator("#dialog output")).to_contain_text("up to 3 targets")
    gm.do("cast", actor="Bűbáj", spell="Tűz", targets=["Ork 2"])
    expect(phone.locator("#now .latest")).to_contain_text("Ork 2: Fear")


def test_each_die_that_can_be_rolled_again_names_its_target_and_fits_the_phone(server, visit):
    gm, player = mage_and_orks(server)
    gm.do("cast", 9, 2, 2, actor="Bűbáj", spell="Tűz", targets=["Ork 1", "Ork 2", "Ork 3"])
    (phone := visit(f"{player.url}?lang=hu", PHONE)).click(".rerolls summary")
    buttons = phone.locator("#now [data-post^=reroll]")
    expect(buttons).to_contain_text(["9 → Ork 1", "2 → Ork 2", "2 → Ork 3"])
    assert all(
        (box := each.bounding_box())["x"] + box["width"] < PHONE[0] for each in buttons.all()
    )


def test_the_dice_after_one_that_is_typed_again_stand(server):
    gm, player = mage_and_orks(server)
    gm.settings(typed={"Bűbáj": True})
    gm.do("cast", 3, 4, 5, actor="Bűbáj", spell="Tűz", targets=["Ork 1", "Ork 2", "Ork 3"])
    player.step("/reroll", name="Bűbáj", die=1)
    assert player.step("/dice", face=15)["waiting"] is None
    assert gm.get("/steps")[-1]["dice"] == [3, 15, 5]


def test_nobody_is_asked_to_declare_while_the_initiative_is_rolled(server, visit):
    gm = server.fight([hero("Ilka", initiative=90), hero("Tas")], block("Ork"))
    gm.settings(typed={"Ilka": True})
    (phone := visit(gm.player("Tas").url, PHONE)).click("#now .primary")
    expect(phone.locator("#choices")).to_be_visible()
    gm.do("roll-initiative")
    expect(phone.locator("#now h2")).to_have_text("Waiting for a die from Ilka")
    phone.click("#choices [data-do]")
    expect(phone.locator("#toast")).not_to_be_empty()
    gm.step("/dice", face=5)
    expect(phone.locator("#dialog")).to_be_hidden()


def test_the_second_die_of_an_advantage_is_said_to_be_one(server):
    gm = server.fight(hero("Ilka", "2026", initiative=90), block("Ork", "2026"), "2026")
    gm.do("roll-initiative")
    gm.do("modify", target="Ilka", stat="attack_advantage", amount=1)
    gm.settings(typed={"Ilka": True})
    player, hint = gm.player("Ilka"), "only one of its dice counts"
    player.do("attack", actor="Ilka", target="Ork")
    assert hint not in player.page().text
    player.step("/dice", face=3)
    assert hint in player.page().text


def test_between_fights_a_phone_shows_the_ep_that_is_left(server, visit):
    campaign = server.campaign([hero("Ilka", hp=36, wounds=33)])
    phone = visit(f"{server.root}/t/{campaign.token('Ilka')}", PHONE)
    expect(phone.locator(".own")).to_contain_text("ÉP 3 / 36")


def test_a_second_tap_does_not_land_on_what_has_just_appeared(server, visit):
    gm = server.fight([hero("Ilka", initiative=90, mounted=True)], [block("Ork")])
    gm.do("roll-initiative")
    phone = visit(gm.player("Ilka").url, PHONE)
    phone.click("#now [data-key=o]")
    dismount = phone.locator("#dialog button", has_text="Dismount")
    box = dismount.bounding_box()
    spot = {"clientX": box["x"] + 5, "clientY": box["y"] + 5, "detail": 1, "bubbles": True}
    tap = "(button, spot) => button.dispatchEvent(new MouseEvent('click', spot))"
    phone.locator("#dialog .switch").evaluate("(button) => delete button.dataset.post")
    phone.locator("#dialog .switch").evaluate(tap, spot)
    dismount.evaluate(tap, spot)
    settle(phone)
    assert len(gm.get("/steps")) == 1
    phone.wait_for_timeout(700)
    click(phone, "#dialog button:has-text('Dismount')")
    assert len(gm.get("/steps")) == 2


def test_the_newest_news_and_the_hp_are_in_view_on_a_small_phone(server, visit):
    gm = server.fight(
        [hero("Ilka", "2026", szilank=1)], [block("Ork", "2026", count=3, initiative=90)], "2026"
    )
    phone = visit(f"{gm.player('Ilka').url}?lang=hu", (320, 568))
    gm.do("roll-initiative", 1, 4, 3, 2)
    for n, dice in ((1, (15, 12)), (2, (15, 12)), (3, (15, 20))):
        gm.do("attack", *dice, actor=f"Ork {n}", target="Ilka")
    newest = phone.locator("#now .latest li").first
    expect(newest).to_contain_text("Ork 3")
    expect(newest.locator("p").first).to_be_in_viewport(ratio=1)
    expect(phone.locator(".vitals")).to_have_text("ÉP 0")
    expect(phone.locator(".vitals")).to_be_in_viewport(ratio=1)


def test_an_upright_tablet_shows_the_result_of_a_blow(server, visit):
    gm = server.fight([hero("Ilka", initiative=90)], [block("Ork", count=9)])
    gm.do("roll-initiative")
    click(page := visit(gm.url, (768, 1024)), "[data-name='Ork 9'] .blow")
    expect(page.locator("#now .latest li").first).to_contain_text("Ork 9")
    expect(page.locator("#now .latest p").first).to_be_in_viewport(ratio=1)


def test_passing_in_the_same_order_again_is_no_step_back(server, visit):
    gm = server.fight([hero("Ilka", initiative=90), hero("Tas", initiative=60)], [block("Ork")])
    phone = visit((player := gm.player("Ilka")).url, PHONE)
    for _ in range(2):
        gm.do("roll-initiative")
        for name in ("Ilka", "Tas", "Ork"):
            gm.do("pass", actor=name)
            caught_up(phone, player)
    expect(phone.locator("#toast")).to_be_empty()


def test_the_phone_of_one_who_is_not_in_the_fight_says_who_and_why(server):
    campaign = server.campaign([hero("Ilka"), hero("Tas"), hero("Örs")])
    campaign.fight().do("hurt", 1, target="Tas", hp=20)
    encounter = campaign.call(
        "POST", "/encounters", title="Les", absent=[campaign.character("Örs")["id"]]
    )
    gm = campaign.fight(encounter=encounter["id"])
    for name, why in (("Tas", "Tas is dead."), ("Örs", "Örs is not in this fight.")):
        text = Seat(server, gm.id, campaign.token(name)).page().text
        assert f"<h1>{name}" in text and why in text and "wound-track" in text
