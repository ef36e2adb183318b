"""Correcting a die or buying it anew changes that die, and no other."""

import json

import pytest
from table.serving import hero

from support import block

NEW = "2026"


def rolled(gm):
    return [
        (s["command"].get("actor"), s["command"].get("target"), s["dice"]) for s in gm.get("/steps")
    ]


def against_orks(server, **own):
    heroes = [hero("Ilka", NEW, szilank=1, hp=200, **own), hero("Tas", NEW, initiative=-90, hp=200)]
    gm = server.fight(heroes, [block("Ork", NEW, count=3, hp=200, initiative=30)], NEW)
    gm.settings(auto=True)
    return gm, gm.player("Ilka")


@pytest.mark.parametrize("by_player", [False, True])
def test_correcting_initiative_leaves_the_enemies_dice_and_turns(server, by_player):
    gm, ilka = against_orks(server)
    gm.settings(typed={"Ilka": True})
    gm.do("roll-initiative")
    ilka.step("/dice", face=1)
    (*_, dice), *turns = rolled(gm)
    assert (ilka if by_player else gm).step("/take-back")["waiting"]["die"]["who"] == "Ilka"
    ilka.step("/dice", face=2)
    assert len(turns) == 3
    assert rolled(gm) == [(None, None, [2, *dice[1:]]), *turns]


def test_a_cancelled_correction_changes_nothing(server):
    gm, ilka = against_orks(server)
    gm.settings(typed={"Ilka": True})
    gm.do("roll-initiative")
    ilka.step("/dice", face=1)
    before = gm.view["combatants"], rolled(gm)
    ilka.step("/take-back")
    ilka.step("/cancel")
    assert (gm.view["combatants"], rolled(gm)) == before


def test_a_player_corrects_only_their_own_die_and_only_until_another_acts(server):
    gm, ilka = against_orks(server, initiative=90)
    gm.settings(typed={"Ilka": True})
    gm.do("roll-initiative", 5)
    ilka.do("attack", 2, actor="Ilka", target="Ork 1")
    assert (ilka.view["may_correct"], gm.player("Tas").view["may_correct"]) == (True, False)
    gm.do("pass", actor="Tas")
    assert (ilka.view["may_correct"], ilka.post("/take-back").status_code) == (False, 409)


def has_hit(server, *, typed=False):
    gm, ilka = against_orks(server, initiative=90)
    gm.do("roll-initiative")
    gm.do("attack", 20, 9, 9, 9, actor="Ilka", target="Ork 1")
    gm.settings(typed={"Ilka": typed})
    return gm, ilka


def test_a_reroll_leaves_the_enemies_turns_and_is_undone_in_one_step(own_server):
    gm, ilka = has_hit(server := own_server)
    before, steps = gm.view, rolled(gm)
    ilka.step("/reroll", name="Ilka", die=1)
    after = gm.view
    assert (rolled(gm)[-3:], rolled(gm)[-4][2][0]) == (steps[-3:], 20)
    assert (len(after["log"]), gm.card("Ilka")["szilank"]) == (len(before["log"]) + 1, 0)
    server.restart()
    undone = gm.step("/undo")
    assert (undone["combatants"], undone["log"]) == (before["combatants"], before["log"])
    assert gm.step("/redo")["combatants"] == after["combatants"]


@pytest.mark.parametrize("way", ["/cancel", "/undo"])
def test_a_reroll_that_is_given_up_brings_back_the_hit_and_the_point(server, way):
    gm, ilka = has_hit(server, typed=True)
    before = gm.view
    assert ilka.step("/reroll", name="Ilka")["waiting"]["may_cancel"]
    (ilka if way == "/cancel" else gm).step(way)
    assert (gm.view["combatants"], gm.view["log"]) == (before["combatants"], before["log"])
    assert gm.post("/redo").status_code == 409


def test_the_one_who_rerolls_a_check_in_anothers_step_is_the_one_who_may_cancel(server):
    gm = server.fight(
        [hero("Ilka", NEW, szilank=1), hero("Tas", NEW, initiative=90)], [block("Ork", NEW)], NEW
    )
    ilka, tas = gm.player("Ilka"), gm.player("Tas")
    gm.do("roll-initiative")
    gm.do("hurt", target="Ilka", hp=29)
    gm.do("attack", 15, 5, 1, actor="Tas", target="Ilka")
    gm.settings(all_typed=True)
    ilka.step("/reroll", name="Ilka")
    assert (ilka.view["waiting"]["may_cancel"], tas.view["waiting"]["may_cancel"]) == (True, False)
    assert "Waiting for a die from Ilka" in tas.page().text


def test_a_reroll_outlasts_what_the_player_cannot_see_and_keeps_it(server):
    gm, ilka = has_hit(server)
    offered = ilka.view
    gm.step("/combatants", side="Red", combatants=[block("Orv", NEW, hidden=True, initiative=-99)])
    gm.do("check", target="Ilka", attribute="sensitivity", against="Orv")
    check = gm.get("/steps")[-1]["dice"]
    assert ilka.view == offered
    ilka.step("/reroll", name="Ilka", state=offered["state"])
    assert ("Orv" in gm.names(), gm.get("/steps")[-1]["dice"]) == (True, check)


def test_the_game_master_is_told_why_the_enemies_wait(server):
    gm, ilka = against_orks(server, initiative=90)
    gm.do("roll-initiative")
    ilka.do("cast", actor="Ilka")
    assert "while you apply the spell" in gm.page().text
    gm.step("/play")
    gm.step("/undo")
    gm.step("/undo")
    ilka.do("pass", actor="Ilka")
    gm.step("/undo")
    assert "since a step was taken back" in gm.page().text


def preview(gm, draft, **fields):
    return gm.submit("/preview", do=json.dumps(draft), **fields).text


def test_the_forms_for_damage_and_healing_open_empty(server):
    gm = server.fight([hero("Ilka")], [block("Ork")])
    draft = json.dumps({"command": "hurt", "target": "Ork", "hp": 1})
    assert 'name="f.hp" value=""' in gm.page("/form", do=draft).text
    gm.submit("/do", do=draft, **{"f.hp": "", "f.stun": "3"})
    assert (gm.card("Ork")["wounds"], gm.card("Ork")["stun"]) == (0, 3)
    assert "ÉP: This must" in preview(gm, json.loads(draft), **{"f.hp": "-1"})


def test_first_aid_shows_its_chance_and_what_is_in_the_way(server):
    gm = server.fight(
        [hero("Ilka", initiative=90, skills={"medicine": 3}), hero("Tas", line="back")],
        [block("Ork")],
    )
    gm.do("roll-initiative")
    gm.do("hurt", 6, target="Tas", hp=20)
    menu = gm.page("/menu", name="Ilka").text
    assert "Stabilise: Tas · 50%" in menu and "Tas is 5 m away." in menu
    gm.do("place", target="Tas", metres=0)
    assert (
        gm.do("stabilise", actor="Ilka", target="Tas")["log"][0][0]["text"]
        == "Ilka tries to stabilise Tas."
    )


def test_a_status_for_several_says_when_it_ends_for_each(server):
    gm = server.fight([hero("Ilka", initiative=90)], [block("Ork")])
    gm.do("roll-initiative")
    gm.do("pass", actor="Ilka")
    draft = {"command": "impose", "target": "Ork", "key": "situation.prone", "rounds": 1}
    text = preview(gm, draft, also="Ilka", cover="true")
    assert "Ork: It ends after round 1." in text and "Ilka: It ends after round 2." in text


def test_a_player_cannot_correct_a_die_that_the_table_rolled(server):
    gm, ilka = against_orks(server, initiative=90)
    gm.do("roll-initiative")
    ilka.do("attack", actor="Ilka", target="Ork 1")
    ilka.settings(typed={"Ilka": True})
    assert (ilka.view["may_correct"], ilka.post("/take-back").status_code) == (False, 409)


def test_a_die_that_one_correction_did_not_need_is_there_for_the_next(server):
    gm, ilka = against_orks(server, initiative=90)
    gm.do("roll-initiative")
    gm.settings(typed={"Ilka": True})
    ilka.do("attack", 2, actor="Ilka", target="Ork 1")
    before = rolled(gm)
    for face in (3, 2):
        ilka.step("/take-back")
        ilka.step("/dice", face=face)
    assert rolled(gm) == before
    gm.step("/take-back")
    gm.step("/redo")
    assert (gm.view["waiting"], rolled(gm)) == (None, before)
