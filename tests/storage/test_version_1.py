"""All that release 1 stored opens whole. The expected values are release 1's own records."""

import json
import re
import sqlite3
from contextlib import closing

import pytest
from storage.evening import FOLDER, as_then, content, data_folder, recorded
from table.serving import Seat, Server, ok

import szilank
from szilank.errors import StorageError
from szilank.formats.command_json import dump_command, dump_events
from szilank.storage import codec, exports, migrations
from szilank.storage.campaigns import Member
from szilank.storage.fights import dump_state
from szilank.storage.migrations import version_1
from szilank.storage.store import Store

each_fight = pytest.mark.parametrize("id_", range(1, len([*FOLDER.glob("export-*")]) + 1))


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with closing(Store(data_folder(tmp_path_factory.mktemp("evening")))) as store:
        yield store


def totals(fight):
    sheets = (szilank.sheet(fight, who.name) for who in fight)
    return {s.name: {k: v.total for k, v in {**s.values, **s.armour}.items()} for s in sheets}


def assert_whole(steps, then, count):
    assert as_then(szilank.dump_fight(steps[0].fight)["rules"], then["rules"]) == then["rules"]
    for step, expected in zip(steps, then["steps"][:count], strict=True):
        now = {
            "command": step.command and dump_command(step.command),
            "dice": list(step.faces),
            "events": dump_events(step.events),
            "state": dump_state(step.fight),
            "sheets": totals(step.fight),
        }
        assert as_then(now, expected) == expected
        assert list(step.fight.combatants) == list(expected["state"]["combatants"])


@each_fight
def test_every_step_in_the_database(store, id_):
    then = recorded()["fights"][id_ - 1]
    meta, steps = store.fights.read(id_, store.fights.fetch(id_))
    assert meta.position == then["position"]
    assert_whole(steps, then, len(then["steps"]))


@each_fight
def test_every_step_of_an_export(id_):
    then = recorded()["fights"][id_ - 1]
    _, steps = exports.from_export(json.loads(content(f"export-{id_}.json"))).read()
    assert_whole(steps, then, then["position"] + 1)


@pytest.mark.parametrize("n", range(3))
def test_a_dumped_fight_plays_on(n):
    dumped = recorded("dumps")[n]
    then = recorded()["fights"][dumped["fight"] - 1]
    fight, state = szilank.read_fight(dumped["dump"]), then["steps"][then["position"]]["state"]
    assert as_then(dump_state(fight), state) == state
    first_listed = szilank.StandingOrders()  # as release 1 chose among equal targets
    events = dump_events(szilank.play(fight, szilank.SeededDice(1), first_listed)[1])
    events = [event for event in events if event.get("deed") != "revealed"]  # by an attack
    assert events[-1]["event"] == "fight-ended"
    # In the last fight, release 1 had a robber walk away from an enemy who was in reach.
    same = dumped["seed_1"][: 2 if n == 2 else None]
    assert as_then(events[: len(same)], same) == same


def uncorrected(view):
    """Release 1 showed the fresh VÉ of the first weapon, and the fled as unconscious."""
    text = re.sub(r'"fresh_defence": \d+', "", json.dumps(view))
    return re.sub('"(fled|unconscious|down)"', "out", text)


def test_the_old_links_show_what_they_showed_and_play_goes_on(tmp_path):
    server = Server(data_folder(tmp_path)).start()
    try:
        assert server.token == recorded()["gm"]
        summaries = recorded()["summaries"]
        assert as_then(server.api("GET", "/fights").json(), summaries) == summaries
        for fight in recorded()["fights"]:
            for token, view in fight["views"].items():
                seat = Seat(server, fight["id"], token)
                figures = {key: view[key] for key in view if key not in ("state", "log")}
                if token != server.token:  # a phone now says whose die or move is awaited
                    figures = {k: v for k, v in figures.items() if k not in ("waiting", "order")}
                assert uncorrected(as_then(seat.view, figures)) == uncorrected(figures)
                assert len(seat.view["log"]) == len(view["log"])
                ok(seat.page())
        assert [Seat(server, 1).post("/redo").status_code for _ in range(4)] == [200, 200, 200, 409]
        for campaign in server.api("GET", "/campaigns").json():
            ok(server.http.get(f"{server.url}/campaigns/{campaign['id']}?all"))
        assert Seat(server, 3).next().names() == ["Bendegúz", "Csenge"]  # with their house rule
        waiting = Seat(server, 2).player("Tas")
        while (view := waiting.view)["waiting"] and view["waiting"]["die"]:
            waiting.step("/dice", face=6)
        assert "Tas hits" in waiting.view["log"][0][0]["text"]
    finally:
        server.stop()


def test_a_program_may_still_join_a_combatant_as_release_1_wrote_it(tmp_path):
    server = Server(tmp_path).start()
    try:
        gm = server.open(example="duel")
        whole = recorded()["fights"][0]["steps"][1]["state"]["combatants"]["Ilka"]
        short = {"character": {"name": "Paraszt"}, "stance": {}, "side": "Kék"}
        gm.do("join", combatants=[whole, short])
        assert [effect["key"] for effect in gm.card("Ilka")["marks"]] == ["tactic.offensive"]
        assert gm.card("Paraszt")["weapon"]["en"] == "Bare hand"
        assert as_then(gm.get("/steps")[0]["command"]["combatants"][0], whole) == whole
    finally:
        server.stop()


def test_the_library_and_the_fights_appear_in_campaigns(store):
    kept, fights = {}, []
    for campaign in store.campaigns.summaries():
        fights += store.fights.ids_in(campaign.id)
        for part in store.campaigns.parts(campaign.id)[0].values():
            if isinstance(part, Member):
                kept[campaign.edition, part.name] = (
                    part.role,
                    codec.dump(szilank.Combatant, part.combatant),
                )
    assert (sorted(fights), len(kept)) == ([*range(1, 11)], len(recorded()["library"]))
    for entry in recorded()["library"]:
        then = entry["combatant"]
        role, now = kept[entry["edition"], then["character"]["name"]]
        assert (as_then(now, then), role == "opponent") == (then, then["character"]["npc"])


def everything(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone(), [*db.iterdump()]


def test_the_migration_leaves_one_copy_of_the_old_file(tmp_path):
    old = everything(data_folder(tmp_path) / "table.sqlite3")
    for _ in range(2):
        Store(tmp_path).close()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["table.sqlite3", "table.v1.sqlite3"]
    assert everything(tmp_path / "table.v1.sqlite3") == old
    assert everything(tmp_path / "table.sqlite3")[0] == (migrations.VERSION,)


def test_a_migration_that_fails_half_way_changes_nothing(tmp_path, monkeypatch):
    def half_way(db):
        migrate(db)
        raise sqlite3.OperationalError("database or disk is full")

    old, migrate = everything(data_folder(tmp_path) / "table.sqlite3"), version_1.database
    monkeypatch.setattr(version_1, "database", half_way)
    with pytest.raises(StorageError, match=r"table\.sqlite3.*nothing was changed"):
        Store(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["table.sqlite3"]
    assert everything(tmp_path / "table.sqlite3") == old
