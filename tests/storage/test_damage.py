"""A damaged fight harms no other, and the main file alone is a whole backup."""

import shutil
import signal
import sqlite3
from contextlib import closing, contextmanager

import pytest
from storage.evening import data_folder
from table.serving import PATIENCE, Seat, Server, eventually, ok

from support import run
from szilank.storage.store import Store


@contextmanager
def serving(folder):
    server = Server(folder).start()
    try:
        yield server
    finally:
        server.stop()


@pytest.fixture(params=["version 1", "current"])
def file(request, tmp_path):
    data_folder(tmp_path)
    if request.param == "current":
        Store(tmp_path).close()
    return tmp_path / "table.sqlite3"


def assert_only_the_marked_fail(server, marked):
    listed = server.api("GET", "/fights").json()
    damaged = [each["id"] for each in listed if each["damaged"]]
    assert (len(listed), len(damaged)) == (10, marked)
    pages = [server.url, *(f"{server.url}/campaigns/{n}?all" for n in (1, 2))]
    assert sum(ok(server.http.get(url)).text.count(">damaged<") for url in pages) == marked
    for each in listed:
        reply = Seat(server, each["id"]).page()
        assert reply.is_success or (each["damaged"] and "table.sqlite3" in reply.text)
    for id_ in damaged:
        ok(Seat(server, id_).api("DELETE"))
    assert len(server.api("GET", "/fights").json()) == 10 - marked
    assert server.open(example="duel").play()["round"] == 1
    return damaged


@pytest.mark.parametrize(
    "spoil",
    [
        "UPDATE fights SET summary = '{' WHERE id = 3",
        "UPDATE steps SET step = substr(step, 1, 50) WHERE fight = 3 AND n = 4",
        "DELETE FROM steps WHERE fight = 3 AND n = 4",
    ],
)
def test_one_spoilt_fight(file, spoil):
    with closing(sqlite3.connect(file)) as db, db:
        db.execute(spoil)
    with serving(file.parent) as server:
        assert assert_only_the_marked_fail(server, 1) == [3]


@pytest.mark.parametrize("cut", [100, 9000])
def test_a_file_that_was_cut_short(file, cut):
    with closing(sqlite3.connect(file)) as db:  # so that it ends with this fight's last step
        db.execute("VACUUM")
        query = "UPDATE steps SET step = printf('%20000s', '') || step WHERE fight = 4 AND n = 7"
        db.execute(query).connection.commit()
    file.write_bytes(file.read_bytes()[:-cut])
    with serving(file.parent) as server:
        # The last bytes of a page may be unused.
        listed = server.api("GET", "/fights").json()
        marked = sum(each["damaged"] for each in listed)
        assert assert_only_the_marked_fail(server, marked) in ([[4]] if cut > 100 else [[], [4]])
    assert cut == 100 or file.with_suffix(".damaged.sqlite3").exists()


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (file := tmp_path / "table.sqlite3").write_text("Not a database, but long enough." * 9)
    result = run("serve", "--port", 0, "--data", tmp_path, "--no-browser")
    assert (result.exit_code, str(file) in result.output) == (2, True)
    assert file.read_text().startswith("Not a database")


def fights_in_a_copy(folder):
    copy = shutil.copy(folder / "table.sqlite3", folder.parent / "copy.sqlite3")
    with closing(sqlite3.connect(copy)) as db:
        tables = db.execute("SELECT 1 FROM sqlite_master WHERE name = 'fights'").fetchall()
        return len(db.execute("SELECT id FROM fights").fetchall()) if tables else 0


def test_the_main_file_is_whole_after_a_pause(tmp_path):
    with serving(tmp_path / "data") as server:
        server.open(example="duel")
        eventually(lambda: not (server.folder / "table.sqlite3-wal").stat().st_size)
        assert fights_in_a_copy(server.folder) == 1


@pytest.mark.skipif(not hasattr(signal, "SIGHUP"), reason="Windows has no such signal.")
def test_the_main_file_is_whole_once_the_terminal_is_closed(tmp_path):
    with serving(tmp_path / "data") as server:
        server.open(example="duel")
        server.process.send_signal(signal.SIGHUP)
        server.process.wait(PATIENCE)
        assert fights_in_a_copy(server.folder) == 1
