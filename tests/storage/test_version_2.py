"""All that release 2 stored opens whole. The expected values are what release 2 said of it."""

import gzip
import json
import subprocess
import sys

import pytest
from storage.evening import as_then
from table.in_process import InProcess
from table.serving import Campaign, Seat, Server, ok

import szilank
from support import DATA
from szilank.storage.store import Store


def content(name):
    return gzip.decompress((DATA / "released" / "2" / f"{name}.gz").read_bytes())


SAID = json.loads(content("said.json"))


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    folder = tmp_path_factory.mktemp("version_2")
    (folder / "table.sqlite3").write_bytes(content("table.sqlite3"))
    server = Server(folder).start()
    yield server
    server.stop()


def assert_holds(now, then, *keys):
    then = {key: then[key] for key in keys}
    assert as_then(now, then) == then


def assert_whole(gm, then):
    assert_holds(gm.view, then["view"], "title", "round", "phase", "order", "combatants")
    assert bool(gm.view["waiting"]) == bool(then["view"]["waiting"])
    assert as_then(gm.get("/steps"), then["steps"]) == then["steps"]
    ok(gm.page())


@pytest.mark.parametrize("id_", SAID["fights"])
def test_each_fight_in_the_database_with_its_seats(stored, id_):
    assert stored.token == SAID["gm"]
    assert_whole(gm := Seat(stored, id_), then := SAID["fights"][id_])
    assert as_then(gm.get("/seats"), then["seats"]) == then["seats"]


@pytest.mark.parametrize("id_", SAID["campaigns"])
def test_each_campaign_in_the_database(stored, id_):
    then = SAID["campaigns"][id_]
    assert_holds(Campaign(stored, id_).view, then, *then)


def test_an_exported_fight(stored):
    gm = stored.open(exported=json.loads(content("fight.json")))
    assert_whole(gm, SAID["fights"][str(SAID["exported"]["fight"])])


def test_an_exported_campaign(stored):
    reply = stored.api(
        "POST", "/campaigns", json={"exported": json.loads(content("campaign.json"))}
    )
    now = Campaign(stored, ok(reply).json()["id"]).view
    then = SAID["campaigns"][str(SAID["exported"]["campaign"])]
    assert_holds(now, then, "party", "opponents", "encounters")
    assert_holds(now["settings"], then["settings"], "edition", "options", "house_rules")
    assert now["settings"]["name"] == "Gázló 2026 (2)"  # beside the one in the database
    for fight, old in zip(now["fights"], then["fights"], strict=True):
        assert_whole(Seat(stored, fight), SAID["fights"][str(old)])


def test_a_dumped_fight_is_whole_and_plays_on():
    then = json.loads(content("dump.json"))
    fight = szilank.read_fight(then)
    assert_holds(szilank.dump_fight(fight), then, *then.keys() - {"version"})
    assert szilank.play(fight, szilank.SeededDice(1))[0].phase == "over"


@pytest.mark.parametrize("source", ["table.sqlite3", "campaign.json"])
def test_what_release_2_held_only_in_the_running_fight_is_the_campaigns_now(tmp_path, source):
    """Under `gaps`, at 10 m: Ilka had gone 10 m and Kés 6, and Troll 1 had come 4 m."""
    if source == "table.sqlite3":
        (tmp_path / source).write_bytes(content(f"in-mid-fight/{source}"))
    server = InProcess(tmp_path).start()
    if source == "campaign.json":
        ok(server.lobby({"file": (source, content(f"in-mid-fight/{source}"))}))
    campaign, gm = Campaign(server, 1), Seat(server, 1)
    places = {row["name"]: row["place"] for row in gm.view["combatants"]}
    assert places == {"Ilka": 6, "Kés": 6, "Troll 1": 6, "Troll 2": 6, "Új": 0}
    assert gm.card("Kés")["weapon"]["en"] == "Dagger"  # one of the two was thrown
    if source == "table.sqlite3":
        assert campaign.call("POST", "/undo")["opponents"][0]["keys"]["hp"] == 20
        assert campaign.call("POST", "/redo")["opponents"][0]["keys"]["hp"] == 33
    campaign.call("POST", "/break")
    ilka, knife, tas, _ = (each["keys"] for each in campaign.view["party"])
    assert (ilka["attack"], tas["wounds"]) == (77, 4)
    assert [knife["weapon"], knife["off_hand"], *knife["weapons"]] == [
        {"id": "dagger", "quality": 2}
    ] * 3
    server.stop()


def test_a_migration_that_is_killed_leaves_one_copy_however_often(tmp_path):
    (tmp_path / "table.sqlite3").write_bytes(content("table.sqlite3"))
    killed = (
        "import os, pathlib, sys; from szilank.storage import migrations, store;"
        "migrations.version_2.database = lambda db: os._exit(9);"
        "store.Store(pathlib.Path(sys.argv[1]))"
    )
    for _ in range(2):
        assert subprocess.run([sys.executable, "-c", killed, tmp_path]).returncode == 9
    Store(tmp_path).close()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["table.sqlite3", "table.v2.sqlite3"]
