"""The stock opponents at every level."""

import pytest

import szilank
from support import DATA, fight_of, run_json
from szilank.building.costs import kp_of
from szilank.documents import parse_yaml
from szilank.editions.loader import EDITIONS, plain
from szilank.formats.stock.catalogue import opponents
from szilank.formats.stock.making import at_level, make

LEVELS = range(1, 22)
STOCK = [(edition, id_) for edition in EDITIONS for id_ in opponents(edition)]
PEOPLE = [(edition, id_) for edition, id_ in STOCK if opponents(edition)[id_].recipe]
OLD = {
    e: parse_yaml((DATA / "stock_of_release_2" / f"{e}.yaml").read_text("utf-8"), e)
    for e in EDITIONS
}


def loaded(edition, /, **keys):
    return szilank.load_characters({"npc": False, **keys}, edition=edition)


def share_of_wins(edition, one, other, fights):
    fight = fight_of(one | {"name": "A", "npc": True}, other | {"name": "B"}, edition)
    odds = szilank.simulate(fight, fights=fights, seed=1)
    return odds.win["Blue"] / (1 - odds.draw)


@pytest.mark.parametrize(("edition", "id_"), PEOPLE)
def test_each_person_is_legal_at_each_level_and_spends_their_share(edition, id_):
    for level in LEVELS:
        read = loaded(edition, stock=id_, level=level)
        kp = kp_of(read.fight.rules, next(iter(read.fight)).character)
        assert (level, [*map(str, read.notices)]) == (level, [])
        assert 0.9 * opponents(edition)[id_].recipe.share * kp.budget <= kp.spent <= kp.budget


@pytest.mark.parametrize(("edition", "id_"), STOCK)
def test_each_beats_their_own_self_of_three_levels_lower(edition, id_):
    """One level each, to keep this quick. `make bench ARGS=stock` plays them all."""
    level = 4 + 5 * STOCK.index((edition, id_)) % 18
    high, low = ({"stock": id_, "level": n} for n in (level, level - 3))
    assert share_of_wins(edition, high, low, 150) > 0.5


@pytest.mark.parametrize(("edition", "id_"), [(e, id_) for e in EDITIONS for id_ in OLD[e]])
def test_each_person_is_about_as_dangerous_as_in_release_2(edition, id_):
    assert 0.25 < share_of_wins(edition, {"stock": id_}, OLD[edition][id_], 300) < 0.75


@pytest.mark.parametrize(
    ("edition", "kind", "level", "attack", "defence", "hm"),
    [
        ("classic", "two-hander", 7, (75, 91), (161, 180), (22, 36)),
        ("2026", "rider", 8, (39, 55), (60, 77), (12, 32)),
        ("2026", "two-hander", 8, (39, 55), (60, 77), (12, 32)),
        ("2026", "spearman", 8, (39, 55), (60, 77), (12, 32)),
        # One real sheet each, so a tenth either way. Several attacks now cost 3 TÉ.
        ("2026", "two-weapon-fighter", 11, (42, 55), (64, 78), (28, 34)),
        ("2026", "two-hander", 15, (61, 78), (74, 90), (51, 63)),
    ],
)
def test_a_good_fighter_is_like_a_real_one(edition, kind, level, attack, defence, hm):
    fight = loaded(edition, stock=kind, level=level, name="A").fight
    values, own = szilank.sheet(fight, "A").values, fight["A"].character
    figures = values["attack"].total, values["defence"].total, sum(own.hm.values())
    assert [
        low <= n <= high for n, (low, high) in zip(figures, (attack, defence, hm), strict=True)
    ] == [True] * 3


def test_keys_beside_it_count_in_building():
    [who] = (read := loaded("2026", stock="veteran", level=9, weapon="pike")).fight
    own = who.character
    assert (own.skills["polearm"], own.kit.shield, read.notices) == (9, None, ())
    assert list(own.weapon_feats["weapon-mastery"]) == ["pike"]


def test_a_setting_of_the_level_builds_anew_and_a_fraction_lies_between():
    data = {"edition": "2026", "sides": {"A": [{"stock": "bandit"}], "B": [{"stock": "wolf"}]}}

    def strength(name, level):
        fight = szilank.load_encounter(data, settings={f"{name}.level": level}).fight
        return sum(szilank.sheet(fight, name).values[key].total for key in ("attack", "defence"))

    for name in ("Bandit", "Wolf"):
        assert strength(name, 6) < strength(name, 6.5) <= strength(name, 7)
    with pytest.raises(szilank.InputError, match="Only a stock opponent"):
        loaded("2026", name="A", level=6.5)


def test_make_prints_a_file_that_reads_back_and_a_seed_varies_it():
    made = run_json("make", "veteran", "--level", 12, "--name", "Bors", "--edition", "2026")
    same = loaded("2026", stock="veteran", level=12, name="Bors")
    assert loaded("2026", **made).fight["Bors"].character == same.fight["Bors"].character
    varied = [run_json("make", "veteran", "--level", 12, "--seed", n % 3) for n in range(4)]
    assert varied[0] == varied[3] != varied[1]
    assert not any(szilank.load_characters(each).notices for each in varied)
    listed = {each["id"]: each for each in run_json("rules", "opponents")}
    assert (listed["wolf"]["person"], listed["wolf"]["level"], listed["mage"]["person"]) == (
        False,
        2,
        True,
    )


def test_an_own_opponent_is_scaled_by_their_sheet():
    rules = plain("2026")
    own = make(rules, "bandit", {"name": "Jóska", "weapon": "sabre"}, "en")
    high = at_level(rules, own, 12).character
    before, after = (kp_of(rules, each) for each in (own.character, high))
    assert (high.level, high.kit.weapon, high.skills["sword"]) == (12, "sabre", 12)
    assert after.spent / after.budget == pytest.approx(before.spent / before.budget, abs=0.02)
    stock = make(rules, "bandit", {}, "en")
    assert (
        at_level(rules, stock, 12).character == make(rules, "bandit", {"level": 12}, "en").character
    )
