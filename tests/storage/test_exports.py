"""An export loses nothing, and one that has lost something is refused."""

import asyncio
import gzip
import json
import threading
from contextlib import closing

import pytest
from storage.evening import content
from table.serving import Server, settled

import szilank
from szilank import commands as do
from szilank.formats.reading.input_file import MAX_BYTES
from szilank.session.table import Table
from szilank.storage import exports, packing
from szilank.storage.fight_meta import FightMeta
from szilank.storage.steps import PlayedStep
from szilank.storage.store import Store
from szilank.storage.stored_fight import StoredFight


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("exports")).start()
    yield server
    server.stop()


def test_the_awaited_die_the_switches_and_undone_steps_come_along(server):
    gm = server.open(example="duel")
    gm.do("roll-initiative", 20, 1)
    gm.do("hurt", target="Örs", hp=3)
    gm.step("/undo")
    gm.settings(all_typed=True, auto=True)
    gm.do("attack", actor="Örs", target="Bűvös Ede")
    copy = server.arrived(server.lobby({"file": ("a.json.gz", gm.page("/export").content)}))
    assert copy.view["waiting"]["die"] == {"sides": 100, "purpose": "attack", "who": "Örs"}
    assert (settled(copy.view), copy.get("/export")) == (settled(gm.view), gm.get("/export"))
    assert copy.get("/export")["meta"]["auto"]
    copy.step("/redo")
    assert copy.card("Örs")["wounds"] == 3


def test_a_fight_larger_than_an_upload_comes_back_with_every_step(server):
    steps = [PlayedStep.opening(szilank.example("duel").fight)]
    for n in range(1500):
        command = do.FreeAct("Örs", f"{n:ő>500}")
        fight, events = szilank.apply(steps[-1].fight, command, szilank.TypedDice())
        steps.append(steps[-1].then(command, (), events, fight))
    text = exports.as_export(StoredFight.of(FightMeta(title="Long", position=1500), steps))
    assert len(text) > MAX_BYTES
    copy = server.arrived(server.lobby({"file": ("a.json", text)}))
    assert len(server.open(exported=copy.get("/export")).get("/steps")) == 1500


def brought_up_to_date(data):
    return json.loads(exports.as_export(exports.from_export(data)))


def wounded(data):
    healths = (
        c.get("health") for s in data["steps"][1:] for c in s["changes"]["combatants"].values() if c
    )
    next(filter(None, healths))["track"]["wounds"] = -5


@pytest.mark.parametrize("version", ["1", "current"])
@pytest.mark.parametrize(
    "spoil",
    [wounded, lambda data: data["steps"].pop(2), lambda data: data["steps"].pop(3)],
    ids=["negative wounds", "no roll", "no attack"],
)
def test_a_spoilt_export_is_refused(version, spoil):
    data = json.loads(content("export-1.json"))
    if version == "current":
        data = brought_up_to_date(data)
    spoil(data)
    with pytest.raises(szilank.InputError, match=r"at least 0|is missing"):
        exports.from_export(data).read()


def test_an_export_without_its_last_step_is_refused():
    data = brought_up_to_date(json.loads(content("export-4.json")))
    data["steps"].pop()
    with pytest.raises(szilank.InputError, match="step 7 is missing"):
        exports.from_export(data).read()


def test_a_file_cut_short_and_one_that_inflates_too_far(monkeypatch):
    packed = gzip.compress(content("export-4.json"))
    with pytest.raises(szilank.InputError, match="cut short"):
        packing.inflated(packed[:-100])
    monkeypatch.setattr(packing, "MAX_EXPORT_BYTES", 1000)
    with pytest.raises(szilank.InputError, match="MB at most"):
        packing.inflated(packed)


def test_others_are_served_while_a_fight_is_being_opened(tmp_path, monkeypatch):
    """The reading goes on only once another task has had its turn."""
    served = threading.Event()

    async def both(table):
        opening = asyncio.create_task(table.live(1))
        await asyncio.sleep(0)
        served.set()
        return await opening

    with closing(Store(tmp_path)) as store:
        Table(store, szilank.SeededDice(1)).open(szilank.example("duel"))
        read = store.fights.read
        monkeypatch.setattr(store.fights, "read", lambda *a: served.wait(20) and read(*a))
        assert asyncio.run(both(Table(store, szilank.SeededDice(1)))).fight.round == 0
