"""What goes into the table and comes out of it: uploads, exports and the log."""

import json
import random

import pytest
from formats.files import ROWS, csv_of, workbook
from markdown_it import MarkdownIt
from table.serving import hero, ok, settled

from support import DATA, block
from szilank.formats.encounter import EXAMPLES
from szilank.formats.reading.input_file import MAX_BYTES


def file(name, content):
    return {"file": (name, content.encode() if isinstance(content, str) else content)}


def names(gm):
    return [row["name"] for row in gm.view["combatants"]]


@pytest.mark.parametrize(
    ("name", "content"), [("a.csv", csv_of(ROWS)), ("a.xlsx", workbook(ROWS))], ids=["csv", "xlsx"]
)
def test_a_roster_starts_a_fight_or_joins_one(server, name, content):
    gm = server.arrived(server.lobby(file(name, content)))
    assert len(names(gm)) == 3
    ok(gm.submit("/add/file", file(name, content), role="opponent", side="Foes", hidden="on"))
    joined = [row for row in gm.view["combatants"] if row["side"] == "Foes"]
    assert [(row["npc"], row["figures"]["hidden"]) for row in joined] == [(True, True)] * 3
    assert len(set(names(gm))) == 6


def test_an_uploaded_encounter_keeps_its_distance_and_its_crowd_limit(server):
    encounter = {"distance": 12, "crowd": 2, "sides": {"Blue": block("A"), "Red": block("B")}}
    gm = server.arrived(server.lobby(file("fight.json", json.dumps(encounter))))
    assert [row["place"] for row in gm.view["combatants"]] == [0, 12]
    assert '"crowd":2' in gm.api("GET", "/export").text


def test_an_official_save_starts_a_fight_of_its_edition(server):
    save = (EXAMPLES / "characters" / "reka.json").read_bytes()
    gm = server.arrived(server.lobby(file("reka.json", save)))
    assert (gm.view["edition"], len(gm.get("/seats"))) == ("2026", 1)


@pytest.mark.parametrize(("extra", "status"), [(1, 422), (200_000, 413)])
def test_an_oversize_upload_is_refused(server, extra, status):
    big = file("big.csv", b"x" * (MAX_BYTES + extra))
    # The first page takes exports too, so it has to look at the file.
    replies = (
        server.lobby(big),
        server.open(example="duel").submit("/editor/redraw", big, change="load"),
    )
    assert [(r.status_code, "5 MB" in r.text) for r in replies] == [(422, True), (status, True)]


def test_an_upload_may_name_no_file(server, tmp_path):
    (path := tmp_path / "ork.json").write_text(json.dumps(block("Ork")))
    gm, sides = server.open(example="duel"), {"Blue": block("A"), "Red": block("B")}
    named = {"sides": sides | {"Red": {"file": str(path)}}}
    for reply in (
        server.lobby(file("a.json", json.dumps(named))),
        server.lobby(file("a.json", json.dumps({"sides": sides, "rules": str(path)}))),
        server.api("POST", "/fights", json={"encounter": named}),
        gm.post("/combatants", side="Red", combatants=[{"file": str(path)}]),
    ):
        assert reply.status_code == 422
        assert "may not name other files" in reply.text
    assert server.lobby(example=str(path)).status_code == 422


@pytest.fixture(scope="module")
def played(server):
    gm = server.open(example="crypt")
    gm.do("modify", target="Csontváz", stat="attack", amount=2, rounds=2)
    gm.do("hurt", target="Csontváz", hp=2)
    for _ in range(6):
        gm.play()
    return gm


def test_an_exported_fight_uploads_to_the_same_state(server, played):
    copied = server.arrived(server.lobby(file("a.json", played.page("/export").content)))
    assert settled(copied.view) == settled(played.view)
    assert copied.get("/export") == played.get("/export")


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ('"version":3', '"version":99', "up to version 3"),
        ('"steps":', '"stairs":', "damaged"),
        ('"changes":', '"chances":', "damaged"),
        ('"actor":"', '"actor":"\\ud800', "damaged"),
        ('"total":', '"total":' + "9" * 400, "damaged"),
        ("]", "", "a.json"),
    ],
    ids=["version", "steps", "changes", "half a character", "huge number", "syntax"],
)
def test_a_damaged_export_gets_a_clear_error(server, played, old, new, told):
    reply = server.lobby(file("a.json", played.api("GET", "/export").text.replace(old, new, 1)))
    assert reply.status_code == 422
    assert told in reply.text


def places(node):
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield node, key
            yield from places(node[key]) if key != "rules" else ()


def test_a_mutated_export_is_refused_or_opens_whole(server):
    rng, text = random.Random(1), (DATA / "released" / "1" / "exported.json").read_bytes()
    for _ in range(30):
        data = json.loads(text)
        node, key = rng.choice(list(places(data)))
        node[key] = value = rng.choice([None, -1, 0, 10**400, "", "x", "\ud800", [], {}, True])
        saved = len(server.api("GET", "/fights").json())
        reply = server.lobby(file("a.json", json.dumps(data)))
        if reply.status_code == 422:
            assert len(server.api("GET", "/fights").json()) == saved
            continue
        assert reply.is_success, (key, value)
        gm = server.arrived(reply)
        replies = [gm.api("GET"), gm.page(), gm.page("/log"), gm.api("GET", "/steps")]
        assert [each.status_code for each in replies] == [200] * 4, (key, value)


def test_the_markdown_log_keeps_names_as_text(server):
    odd = ["<b>Ork</b> &amp;", "*A* _B_ `C`", "[x](http://y.invalid)", "# 1. ~~Ő~~ \\", "12. Gárda"]
    gm = server.fight([hero(name) for name in odd], block("Ork"), title="<i>Harc</i> #")
    gm.do("roll-initiative", 20, 18, 16, 14, 12, 1)
    for name in odd:
        gm.do("pass", actor=name)
    tokens = MarkdownIt().enable("strikethrough").parse(gm.page("/log.md").text)
    inline = [token.children for token in tokens if token.type == "inline"]
    assert {part.type for parts in inline for part in parts} == {"text"}
    lines = ["".join(part.content for part in parts) for parts in inline]
    assert [lines[0], *lines[3:]] == ["<i>Harc</i> #", *(f"{name} passes." for name in odd)]
