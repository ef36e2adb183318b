"""What things are worth, where the right answer is known."""

import json
from itertools import islice

import pytest

import szilank
from support import run, run_json
from szilank.building.costs import is_combat_feat
from szilank.editions.loader import EDITIONS, plain
from szilank.worth.casts import Cast, _side
from szilank.worth.catalogue import scenes
from szilank.worth.measuring import FIRST_FIGHTS, gain_of, sharpening
from szilank.worth.shipped import LEVELS, shipped
from szilank.worth.subjects import Subject

EVIL = "=cmd|<script>alert(1)</script>"


def with_feat(edition, **feat):
    return szilank.load_rules(edition, rules={"feats": {"made-up": {"name": "Made up", **feat}}})


def duel_row(rules, id_="made-up", fights=600):
    rows = szilank.measure_worth(rules, "feats", id_, fights=fights, seed=1)
    return next(row for row in rows if row.scene in ("duel", None))


@pytest.mark.parametrize(("edition", "price"), [("2026", 6), ("classic", 2)])
def test_a_feat_that_gives_one_hm_is_worth_its_price(edition, price):
    row = duel_row(with_feat(edition, effects=[{"stat": "attack", "add": 1}]))
    assert (row.worth_kp, row.price_kp) == (pytest.approx(price), 6)


def test_what_does_nothing_is_0_and_what_never_comes_into_play_is_not_measured():
    assert duel_row(with_feat("2026"), fights=20).worth_kp == 0
    never = {"stat": "attack", "add": 9, "when": {"level": 20}}
    row = duel_row(with_feat("2026", effects=[never]), fights=20)
    assert (row.gain, row.worth_kp, "changes nothing" in str(row.reason)) == (None, None, True)


@pytest.mark.parametrize("when", [{"situation.prone": True}, {"tactic.power-attack": True}])
def test_a_new_feat_is_staged_by_its_own_conditions(when):
    row = duel_row(
        with_feat("2026", effects=[{"stat": "attack", "add": 6, "when": when}]), fights=200
    )
    assert row.used > 0.5 and row.interval[0] > 0


def test_the_gain_agrees_with_the_exact_solver():
    rules, scene = plain("classic"), scenes()["duel"]
    people = [who for side in ("Blue", "Red") for who in _side(rules, scene.blue, side, 3)]
    below = Cast(rules, scene, tuple(people), 3).changed(
        {"feats": {"quick-initiative": 0}}, both=True
    )
    fights = below.fight(), below.changed({"feats": {"quick-initiative": 1}}).fight()
    exact = [szilank.fight_odds(fight) for fight in fights]
    low, high = gain_of(*fights, 1, 6000).interval
    assert {each.method for each in exact} == {"exact"}
    assert 0 < low < exact[1].win["Blue"] - exact[0].win["Blue"] < high


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_shipped_figures_are_for_these_rules_and_cover_nine_feats_in_ten(edition):
    rules = plain(edition)
    tables = [shipped(rules, level) for level in LEVELS]
    assert all(tables), "The edition's data have changed. Run `make study`."
    combat = {id_ for id_ in rules.feats if is_combat_feat(rules.creation, id_)}
    measured = {row.id for rows in tables for row in rows if row.kind == "feats" and row.used}
    assert len(combat & measured) >= 0.9 * len(combat), combat - measured
    assert not shipped(with_feat(edition), LEVELS[0])


def test_before_and_after_with_names_that_stay_text(tmp_path):
    feat = {"name": EVIL, "effects": [{"stat": "attack", "add": 2}]}
    for name, add in (("old", 2), ("new", 10)):
        feat["effects"][0]["add"] = add
        (tmp_path / f"{name}.json").write_text(json.dumps({"feats": {"made-up": feat}}))
    report, csv = tmp_path / "a.html", tmp_path / "a.csv"
    options = "--rules", tmp_path / "old.json", "--vary", f"rules={tmp_path / 'new.json'}"
    rows = run_json(
        "worth",
        "feats",
        "made-up",
        *options,
        "--fights",
        300,
        "--seed",
        1,
        "--report",
        report,
        "--csv",
        csv,
    )
    before, after = (row for row in rows if row["scene"] == "duel")
    assert before["variant"] == {} and before["gain"] < after["gain"]
    assert "<script>" not in report.read_text("utf-8") and "&lt;script&gt;" in report.read_text(
        "utf-8"
    )
    assert f'"\'{EVIL}"' in csv.read_text("utf-8")


def test_what_a_character_could_buy_is_legal_and_ranked(tmp_path):
    (path := tmp_path / "a.json").write_text(
        run("make", "bandit", "--edition", "2026", "--json").output
    )
    rows = run_json("worth", "--for", path, "--fights", 200, "--seed", 1)
    rates = [row["gain"] / row["price_kp"] for row in rows if row["interval"] != [0, 0]]
    assert rates == sorted(rates, reverse=True) and rates[0] > 0
    bought = szilank.load_characters({"file": str(path), "edition": "2026", **rows[0]["buy"]})
    assert not bought.notices
    path.write_text(run("make", "wolf", "--json").output)
    assert "stat block" in run("worth", "--for", path).output


@pytest.mark.parametrize(
    ("arguments", "said"), [(["fets"], "Did you mean"), (["feats", "x", "--level", 0], "1 to 21")]
)
def test_a_bad_kind_or_level(arguments, said):
    assert said in run("worth", *arguments).output


def test_a_first_look_is_replaced_by_the_real_row():
    subject = Subject(plain("classic"), "feats", "quick-initiative")
    [first], [second] = islice(sharpening(subject, 3, 1, 2 * FIRST_FIGHTS), 2)
    assert (first.scene, first.rank, 2 * first.fights) == (second.scene, second.rank, second.fights)


def test_a_caster_is_also_ranked_hand_to_hand():
    fight = szilank.load_characters({"stock": "healer", "level": 7, "edition": "2026"}).fight
    rows = szilank.best_buys(fight.rules, next(iter(fight)), fights=60, seed=1)
    assert {"attack", "defence"} <= {row.id for row in rows if row.interval != (0, 0)}


def test_the_scenes_own_weapon_is_measured_against_another_and_shows_a_change():
    def duel(rules):
        return szilank.measure_worth(rules, "weapons", "long-sword", fights=200, seed=1)[0]

    better = szilank.load_rules("2026", rules={"weapons": {"long-sword": {"damage": 15}}})
    before, after = duel(plain("2026")), duel(better)
    assert before.given == after.given == ("weapon.short-sword",) and before.gain < after.gain
