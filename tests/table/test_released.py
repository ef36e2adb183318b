"""What a released version stored must go on opening, so its files are never edited."""

import json
import sqlite3
from contextlib import closing

import pytest
from table.serving import Seat, Server, ok, settled

import szilank
from support import DATA

FIRST = DATA / "released" / "1"
CLASSIC = {"Ilka": (14, 152), "Haramia 1": (4, 127), "Haramia 3": (0, 122), "Íjász": (20, 150)}
OF_2026 = {"Réka": (36, 51), "Sírrabló 1": (17, 41), "Múmia": (40, 45)}


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    with closing(sqlite3.connect(folder / "table.sqlite3")) as db:
        db.executescript((FIRST / "table.sql").read_text("utf-8"))
    server = Server(folder).start()
    yield server
    server.stop()


def assert_figures(gm, expected):
    cards = {name: gm.card(name) for name in expected}
    assert {name: (card["hp"], card["defence"]) for name, card in cards.items()} == expected


def finish_round(gm):
    gm.settings(all_typed=False)
    while gm.view["order"]:
        gm.play()
    assert "Round 3" in gm.play()["log"][0][0]["text"]
    ok(gm.page())


def test_a_classic_fight_with_undone_steps_and_its_export(stored):
    gm, player = Seat(stored, 1), Seat(stored, 1, "lr3Jtq8_Xz67HoD8na1EIw")
    assert_figures(gm, CLASSIC)
    assert (gm.view["round"], gm.view["order"][0], player.view["you"]) == (2, "Ilka", "Ilka")
    assert "Áldás" in ok(player.page()).text
    assert "Íjász" not in player.page().text
    imported = stored.open(exported=json.loads((FIRST / "exported.json").read_bytes()))
    assert settled(imported.view) | {"campaign": 1} == settled(gm.view)
    finish_round(imported)

    assert [gm.post("/redo").status_code for _ in range(3)] == [200, 200, 409]
    for _ in range(21):
        view = gm.step("/undo")
    assert (view["round"], len(view["combatants"])) == (0, 10)
    assert gm.play()["round"] == 1


def test_a_2026_fight_that_waits_for_a_die_and_the_library(stored):
    gm, player = Seat(stored, 2), Seat(stored, 2, "Mr9t9tWbrxOfBPESxNNUEg")
    assert_figures(gm, OF_2026)
    assert player.view["waiting"]["die"] == {"sides": 20, "purpose": "attack", "who": "Tas"}
    assert "Tas misses" in player.step("/dice", face=2)["log"][0][0]["text"]
    finish_round(gm)
    ok(gm.submit("/add/picked", role="opponent", **{"kept.library-2": 1}))
    assert gm.card("Múmia 2")["hp"] == 40


def test_a_dumped_fight_plays_to_its_end():
    fight = szilank.read_fight(json.loads((FIRST / "fight.json").read_bytes()))
    assert (fight.rules.edition, fight.round, fight.current) == ("2026", 2, "Tas")
    assert fight["Sírrabló 1"].health.track.wounds == 15
    assert szilank.play(fight, szilank.SeededDice(1))[0].phase == "over"
