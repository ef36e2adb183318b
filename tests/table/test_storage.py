"""What is acknowledged is on the disk, and what fails changes nothing."""

import os
import random
import signal
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import httpx
import pytest
from table.serving import PATIENCE, Seat, Server, eventually, ok, settled

from support import block, run


def play_until_killed(gm, acknowledged):
    with suppress(httpx.TransportError):
        while True:
            view = acknowledged[-1]
            if view["order"]:
                acknowledged.append(gm.step("/play", state=view["state"]))
            else:
                over = view["phase"] == "over"
                command = {"command": "set-distance", "metres": len(acknowledged)}
                command = command if over else {"command": "roll-initiative"}
                acknowledged.append(gm.step("/commands", state=view["state"], command=command))


def test_kill_9_loses_no_acknowledged_step(own_server):
    rng, gm = random.Random(9), own_server.open(example="ambush")
    for _ in range(3):
        acknowledged = [gm.play() if gm.view["phase"] != "over" else gm.view]
        before = len(gm.get("/steps")) - 1
        threading.Timer(rng.uniform(0.02, 0.4), own_server.process.kill).start()
        play_until_killed(gm, acknowledged)
        own_server.restart()
        # The step that was on its way may have been stored without an answer.
        unanswered = len(gm.get("/steps")) - before - len(acknowledged)
        assert unanswered in (0, 1)
        if unanswered:  # an undo could take back several turns of the enemies at once
            assert acknowledged[-1]["log"][0] in gm.view["log"][1:]
        else:
            assert settled(gm.view) == settled(acknowledged[-1])


@pytest.mark.parametrize("how", ["kill", "terminate"])
def test_no_forecast_worker_outlives_the_table(tmp_path, how):
    server = Server(tmp_path).start(stderr=subprocess.PIPE)
    try:
        gm = server.fight(block("A"), block("B"))
        eventually(lambda: gm.get("/odds"))
    finally:
        server.http.close()
        getattr(server.process, how)()
        # The worker holds these pipes too, so they end only with the worker.
        _, complaints = server.process.communicate(timeout=PATIENCE)
    assert how == "kill" or complaints == ""


def test_a_full_disk_gives_a_clear_error_and_changes_nothing(own_server):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can limit the files of another process.")
    gm = own_server.open(example="ambush")
    gm.play()
    before, pid = gm.view, own_server.process.pid
    usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    # Room for a part of a write, which is the worse case.
    full = (own_server.folder / "table.sqlite3-wal").stat().st_size + 1000
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (full, usual[1]))

    for reply in (
        gm.post("/play"),
        gm.post("/undo"),
        gm.post("/combatants", side="New", combatants=[block("Ork")]),
        gm.api("PATCH", "/settings", json={"auto": True}),
        gm.api("DELETE"),
        own_server.api("POST", "/fights", json={"example": "duel"}),
        gm.submit("/play"),
    ):
        assert reply.status_code == 507
        assert "nothing was changed" in reply.text
        assert gm.view == before
    assert len(own_server.api("GET", "/fights").json()) == 1

    resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)
    after = gm.step("/play", state=before["state"])
    own_server.process.kill()
    own_server.restart()
    assert (gm.view, len(gm.get("/steps"))) == (after, 2)


def test_of_many_commands_for_one_state_one_applies(server):
    gm = server.fight(block("A"), block("B"))
    gm.do("roll-initiative", 20, 1)
    command = {"command": "free-act", "actor": "A"}
    for seats in ([gm] * 6, [gm.player("A")] * 6, [gm, gm.player("A")] * 3):
        steps, states = len(gm.get("/steps")), [seat.view["state"] for seat in seats]
        with ThreadPoolExecutor(len(seats)) as pool:
            sent = [
                pool.submit(seat.post, "/commands", state=state, command=command)
                for seat, state in zip(seats, states, strict=True)
            ]
        assert sorted(each.result().status_code for each in sent) == [200, *[409] * 5]
        assert len(gm.get("/steps")) == steps + 1


def random_step(gm, rng):
    """The rules may refuse a ruling that is picked blindly, but never a listed command."""
    view, luck = gm.view, rng.random()
    name = rng.choice(view["combatants"])["name"]
    if luck < 0.15:
        reply = gm.post(rng.choice(["/undo", "/undo", "/redo"]))
    elif luck < 0.2:
        reply = gm.post("/combatants", side="Late", combatants=[block("Ork", view["edition"])])
    elif luck < 0.35:
        command, fields = rng.choice(
            [
                ("hurt", {"hp": 6}),
                ("heal", {"hp": 9, "wake": True}),
                ("modify", {"stat": "attacks", "amount": 1, "rounds": 2, "turn_of": name}),
                ("set-initiative", {"total": rng.randrange(30)}),
                ("hide", {"hidden": rng.random() < 0.5}),
                ("remove", {}),
            ]
        )
        reply = gm.attempt(command, target=name, **fields)
    elif view["order"]:
        legal = [each["command"] for each in gm.get("/legal", name=view["order"][0])]
        kind = rng.choice(legal)["command"] if luck < 0.7 else "attack"
        command = rng.choice([each for each in legal if each["command"] == kind] or legal)
        reply = ok(gm.post("/commands", command=command))
    else:
        reply = gm.attempt("roll-initiative")
    assert reply.status_code in (200, 409, 422), reply.text


def positions(gm):
    """The view and the whole state at each position, from the last that can be redone."""
    while gm.post("/redo").is_success:
        pass
    ok(gm.page())
    seen, steps = [settled(gm.view)], gm.get("/export")["steps"]
    while (reply := gm.post("/undo")).is_success:
        seen.append(settled(reply.json()))
    return seen, steps


def test_random_play_is_the_same_after_a_restart_and_an_import(own_server):
    rng, played = random.Random(1), []
    for example in ("ambush", "crypt"):
        gm = own_server.open(example=example)
        for _ in range(60):
            random_step(gm, rng)
        imported = own_server.open(exported=gm.get("/export"))
        assert settled(imported.view) == settled(gm.view)
        assert imported.get("/steps") == gm.get("/steps")
        played.append((gm, imported, positions(gm)))
    own_server.restart()
    for gm, imported, history in played:
        assert positions(gm) == history
        copied = positions(imported)[0]
        assert len(copied) > 20
        assert copied == history[0][-len(copied) :]


def test_a_deleted_fight_takes_its_seats_along(server):
    gm = server.fight(block("A"), block("B"))
    player = gm.player("A")
    ok(gm.api("DELETE"))
    assert (gm.api("GET").status_code, player.api("GET").status_code) == (404, 401)
    assert Seat(server, 2**70).api("GET").status_code == 404


def test_a_second_table_on_one_folder_is_refused(server):
    result = run("serve", "--port", 0, "--data", server.folder, "--no-browser")
    assert result.exit_code != 0
    assert "Another table is already using" in result.output


def test_a_file_of_a_later_version_is_left_alone(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "table.sqlite3")) as db:
        db.execute("PRAGMA user_version = 999")
    content = path.read_bytes()
    assert "later version" in run("serve", "--port", 0, "--data", tmp_path, "--no-browser").output
    assert path.read_bytes() == content


@pytest.mark.skipif(sys.platform != "linux", reason="This reads Linux's list of processes.")
def test_a_helper_that_dies_is_started_again(own_server):
    gm = own_server.fight([block("A", line="back")], [block("B")])
    eventually(lambda: (odds := gm.get("/odds")) and odds["current"])
    pid = own_server.process.pid
    for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
        if "spawn_main" in Path(f"/proc/{child}/cmdline").read_text():
            os.kill(int(child), signal.SIGKILL)
    gm.do("hurt", target="B", hp=1)
    assert eventually(lambda: (odds := gm.get("/odds"))["current"] and odds)["fights"] > 0
