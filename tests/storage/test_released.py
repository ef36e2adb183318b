"""All that a release stored opens whole. The expected values are what that release said of it."""

import gzip
import json
from types import SimpleNamespace

import pytest
from storage.evening import as_then
from table.serving import Campaign, Seat, Server, ok

import szilank
from support import DATA


@pytest.fixture(scope="module", params=["2", "3"])
def release(request, tmp_path_factory):
    def content(name):
        return gzip.decompress((DATA / "released" / request.param / f"{name}.gz").read_bytes())

    def read(name):
        return json.loads(content(f"{name}.json"))

    folder = tmp_path_factory.mktemp("released")
    (folder / "table.sqlite3").write_bytes(content("table.sqlite3"))
    server = Server(folder).start()
    yield SimpleNamespace(server=server, read=read, said=read("said"))
    server.stop()


def assert_holds(now, then, *keys):
    then = {key: then[key] for key in keys}
    assert as_then(now, then) == then


def assert_whole(gm, then):
    assert_holds(gm.view, then["view"], "title", "round", "phase", "order", "combatants")
    assert bool(gm.view["waiting"]) == bool(then["view"]["waiting"])
    assert as_then(gm.get("/steps"), then["steps"]) == then["steps"]
    ok(gm.page())


def test_each_fight_in_the_database_with_its_seats(release):
    assert release.server.token == release.said["gm"]
    for id_, then in release.said["fights"].items():
        assert_whole(gm := Seat(release.server, id_), then)
        assert as_then(gm.get("/seats"), then["seats"]) == then["seats"]


def test_each_campaign_in_the_database(release):
    for id_, then in release.said["campaigns"].items():
        assert_holds(Campaign(release.server, id_).view, then, *then)


def test_an_exported_fight(release):
    gm = release.server.open(exported=release.read("fight"))
    assert_whole(gm, release.said["fights"][str(release.said["exported"]["fight"])])


def test_an_exported_campaign(release):
    server, said = release.server, release.said
    reply = server.api("POST", "/campaigns", json={"exported": release.read("campaign")})
    now = Campaign(server, ok(reply).json()["id"]).view
    then = said["campaigns"][str(said["exported"]["campaign"])]
    assert_holds(now, then, "party", "opponents", "encounters")
    assert_holds(now["settings"], then["settings"], "edition", "options", "house_rules")
    # It stands beside the one in the database.
    assert now["settings"]["name"] == f"{then['settings']['name']} (2)"
    for fight, old in zip(now["fights"], then["fights"], strict=True):
        assert_whole(Seat(server, fight), said["fights"][str(old)])


def test_a_dumped_fight_is_whole_and_plays_on(release):
    fight = szilank.read_fight(then := release.read("dump"))
    assert_holds(szilank.dump_fight(fight), then, *then.keys() - {"version"})
    assert szilank.play(fight, szilank.SeededDice(1))[0].phase == "over"
