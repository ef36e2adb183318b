"""Faults that the users of other trackers have reported, each tried in the browser."""

import pytest
from playwright.sync_api import expect
from table.browsing import PHONE, add, caught_up, click, current, names, press, row, rule
from table.serving import hero

from support import block

ORK = {"initiative": 0, "attack": 60, "defence": 150, "damage": 0, "hp": 20}


@pytest.fixture
def gm(server):
    """In mid-round, with A, B, C and D to act in that order."""
    gm = server.fight([hero("A"), hero("C")], [hero("B"), hero("D")])
    gm.do("roll-initiative", 20, 10, 15, 5)
    return gm


def bless(page, **duration):
    rule(page, "D", "Modifier…", label="Blessing", rounds=1, **duration)
    return page.locator(f"{row('D')} .chip:has-text('Blessing')")


def test_removing_the_one_whose_turn_it_is_passes_the_turn_on(gm, visit):
    page, phone = visit(gm.url), visit(gm.player("B").url, PHONE)
    press(page, "p")
    expect(phone.locator("#now h2")).to_have_text("Your turn")
    rule(page, "B", "Remove")
    assert current(page) == "C"
    expect(phone.locator("#now h2")).to_have_text("C's turn")


def test_adding_and_editing_initiative_start_no_turn_and_end_no_effect(gm, visit):
    page = visit(gm.url)
    blessing = bless(page, turn_of="C")
    add(page, name="Quick", **ORK | {"initiative": 50})
    assert current(page) == "A"
    for name, total in (("C", 99), ("A", 1)):
        rule(page, name, "Set initiative…", total=total)
        assert (current(page), blessing.count()) == ("A", 1)


@pytest.mark.parametrize("fallen", "ABD")
def test_the_fallen_get_no_turn(gm, visit, fallen):
    page = visit(gm.url)
    rule(page, fallen, "Damage…", hp=99)
    for _ in range(2):
        turns = []
        while not page.locator("#roll").count():
            turns.append(current(page))
            press(page, "p")
        assert sorted(turns) == sorted(set("ABCD") - {fallen})
        press(page, "r")


def test_the_tied_keep_their_places(server, visit):
    gm = server.fight([hero(name) for name in "ZAM"], [hero(name) for name in "YBN"])
    gm.do("roll-initiative", *[7] * 6)
    page = visit(gm.url)
    order = names(page)
    for key in "ppzy":
        press(page, key)
        assert names(page) == order
    page.reload()
    assert names(page) == order


def test_a_duration_hangs_on_a_turn_and_not_on_a_number(gm, visit):
    page = visit(gm.url)
    blessing = bless(page, turn_of="B")
    rule(page, "B", "Set initiative…", total=1)
    for name in "CDB":
        assert blessing.count() == 1
        press(page, "p")
        assert current(page) == name
    assert blessing.count() == 0


def test_a_duration_in_rounds_ends_with_the_round(gm, visit):
    page = visit(gm.url)
    blessing = bless(page)
    for _ in "ABCD":
        assert blessing.count() == 1
        press(page, "p")
    assert blessing.count() == 0


def test_a_label_is_never_given_out_twice(server, visit):
    gm = server.fight(hero("A"), block("Ork", count=3))
    gm.do("roll-initiative")
    page = visit(gm.url)
    rule(page, "Ork 3", "Remove")
    add(page, name="Ork", count=2, **ORK)
    assert sorted(names(page)) == ["A", "Ork 1", "Ork 2", "Ork 4", "Ork 5"]


def test_a_reload_keeps_initiative_that_is_half_typed(server, visit):
    gm = server.fight(hero("A"), hero("B"))
    gm.settings(all_typed=True)
    page = visit(gm.url)
    click(page, "#roll")
    for face in ("3", "17"):
        page.fill("#face", face)
        press(page, "Enter")
        page.reload()
    assert page.locator("#roster .place").all_inner_texts() == ["17", "3"]


def test_names_show_as_typed_and_are_found_without_accents(server, visit):
    odd = ["Bűvölő Győző", '"Kis" O\'Hara', "<b>Ork</b> & {{7*7}}"]
    gm = server.fight([hero(name) for name in odd], block("Ork", count=8))
    page, phone = visit(gm.url), visit(gm.player(odd[2]).url, PHONE)
    assert names(page)[:3] == phone.locator(".order b").all_text_contents()[:3] == odd
    for n, name in enumerate(odd):
        page.click(f"#roster .name >> nth={n}")
        expect(page.locator("#dialog h2")).to_contain_text(name)
        page.keyboard.press("Escape")
    page.fill("#find", "buvolo GYOZO")
    expect(page.locator("#roster .name:visible")).to_have_text(odd[:1])
    gm.do("roll-initiative")
    caught_up(page, gm)
    expect(page.locator("#roster .name:visible")).to_have_text(odd[:1])
    assert all(name in page.inner_text(".log") for name in odd)


def test_the_likely_is_not_certain_and_the_rare_not_impossible(server, visit):
    armour = {"piercing": 40, "slashing": 40, "crushing": 40, "coverage": 90}
    gm = server.fight(block("A", damage=5), block("B", attack=-900, defence=159, armour=armour))
    gm.do("roll-initiative", 20, 1)
    (blow, *_) = (each for each in gm.get("/legal", name="A") if each["hit"])
    assert 0 < blow["fell"] < 0.005
    page = visit(gm.url)
    expect(page.locator(".blow")).to_contain_text("<1% to fell")
    gm.do("modify", target="A", stat="attack", amount=2000)
    gm.do("modify", target="A", stat="defence", amount=2000)
    expect(page.locator("#odds .current")).to_contain_text("Blue >99%")
    expect(page.locator("#odds .current")).to_contain_text("Red <1%")
