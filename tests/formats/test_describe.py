"""A combatant's description builds the same combatant, which the editor and its files rest on."""

import random

import pytest
from conformance.encounters import RULESETS, random_fight, rules_of

import szilank
from support import DATA, EDITIONS, begin, block, fight_of, step
from szilank import commands as do
from szilank.formats.characters import edits
from szilank.formats.characters.describe import as_yaml, describe
from szilank.formats.stock import catalogue
from szilank.names import alphabetical
from szilank.text.translator import Translator
from szilank.web.pages import editor_values as values


def assert_round_trips(rules, who):
    keys = describe(rules, who)
    form = values.nest(dict(values.flatten(values.to_form(Translator("hu", rules), keys))))
    for data in (keys, values.to_keys(rules, form)):
        again = edits.new_combatant(rules, data).combatant
        assert (again.character, again.orders) == (who.character, who.orders)
    assert edits.with_changes(rules, who, {}).combatant == who


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("ruleset", RULESETS)
def test_random_combatants(ruleset, seed):
    fight = random_fight(random.Random(seed), ruleset, {})
    for who in (each for whole in fight for each in whole.members or [whole]):
        assert_round_trips(fight.rules, who)


def test_characters_of_the_official_app(tmp_path):
    for who in szilank.load_characters(DATA / "backup.json").fight:
        assert_round_trips(rules := rules_of("2026"), who)
        (path := tmp_path / "a.yaml").write_text(
            as_yaml({"edition": "2026", **describe(rules, who)}), "utf-8"
        )
        assert next(iter(szilank.load_characters(path).fight)).character == who.character


@pytest.mark.parametrize("edition", EDITIONS)
def test_each_stock_opponent_loads_without_a_notice(edition):
    ids = list(catalogue.opponents(edition))
    encounter = szilank.load_characters(
        {"sides": {"All": [{"stock": id_} for id_ in ids]}}, edition=edition
    )
    assert (len(ids), encounter.notices) == (28, ())
    for who in encounter.fight:
        assert_round_trips(encounter.fight.rules, who)


def test_a_stock_opponent_takes_keys_and_the_language_of_its_name():
    fight = fight_of({"stock": "farkas", "count": 2, "hp": 33}, {"stock": "wolf"})
    assert [(who.name, szilank.sheet(fight, who.name).hp.total == 33) for who in fight] == [
        ("Farkas 1", True),
        ("Farkas 2", True),
        ("Wolf", False),
    ]


def edited(fight, who, **changes):
    return step(fight, szilank.edit(fight, who, changes))[0]


def test_a_corrected_figure_is_the_fresh_one_and_keeps_the_wear():
    fight = edited(fight_of(block("A", wear=7, wounds=3), block("B")), "A", defence=158)
    assert (szilank.sheet(fight, "A").defence.total, fight["A"].health.track.wounds) == (151, 3)


def test_a_new_name_is_followed_by_the_order_the_targets_and_the_durations():
    fight = begin(fight_of(block("A"), block("B", target="A")))
    fight = step(fight, do.Modify("B", "attack", 1, "x", 2, "A"))[0]
    fight = edited(fight, "A", name="Örs")
    assert (list(fight.combatants), fight.current, fight["B"].orders.target) == (
        ["Örs", "B"],
        "Örs",
        "Örs",
    )
    assert fight["B"].stance.effects[0].turn_of == "Örs"
    for taken in ("A", "Örs"):
        assert (
            szilank.why_not(fight, szilank.edit(fight, "B", {"name": taken})).rule == "name-taken"
        )


def test_a_corrected_initiative_moves_them_in_the_order_and_starts_no_turn():
    sides = [block("A"), block("C")], block("B")
    fight = begin(fight_of(*sides, rules={"initiative": {"roll": "individual"}}), 20, 5, 10)
    assert [slot.name for slot in edited(fight, "C", initiative=30).queue] == ["A", "C", "B"]


def test_a_weapon_is_given_and_taken():
    fight = edited(
        fight_of(block("A", weapon="dagger", ranged="shortbow"), block("B")),
        "A",
        weapon="spear",
        ranged=None,
    )
    own = szilank.sheet(fight, "A")
    assert (own.weapon_id, own.missile, list(fight["A"].character.items)) == (
        "spear",
        None,
        ["spear"],
    )


def test_the_state_follows_corrected_hp_and_wounds():
    fight = edited(fight_of([block("A", wounds=12), block("C")], block("B")), "A", hp=10)
    assert (fight["A"].state, fight["A"].health.track.wounds) == ("dying", 10)
    assert (
        edited(fight, "A", wounds=2)["A"].state
        == edited(fight, "A", hp=30)["A"].state
        == "fighting"
    )


def test_the_hungarian_order():
    names = ["Áruló", "Cukor", "Csáki", "Oroszlán", "Ork 2", "Ork 10", "Ödön", "Zénó", "Zsiga"]
    expected = [*names[:3], "Ork 2", "Ork 10", "Oroszlán", *names[6:]]
    assert sorted(names, key=alphabetical) == expected
