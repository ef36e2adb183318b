"""The ways in which release 2 lost what a group had typed, each with its right result."""

import gzip
import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from table.in_process import InProcess
from table.serving import Campaign, Seat, ok

from support import block
from szilank.errors import InputError
from szilank.storage import packing

PARTY = [block("Ilka"), block("Tas")]
PAGE = {"hx-request": "true"}


@pytest.fixture
def server(tmp_path):
    server = InProcess(tmp_path).start()
    yield server
    server.stop()


def won(campaign, **body):
    gm = campaign.fight(**body)
    gm.step("/combatants", side="Foes", combatants=[block("Ork", gm.view["edition"])])
    gm.do("hurt", target="Ilka", hp=6)
    assert gm.do("impose", target="Ork", key="status.surrendered")["phase"] == "over"
    return gm


def wounds(campaign, name="Ilka"):
    return campaign.character(name)["figures"]["wounds"]


def post(server, url, files=None, **form):
    return server.http.post(url, data=form, files=files, headers=PAGE)


def test_undo_takes_back_the_last_thing_done_on_the_page_and_says_what(server):
    gm = won(campaign := server.campaign(PARTY))
    campaign.call("POST", "/characters", role="opponent", characters=[block("Troll")])
    steps = len(gm.get("/steps"))
    ok(campaign.edit("Ilka", attack=99))
    assert len(gm.get("/steps")) == steps
    assert "Undone: the change to Ilka." in ok(post(server, f"{campaign.url}/undo")).text
    assert (campaign.names("opponents"), campaign.character("Ilka")["keys"]["attack"]) == (
        ["Troll"],
        60,
    )
    assert campaign.call("POST", "/redo")["party"][0]["keys"]["attack"] == 99
    assert campaign.api("POST", "/redo").status_code == 409


def test_an_old_page_does_not_undo_a_change_that_it_has_not_shown(server):
    campaign = server.campaign(PARTY)
    state = ok(server.http.get(campaign.url)).text.split('name="state" value="')[1].split('"')[0]
    ok(campaign.edit("Ilka", attack=99))
    assert post(server, f"{campaign.url}/undo", state=state).status_code == 409


def test_deleting_a_fight_takes_back_its_wounds_and_its_rest_and_nothing_else(server):
    first = won(campaign := server.campaign(PARTY))
    second = won(campaign, rest=48)
    ok(campaign.edit("Ilka", attack=99, statuses={"broken-arm": 1}))
    campaign.call("POST", "/characters", role="party", characters=[block("Új")])
    assert wounds(campaign) == 6 - 2 + 6
    ok(second.api("DELETE"))
    keys = campaign.character("Ilka")["keys"]
    assert (keys["wounds"], keys["attack"], keys["statuses"]) == (6, 99, {"broken-arm": 1})
    assert (campaign.names(), campaign.view["fight"]) == (["Ilka", "Tas", "Új"], first.id)
    first.step("/undo")
    assert campaign.character("Ilka")["keys"]["attack"] == 99
    first.step("/redo")
    (item,) = campaign.call("GET", "/bin")
    assert campaign.call("POST", f"/bin/{item['id']}/restore")["fight"] == second.id
    assert wounds(campaign) == 10


def test_a_deleted_opponent_comes_back_into_their_encounters(server):
    campaign = server.campaign(PARTY, [block("Ork")])
    ork = campaign.character("Ork")["id"]
    campaign.call("POST", "/encounters", title="Les", opponents=[{"id": ork, "count": 3}])
    before = campaign.view["encounters"]
    campaign.call("DELETE", f"/characters/{ork}")
    assert campaign.view["encounters"][0]["groups"] == []
    campaign.fight()
    assert campaign.call("POST", f"/bin/{ork}/restore")["encounters"] == before


def test_a_campaign_and_a_quick_fight_stay_in_the_bin_for_30_days(server):
    won(campaign := server.campaign(PARTY))
    before, token, quick = campaign.view, campaign.token("Ilka"), server.open(example="duel")
    for days, kept in ((29, 2), (31, 0)):
        campaign.call("DELETE")
        ok(quick.api("DELETE"))
        with server.table.store.db.transaction() as db:
            db.execute(
                "UPDATE bin SET deleted=?", ((datetime.now(UTC) - timedelta(days)).isoformat(),)
            )
        items = server.api("GET", "/bin").json()
        assert len(items) == kept
        for item in items:
            ok(server.api("POST", f"/bin/{item['id']}/restore"))
        if kept:
            assert (campaign.view, campaign.token("Ilka"), quick.view["round"]) == (
                before,
                token,
                0,
            )
    for table in ("fights", "steps", "parts", "rulesets"):
        assert server.table.store.db.rows(f"SELECT * FROM {table}") == []


@pytest.mark.parametrize("quick", [False, True])
def test_who_plays_somebody_has_no_bearing_on_their_side(server, quick):
    party = [block("Ilka", npc=True)]
    gm = server.fight(party, block("Ork")) if quick else server.campaign(party).fight()
    for role, name, npc in (("party", "Ally", "yes"), ("opponent", "Rival", "no")):
        ok(gm.submit("/editor", role=role, npc=npc, **block(name)))
    sides = {row["name"]: row["side"] for row in gm.view["combatants"]}
    assert sides["Ilka"] == sides["Ally"] != sides["Rival"]
    assert sorted(gm.next().names()) == ["Ally", "Ilka"]


def test_updating_opponents_leaves_a_hero_of_that_name_alone(server):
    campaign = server.campaign(PARTY)
    body = {"role": "opponent", "characters": [block("Ilka", hp=1)], "update": True}
    assert campaign.api("POST", "/characters", **body).status_code == 422
    assert campaign.character("Ilka")["keys"]["hp"] == 20


def test_a_fight_cannot_give_a_hero_the_name_of_an_absent_one(server):
    gm = (campaign := server.campaign(PARTY)).fight()
    gm.do("remove", target="Tas")
    assert "already has Tas" in gm.attempt("edit", target="Ilka", changes={"name": "Tas"}).text
    assert (gm.names(), campaign.names()) == (["Ilka"], ["Ilka", "Tas"])
    ok(campaign.edit("Tas", wounds=2))
    assert gm.next().card("Tas")["wounds"] == 2


@pytest.mark.parametrize(
    ("rests", "medicine", "healed"),
    [
        ([(12, True)] * 3, 0, 4),
        ([(8, True)] * 3, 0, 4),
        ([(12, True), (12, False)], 0, 3),
        ([(23, True)], 0, 0),
        ([(24, True)], 6, 8),
        ([(24, True)], 9, 12),
        ([(24, False)], 12, 8),
    ],
)
def test_hours_of_rest_add_up_and_the_best_healer_speeds_them(server, rests, medicine, healed):
    """2026: 2 ÉP a day, 4 in bed, and 2, 3 or 4 times that with Medicine 6, 9 or 12."""
    party = [block("Ilka", "2026", wounds=20), block("Tas", "2026", skills={"medicine": medicine})]
    campaign = server.campaign(party, edition="2026")
    for hours, in_bed in rests:
        campaign.call("POST", "/break", rest=hours, in_bed=in_bed)
    assert wounds(campaign) == 20 - healed


def test_the_form_says_what_a_rest_will_heal_and_the_page_what_it_did(server):
    campaign = server.campaign([block("Ilka", wounds=5)])
    told = "Ilka gets 1 ÉP back.", "Ilka needs 12 more hours"
    preview = ok(server.http.get(f"{campaign.url}/rest?rest=36")).text
    ok(post(server, f"{campaign.url}/break", rest="36"))
    page = ok(server.http.get(campaign.url)).text
    assert all(text in preview and text in page for text in told)


def test_heroes_enter_with_the_tactics_that_the_danger_counts_and_the_page_shows(server):
    campaign = server.campaign([block("Ilka", tactics={"offensive": 5})])
    assert "Offensive 5" in ok(server.http.get(campaign.url)).text
    assert [mark["key"] for mark in campaign.fight().card("Ilka")["marks"]] == ["tactic.offensive"]


def test_a_file_chosen_on_the_first_page_goes_into_the_new_campaign(server):
    sides = {"A": PARTY, "B": [block("Ork", count=3), block("Troll", hidden=True)]}
    file = json.dumps({"title": "Les", "rules": {"initiative": {"roll": "once"}}, "sides": sides})
    reply = ok(post(server, f"{server.url}/campaigns", {"file": ("les.json", file)}))
    campaign = Campaign(server, reply.headers["hx-redirect"].rpartition("/")[2])
    assert (campaign.names(), campaign.names("opponents")) == (["Ilka", "Tas"], ["Ork", "Troll"])
    gm = campaign.fight(encounter=campaign.view["encounters"][0]["id"])
    assert gm.names() == ["Ilka", "Tas", "Ork 1", "Ork 2", "Ork 3", "Troll"]
    assert gm.get("/export")["steps"][0]["rules"]["initiative"]["roll"] == "once"


def test_options_that_exclude_each_other_are_refused_in_the_forms_words(server):
    options = {"initiative.chain_step": "3", "initiative.action_points": "10"}
    (fault,) = post(server, f"{server.url}/campaigns", **options).json()
    assert fault["fields"][0] == "initiative.action_points"
    assert fault["text"] == "Chained attacks and action points cannot both be on."


def test_rules_are_stored_and_exported_once(server):
    campaign = server.campaign(PARTY)
    for _ in range(3):
        won(campaign, rest=240)
    exported = campaign.call("GET", "/export")
    ok(server.api("POST", "/campaigns", json={"exported": exported}))
    assert (len(exported["rulesets"]), json.dumps(exported).count('"manoeuvring"')) == (1, 1)
    assert server.table.store.db.rows("SELECT count(*) FROM rulesets") == [(1,)]


def test_an_export_carries_what_can_be_read_of_a_damaged_fight_and_says_so(server):
    first = won(campaign := server.campaign(PARTY))
    campaign.fight()
    server.stop()
    with closing(sqlite3.connect(server.folder / "table.sqlite3")) as db, db:
        db.execute("UPDATE steps SET step = '{' WHERE fight = ? AND n = 3", (first.id,))
    server.start()
    exported = campaign.call("GET", "/export")
    copy = Campaign(
        server, ok(server.api("POST", "/campaigns", json={"exported": exported})).json()["id"]
    )
    assert [
        step["command"]["command"] for step in Seat(server, copy.view["fights"][0]).get("/steps")
    ] == ["join", "hurt"]
    for each in (campaign, copy):
        assert "these damaged ones: Fight 1." in ok(server.http.get(each.url)).text


def test_a_small_file_that_would_fill_the_memory_is_refused_before_its_end():
    def lists():
        yield b'{"format":"szilank-campaign","fights":[' + b"[]," * 400_000
        raise AssertionError("It was read on.")

    with pytest.MonkeyPatch.context() as patch, pytest.raises(InputError, match="damaged"):
        patch.setattr(packing, "pieces", lambda _: lists())
        packing.inflated(b"")


def test_a_copy_of_a_whole_table_is_restored_beside_what_is_there(server, tmp_path):
    won(campaign := server.campaign(PARTY))
    server.open(example="duel").play()
    server.table.store.db.copy(copy := tmp_path / "copy")
    ok(server.lobby({"file": ("szilank-copy.gz", gzip.compress(copy.read_bytes()))}))
    assert Campaign(server, campaign.id + 1).view["party"] == campaign.view["party"]
    assert sorted(each["round"] for each in server.api("GET", "/fights").json()) == [0, 0, 1, 1]


def test_a_newer_sheet_keeps_what_was_typed_and_takes_the_files_orders(server):
    sword = {"id": "sabre", "name": "Villám", "magic": 2}
    campaign = server.campaign([block("Ilka", weapon=sword, weapons=["dagger"], line="back")])
    newer = json.dumps(block("Ilka", weapon="sabre", attack=77, target="weakest"))
    ok(
        post(
            server,
            f"{campaign.url}/add/file",
            {"file": ("i.json", newer)},
            role="party",
            update="on",
        )
    )
    keys = campaign.character("Ilka")["keys"]
    assert (keys["attack"], keys["weapon"], keys["weapons"]) == (77, sword, ["dagger"])
    assert (keys["line"], keys["target"]) == ("back", "weakest")


def test_an_encounter_keeps_an_opponent_who_is_in_the_bin(server):
    campaign = server.campaign(PARTY, [block("Ork")])
    ork = campaign.character("Ork")["id"]
    id_ = campaign.call("POST", "/encounters", title="T", opponents=[{"id": ork, "count": 3}])["id"]
    ok(campaign.api("DELETE", f"/characters/{ork}"))
    campaign.call("PUT", f"/encounters/{id_}", title="U")
    ok(post(server, f"{campaign.url}/bin/{ork}/restore"))
    assert [group["count"] for group in campaign.view["encounters"][0]["groups"]] == [3]


def test_settings_from_an_older_page_change_only_what_was_changed_there(server):
    campaign = server.campaign(PARTY, name="Old")
    seen = {"was.title": "Old", "title": "Old"}
    ok(post(server, f"{campaign.url}/settings", **seen | {"initiative.roll": "once"}))
    ok(post(server, f"{campaign.url}/settings", **seen | {"title": "New"}))
    settings = campaign.view["settings"]
    assert (settings["name"], settings["options"]) == ("New", {"initiative.roll": "once"})


def test_undo_and_redo_invent_no_wounds(server):
    campaign = server.campaign(PARTY)
    ok(campaign.edit("Ilka", wounds=5))
    campaign.fight().do("heal", target="Ilka", hp=3)
    for step, left in (("undo", 0), ("redo", 2)):
        ok(post(server, f"{campaign.url}/{step}"))
        assert wounds(campaign) == left
