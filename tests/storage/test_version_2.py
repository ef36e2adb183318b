"""What the migration from version 2 has to mend."""

import gzip
import subprocess
import sys

import pytest
from table.in_process import InProcess
from table.serving import Campaign, Seat, ok

from support import DATA
from szilank.storage.store import Store


def content(name):
    return gzip.decompress((DATA / "released" / "2" / f"{name}.gz").read_bytes())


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
