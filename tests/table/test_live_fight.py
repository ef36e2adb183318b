"""The game master's page in a fight: the field, spells, rulings, the enemies' turns, tablets."""

import pytest
from playwright.sync_api import expect
from table.browsing import caught_up, click, fill, press, row, rule, stepping
from table.serving import hero

from support import block

FIRE = {"name": "Tűz", "damage": 8, "targets": 2}


def started(server, ilka=(), red=(), edition="classic", **top):
    blue = [hero("Ilka", edition, **{"initiative": 90, **dict(ilka)})]
    gm = server.fight(blue, list(red) or [block("Ork", edition, count=2, hp=99)], edition, **top)
    gm.do("roll-initiative")
    return gm


def marks(gm, name):
    return [(mark["key"], mark["rounds"]) for mark in gm.card(name)["marks"]]


def open_ruling(page, name, label):
    page.click(f"{row(name)} [id^=menu]")
    page.click(f'#dialog button:text-is("{label}")')
    expect(page.locator("#dialog[open] form")).to_be_attached()


def test_the_field_and_the_distance_form_show_the_true_distances(server, visit):
    gm = started(server, distance=30)
    page = visit(gm.url)
    click(page, f"{row('Ork 1')} .blow")
    expect(page.locator("#field .gap")).to_have_text("25 m")
    expect(page.locator("#field .pc")).to_contain_text("Ilka → Ork 1")
    page.click("#more")
    page.click("text=Distance between the sides")
    expect(page.locator('#dialog [name="f.metres"]')).to_have_value("25")


def test_the_game_master_drags_somebody_to_another_group(server, visit, browser):
    if browser.browser_type.name != "chromium":
        pytest.skip("Playwright can drag only in Chromium.")
    gm = started(server, distance=30)
    page = visit(gm.url)
    with stepping(page):
        page.drag_and_drop("#field [data-who=Ilka]", "#field ul >> nth=1")
    expect(page.locator("#field")).to_have_count(0)


def test_moving_as_offered_goes_somewhere(server, visit):
    page = visit(started(server).url)
    page.click("#now [data-key=o]")
    page.click("text=Move again…")
    click(page, "#dialog footer button")
    expect(page.locator("#field .gap")).to_have_text("10 m")


def test_a_spell_and_its_effects_are_one_step(server, visit):
    gm = started(server, {"spells": [FIRE]})
    page = visit(gm.url)
    page.keyboard.press("c")
    for name in ("Ork 1", "Ork 2"):
        page.check(f'#dialog [value="{name}"]')
    expect(page.locator("#dialog output")).to_contain_text("k20+8 SP")
    click(page, "#dialog footer button")
    assert (
        len(gm.get("/steps")),
        gm.card("Ork 1")["wounds"] > 0,
        gm.card("Ork 2")["wounds"] > 0,
    ) == (2, True, True)


def test_a_ruling_on_several_is_undone_as_one(server, visit):
    gm = started(server)
    page = visit(gm.url)
    open_ruling(page, "Ork 1", "Damage…")
    page.click("text=The same for…")
    page.check('#dialog [name=also][value="Ork 2"]')
    fill(page, **{"f.sp": 12})
    click(page, "#dialog footer button")
    assert [gm.card(name)["wounds"] for name in ("Ork 1", "Ork 2")] == [6, 6]
    press(page, "z")
    assert [gm.card(name)["wounds"] for name in ("Ork 1", "Ork 2")] == [0, 0]


def test_an_effect_is_described_and_covers_the_next_turn(server, visit):
    gm = started(server)
    gm.do("pass", actor="Ilka")
    page = visit(gm.url)
    open_ruling(page, "Ilka", "Situation or status…")
    fill(page, **{"f.key": "status.bleeding", "f.rounds": 1})
    for words in ("has ranks 1 to", "It ends after round 2."):
        expect(page.locator("#dialog output")).to_contain_text(words)
    click(page, "#dialog footer button")
    assert marks(gm, "Ilka") == [("status.bleeding", 2)]


def test_a_manoeuvre_shows_its_chance_and_target_number(server, visit):
    page = visit(started(server, {"manoeuvre_base": 2}, [block("Ork", manoeuvre_base=3)]).url)
    page.keyboard.press("m")
    page.click("#dialog [aria-label='Herd'] button")
    # Difficulty 8, 3 for the foe and 3 for want of the style: no k10 + 2 reaches it.
    for words in ("chance of 0%", "k10 + 2 against 14"):
        expect(page.locator("#dialog output")).to_contain_text(words)


def test_a_greyed_manoeuvre_names_its_requirement(server):
    text = started(server, edition="2026").page("/manoeuvres", name="Ilka").text
    assert (
        "Pounce forbids it" in text,
        "Pounce needs" in text or "Pounce is not possible" in text,
    ) == (False, True)


def test_the_enemies_wait_for_a_spells_effect_and_their_run_is_undone_as_one(server):
    gm = started(server, red=[block("Ork", count=4, attack=1)])
    gm.settings(auto=True)
    gm.do("cast", actor="Ilka")
    assert gm.do("hurt", target="Ork 1", hp=1)["phase"] == "act"
    before, after = gm.view["order"], gm.step("/play")["log"]
    assert gm.view["phase"] == "declare"
    assert (gm.step("/undo")["order"], gm.step("/redo")["log"]) == (before, after)


def test_the_game_masters_declaration_for_an_enemy_stands(server):
    gm = server.fight([hero("Ilka", initiative=90)], [block("Ork", tactics={"offensive": 2})])
    gm.settings(auto=True)
    gm.do("declare", actor="Ork", tactics={"defensive": 1})
    gm.do("roll-initiative")
    assert marks(gm, "Ork") == [("tactic.defensive", None)]


def test_unnamed_modifiers_are_named_and_a_new_weapon_has_its_own_fresh_ve(server, visit):
    gm = server.fight(
        [{"name": "Ilka", "weapon": "long-sword", "weapons": ["dagger"]}], [block("Ork")]
    )
    gm.do("equip", actor="Ilka", weapon="dagger")
    assert gm.card("Ilka")["defence"] == gm.card("Ilka")["fresh_defence"]
    page = visit(gm.url)
    for _ in range(2):
        rule(page, "Ilka", "Modifier…", amount=2)
    assert all("TÉ" in chip for chip in page.locator(f"{row('Ilka')} .chip").all_text_contents())


def test_ten_quick_undos_are_ten_and_a_refused_die_is_selected(server, visit):
    gm = started(server)
    for _ in range(11):
        gm.do("hurt", target="Ork 1", hp=1)
    page = visit(gm.url)
    page.click("#undo", click_count=10)
    expect(page.locator(f"{row('Ork 1')} [data-sheet=ÉP]")).to_contain_text("98")
    gm.settings(all_typed=True)
    caught_up(page, gm)
    press(page, "1")
    page.keyboard.type("101\n")
    expect(page.locator(".die .fault")).to_contain_text("cannot show")
    page.wait_for_timeout(500)  # a new board would have wiped it by now
    expect(page.locator(".die .fault")).to_be_visible()
    page.keyboard.type("50")
    expect(page.locator("#face")).to_have_value("50")


def test_with_21_rows_the_current_one_is_on_screen_and_a_key_declares(server, visit):
    gm = server.fight([hero("Ilka", initiative=-50)], [block("Ork", count=20)])
    page = visit(gm.url)
    page.keyboard.press("1")
    expect(page.locator("#dialog h2")).to_contain_text("Tactics")
    page.keyboard.press("Escape")
    gm.do("roll-initiative")
    while (name := gm.view["order"][0]) != "Ilka":
        gm.do("pass", actor=name)
    expect(page.locator(row("Ilka"))).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("size", [(768, 1024), (1024, 768)])
def test_on_a_tablet_each_attack_button_is_beside_its_name(server, visit, size):
    page = visit(started(server).url, size)
    for part in (".name", ".blow", "[id^=menu]"):
        expect(page.locator(f"{row('Ork 2')} {part}")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") <= size[0]


def test_a_draw_is_shown_in_the_odds(server, visit):
    harmless = {"tactics": {"full-defence": 1}}
    gm = server.fight([hero("Ilka", **harmless)], [block("Ork", **harmless)])
    expect(visit(gm.url).locator("#odds")).to_contain_text("A draw >", timeout=180_000)


def test_forming_up_riding_and_breaking_up(server, visit):
    gm = server.fight([hero("Ilka", "2026", mounted=True)], [block("Ork", "2026", count=3)], "2026")
    page = visit(gm.url)
    rule(page, "Ork 1", "Form up…", name="Fal")
    rule(page, "Ilka", "Dismount")
    rule(page, "Ilka", "Mount")
    assert (gm.card("Fal")["members"], marks(gm, "Ilka")) == (3, [("situation.mounted", None)])
    rule(page, "Fal", "Break up")
    assert len(gm.names()) == 4


def test_the_last_typed_die_is_taken_back_alone(server):
    gm = started(server)
    gm.settings(all_typed=True)
    gm.do("attack", 95, 20, actor="Ilka", target="Ork 1")
    assert gm.step("/take-back")["waiting"]["die"]["purpose"] == "damage"
    gm.step("/dice", face=2)
    assert (gm.get("/steps")[-1]["dice"], gm.card("Ork 1")["wounds"]) == ([95, 2], 1)


def test_a_reroll_of_initiative_leaves_the_others_dice(server):
    gm = server.fight([hero("Ilka", "2026", szilank=1)], [block("Ork", "2026", count=3)], "2026")
    gm.do("roll-initiative", 1, 7, 8, 9)
    gm.step("/reroll", name="Ilka")
    assert gm.get("/steps")[-1]["dice"][1:] == [7, 8, 9]


def test_leaving_a_melee_asks_first(server, visit):
    gm = server.fight([hero("Ilka", initiative=90)], [block("Ork"), block("Íjász", line="back")])
    gm.do("declare", actor="Ork", target="Ilka")
    gm.do("roll-initiative")
    page = visit(gm.url)
    page.click(f"{row('Íjász')} .blow")
    expect(page.locator("#dialog output")).to_contain_text("parting blow to: Ork")


def test_somebody_is_put_next_to_another_without_a_sum(server, visit):
    page = visit(started(server, distance=30).url)
    page.click("#field [data-who=Ilka]")
    page.select_option("#dialog [name=beside]", "Ork 2")
    click(page, "#dialog footer button")
    expect(page.locator("#field")).to_have_count(0)
