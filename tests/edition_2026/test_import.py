"""Saves, backups and share links of the official app."""

import base64
import json
import zlib

import pytest
from edition_2026.arena import (
    figures,
    marks,
    save,
    who,
    written,
)

import szilank
from support import DATA, run, run_json

LINES = (DATA / "official-characters.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]
SITE = "https://kaktusztea.github.io/szilankrpg/#"
SHORT = {"sv": 2, "n": "A", "t": 3, "tu": [1, 2, 0, 0, 0, 0, 0, 0], "hm": [4, 5]}
DEFAULT_PLAY = {"aktív_fegyver_index": 0, "fegyverfogás": "egyfegyveres", "aktív_páncél": True}


def shown(row):
    return {key: row[key] for key in ("hp", "initiative", "armour", "active")}


def link_of(content):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    return SITE + base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")


def complaint(*arguments):
    result = run(*arguments, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    return " ".join(result.stderr.split())


def name_of(case):
    return case["character"]["név"]


def test_every_recorded_case_is_here():
    assert len(CASES) == 40


@pytest.mark.parametrize("case", CASES, ids=name_of)
def test_a_save_shows_what_the_app_shows(case, tmp_path):
    (row,) = run_json("sheet", written(tmp_path, case["character"]))
    assert (row["name"], shown(row)) == (name_of(case), case["expected"])


@pytest.mark.parametrize("case", CASES, ids=name_of)
def test_a_link_is_the_save_without_its_state_of_play(case, tmp_path):
    character = case["character"]
    fresh = written(tmp_path, character | {"session": {}})
    linked, saved = run_json("sheet", case["link"], fresh)
    assert linked == saved
    if DEFAULT_PLAY.items() <= character["session"].items():
        assert shown(linked) == case["expected"]


def test_backup():
    expected = {name_of(case): case["expected"] for case in CASES}
    rows = run_json("sheet", DATA / "backup.json")
    assert len(rows) == 3
    assert [shown(row) for row in rows] == [expected[row["name"]] for row in rows]


def backup(*saves):
    return {"szilánk_backup": True, "verzió": 1, "karakterek": list(saves)}


@pytest.mark.parametrize("bad", [None, {"schema_version": 1}, save("Fénykard")])
def test_a_bad_backup_entry_is_skipped_with_a_notice(bad):
    loaded = szilank.load_characters(backup(bad, save("Tőr")))
    assert [each.name for each in loaded.fight] == ["A"]
    assert "skipped" in str(loaded.notices[0])


def test_a_backup_may_hold_two_of_one_name(tmp_path):
    rows = run_json("sheet", written(tmp_path, backup(save("Tőr"), save("Kés"))))
    assert [(row["name"], row["active"]["weapon"]) for row in rows] == [
        ("A", "Tőr"),
        ("A 2", "Kés"),
    ]


@pytest.mark.parametrize("data", [backup(), backup(7), {"szilánk_backup": True}])
def test_a_backup_needs_one_good_entry(data, tmp_path):
    assert "no character" in complaint("sheet", written(tmp_path, data))


def test_a_link_with_only_the_keys_it_needs():
    (row,) = run_json("sheet", link_of(SHORT))
    assert (row["hp"], row["initiative"]) == (36, 3)
    assert list(row["active"].values()) == ["Puszta kéz", 10 + 1 + 4 - 9 - 3, 30 + 5 - 9 - 3, -4, 1]


@pytest.mark.parametrize(
    "link",
    [
        link_of(SHORT).replace(SITE, "http://localhost/elsewhere?x=1#"),
        link_of(SHORT).replace(SITE, "#"),
        link_of(SHORT) + "==",
        link_of(SHORT)[:70] + "\n" + link_of(SHORT)[70:],
    ],
    ids=["other address", "fragment alone", "padded", "wrapped"],
)
def test_only_the_fragment_matters(link):
    assert run_json("sheet", link)[0]["hp"] == 36


@pytest.mark.parametrize(
    "link",
    [
        SITE,
        SITE[:-1],
        SITE + "szia!",
        CASES[0]["link"][:-9],
        link_of(b"\xff\xfe"),
        link_of([1, 2]),
        link_of(SHORT | {"tu": [1, 2]}),
        link_of(SHORT | {"hm": None}),
        link_of(SHORT | {"fg": 3}),
    ],
    ids=range(9),
)
def test_broken_links(link):
    assert "damaged" in complaint("sheet", link)


def test_a_link_may_not_inflate_past_five_megabytes():
    assert "5 MB" in complaint("sheet", link_of(SHORT | {"l": "a" * 6_000_000}))


def test_other_versions_are_refused(tmp_path):
    assert "version 2" in complaint("sheet", link_of(SHORT | {"sv": 3}))
    assert "version 2" in complaint("sheet", written(tmp_path, save() | {"schema_version": 1}))


def test_an_early_version_2_save():
    old = save(
        {"alap": "kard, hosszú", "mesterfegyver_fok": 2},
        armour={"alap": "bőr", "méret_illeszkedés": "passzoló"},
        aktív_pajzs=True,
        aktív_taktika="Támadó",
        aktív_helyzet="Földön fekve",
    )
    old["pajzs"] = {"méret": "közepes", "pajzshasználat_fok": 1}
    fight = szilank.load_characters(old).fight
    assert figures(szilank.sheet(fight, "A")) == (14 + 2 - 3 + 1, 34 + 2 + 10 - 2, 6, 1)
    assert marks(fight, "A") == {"offensive": 1, "prone": 1}


def test_the_state_of_play(tmp_path):
    data = save(
        "Tőr",
        "Kard, hosszú",
        skills={"Fájdalomtűrés": 4},
        aktív_fegyver_index=1,
        sebzések=[{"típus": "V", "sorszám": 1}] * 6 + [{"típus": "FP", "sorszám": 2}] * 2,
        vé_csökkenés=5,
        aktív_taktikák=[{"név": "Támadó", "fok": 3}, {"név": "Kezdeményező", "fok": 1}],
        aktív_helyzetek=["Magasabbról"],
        aktív_státuszok=["Blokkolt (2)", "Érzékvesztés: Látás (1)"],
    )
    (row,) = run_json("sheet", written(tmp_path, data))
    assert (row["wounds"], row["stun"], row["initiative"]) == (6, 2, 6)
    assert (row["active"]["attack"], row["active"]["defence"]) == (14 + 3 - 2, 34 - 7 - 5)
    assert row["situations"] == {"higher-ground": 1}
    assert row["statuses"] == {"slowed": 2, "sense-loss": 1}


@pytest.mark.parametrize(
    ("play", "name"),
    [
        ({"aktív_helyzetek": ["Tengeri csata"]}, "Tengeri csata"),
        ({"aktív_taktikák": [{"név": "Sárkánytánc"}]}, "Sárkánytánc"),
        ({"aktív_taktikák": [{"név": "Támadó", "fok": 4}]}, "Támadó 4"),
        ({"aktív_státuszok": ["Érzékvesztés: Hallás (2)"]}, "Hallás"),
    ],
)
def test_what_is_left_out_gets_a_notice(play, name):
    loaded = szilank.load_characters(save("Tőr", **play))
    assert marks(loaded.fight, "A") == {}
    assert [name in str(notice) for notice in loaded.notices] == [True]


def test_a_rider_comes_in_mounted_and_charging():
    play = {"aktív_helyzetek": ["Lovas harc"], "aktív_taktikák": [{"név": "Lovas roham"}]}
    loaded = szilank.load_characters(save("Tőr", **play))
    assert not loaded.notices
    assert loaded.fight["A"].character.mounted
    assert marks(loaded.fight, "A") == {"mounted": 1, "mounted-charge": 1}
    assert not szilank.load_characters(save("Tőr")).fight["A"].character.mounted


@pytest.mark.parametrize(("play", "points"), [({}, 0), ({"szilánk": 2}, 2), ({"szilánk": 9}, 3)])
def test_szilank_points_come_in_up_to_the_limit(play, points):
    assert szilank.load_characters(save("Tőr", **play)).fight["A"].szilank == points


def test_unknown_skills_and_feats_are_kept_and_change_nothing(tmp_path):
    data = save("Tőr", skills={"Sajtkészítés": 9}, feats={"Füttyszó": 2})
    (row,) = run_json("sheet", written(tmp_path, data))
    assert row["other"] == {"Sajtkészítés": 9, "Füttyszó": 2}
    assert list(row["active"].values()) == ["Tőr", 12, 31, 1, 1]


@pytest.mark.parametrize(
    ("data", "nearest"),
    [
        (save("Kard, hoszú"), "Kard, hosszú"),
        (save(armour={"alap": "pikely"}), "Pikkely"),
        (save(armour={"alap": "lemez", "fémalapanyag": "mithril"}), "Mithrill"),
        (save() | {"távfegyverek": [{"alap": "Rövd íj"}]}, "Rövid íj"),
    ],
)
def test_unknown_gear_names_the_nearest(data, nearest, tmp_path):
    message = complaint("sheet", written(tmp_path, data))
    assert "save.json" in message
    assert f'did you mean "{nearest.lower()}"?' in message.lower()


@pytest.mark.parametrize(
    "change",
    [{"tsz": "sok"}, {"tulajdonságok": []}, {"fegyverek": [{}]}, {"session": {"sebzések": 3}}],
)
def test_a_malformed_save_names_the_file(change, tmp_path):
    assert "save.json" in complaint("sheet", written(tmp_path, save() | change))


@pytest.mark.parametrize("reference", [{"file": "save.json"}, {"link": link_of(SHORT)}])
def test_official_characters_fight_only_in_2026(reference, tmp_path):
    written(tmp_path, save("Tőr"))
    path = written(tmp_path, {"sides": {"Blue": [reference], "Red": [who("B")]}}, "fight.json")
    assert "2026 character" in complaint("fight", path, "--seed", 1)
    ended = run_json("fight", path, "--seed", 1, "--edition", "2026")
    assert [each["name"] for each in ended["combatants"]] == ["A", "B"]
