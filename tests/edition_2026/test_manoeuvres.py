"""Manoeuvres: their phases, their contest, and what they do."""

import pytest
from edition_2026.arena import (
    boxes,
    checked,
    defence,
    duel,
    end_round,
    hero,
    marks,
    refusal,
    rolled,
)

import szilank
from support import begin, step
from szilank import commands as do
from szilank import events as ev

ACTOR = {"attack": 35, "hm": {"attack": 11}, "skills": {"sword": 6}, "manoeuvre_points": 6}
TARGET = {"defence": 48, "hm": {"defence": 9}, "manoeuvre_points": 3}
WRESTLER = {"weapon": "bare-hand", "skills": {"close": 6}, "situations": ["grapple"]}
HELD = {"weapon": "bare-hand", "situations": ["grapple"]}


def bout(a=None, b=None):
    """The bases are 2 and 1, and a 9 executes."""
    return duel(ACTOR | (a or {}), TARGET | (b or {}))


def attempt(fight, id_, *faces, **how):
    return step(fight, do.Manoeuvre("A", "B", id_, **how), *faces)


def stage(events):
    return [event.stage for event in events if isinstance(event, ev.Manoeuvred)][-1]


@pytest.mark.parametrize(
    ("id_", "weapon", "points", "sums", "needed"),
    [
        ("disarm", "long-sword", (0, 0), (2, 11), 9),
        ("disarm", "long-sword", (4, 0), (6, 11), 5),
        ("disarm", "long-sword", (4, 2), (6, 13), 7),
        ("knock-down", "long-sword", (2, 0), (4, 9), 5),
        ("knock-down", "dagger", (2, 0), (4, 12), 8),
    ],
)
def test_examples(id_, weapon, points, sums, needed):
    fight = bout({"weapon": weapon, "skills": {"sword": 6, "close": 6}})
    for die, outcome in ((needed - 1, "failed"), (needed, "succeeded")):
        _, events = attempt(fight, id_, 11, die, points=points[0], target_points=points[1])
        contest = checked(events)
        assert (rolled(events).total, (contest.bonus.total, contest.target)) == (50, sums)
        assert stage(events) == outcome


def test_base_and_points_round_up():
    sheet = hero(level=4, hm={"attack": 11, "defence": 10}, skills={"sword": 6, "whip": 3})
    assert (sheet.manoeuvre_base.total, sheet.manoeuvre_points.total) == (3, 5)


@pytest.mark.parametrize(
    ("own", "how", "rule"),
    [
        ({}, {"points": 5}, "points"),
        ({}, {"target_points": 3}, "points"),
        ({"situations": ["surprise"]}, {"target_points": 1}, "points"),
        ({"skills": {"sword": 2}}, {}, "style"),
        ({"tactics": ["defensive"]}, {}, "combination"),
        ({"tactics": ["offensive"]}, {}, None),
    ],
)
def test_limits(own, how, rule):
    assert refusal(bout(own), do.Manoeuvre("A", "B", "disarm", **how)) == rule


def test_one_a_round_and_harder_the_second_time():
    fight, _ = attempt(bout({"attacks": 2}), "disarm", 11, 1)
    fight, _ = step(fight, do.Pass("B"))
    assert refusal(fight, do.Manoeuvre("A", "B", "knock-down")) == "per-round"
    assert checked(attempt(begin(end_round(fight)), "disarm", 11, 1)[1]).target == 13


@pytest.mark.parametrize(
    ("id_", "faces", "wear"), [("disarm", [8], 1), ("disarm", [11, 1], 2), ("herd", [1, 20], 3)]
)
def test_failure_wears_and_still_costs_the_points(id_, faces, wear):
    fight, _ = attempt(bout(), id_, *faces, points=1)
    assert (defence(fight), fight["A"].points_spent) == (48 - wear, 1)


def test_an_interrupt_that_hits_stops_it():
    fight, events = attempt(bout(), "break-through", 15, 4, 1)
    assert (stage(events), boxes(fight, "A")) == ("failed", (5, 0))


def test_an_interrupt_that_misses_does_not_wear():
    fight, events = attempt(bout(), "break-through", 14, 9, 4)
    assert (stage(events), defence(fight, "A"), defence(fight)) == ("succeeded", 45, 48)


@pytest.mark.parametrize(
    ("id_", "variant", "own", "foe", "difficulty"),
    [
        ("slip-past", None, {}, {}, 6),
        ("break-through", None, {}, {"shield": "large-shield", "attributes": {"strength": 2}}, 9),
        ("sever", "arm", {}, {}, 8),
        ("sever", "leg", {}, {}, 10),
        ("capture", None, {}, {}, 10),
        ("whirlwind", None, {}, {}, 8),
        ("disengage", None, {}, {"weapon": "halberd"}, 9),
        ("dirty-blow", None, {}, {}, 7 + 3),
        ("knock-down", None, {"attributes": {"strength": 3}}, {}, 5),
        ("disarm", "break", {}, {}, 12),
        ("disarm", "break", {}, {"weapon": "spear"}, 8),
        ("disarm", "drop", {}, {"weapon": "smallsword"}, 8),
        ("precise-strike", "area", {}, {}, 1),
        (
            "precise-strike",
            "area",
            {},
            {"armour": {"structure": "mail", "pieces": "cuirass, upper-arms"}},
            6,
        ),
        ("precise-strike", "area", {}, {"armour": 10}, 9),
        ("precise-strike", "eye", {"weapon": "smallsword"}, {}, 10),
        ("herd", None, {}, {}, 8),
        ("keep-away", None, {}, {"weapon": "dagger"}, 5),
        ("throw", None, WRESTLER, HELD, 7),
        ("pin", None, WRESTLER, HELD | {"feats": {"grappler": 2}}, 8 + 4),
        ("break-arm", None, WRESTLER, HELD, 9),
        ("break-leg", None, WRESTLER, HELD, 10),
        ("steer", None, WRESTLER, HELD, 10),
        ("leave-close-combat", None, WRESTLER, HELD, 5),
    ],
)
def test_difficulty(id_, variant, own, foe, difficulty):
    fight = bout(own | {"attack": 60}, foe | {"attack": 0})
    _, events = szilank.apply(
        fight, do.Manoeuvre("A", "B", id_, variant), szilank.TypedDice([1] * 9)
    )
    assert checked(events).target == 1 + difficulty


@pytest.mark.parametrize(
    ("id_", "marked", "hp"),
    [
        ("throw", "prone", 0),
        ("trip", "prone", 0),
        ("pin", "pinned", 0),
        ("headbutt", "grapple", 5),
        ("break-arm", "off-hand", 7),
        ("break-leg", "rooted", 9),
    ],
)
def test_grappling_ignores_armour(id_, marked, hp):
    fight, _ = attempt(bout(WRESTLER, HELD | {"armour": "plate"}), id_, 15, 10)
    assert marked in marks(fight)
    assert (boxes(fight), fight["B"].health.wound_loss) == ((hp, 0), 3 if hp else 0)


@pytest.mark.parametrize(("die", "held"), [(7, False), (8, True)])
def test_winning_by_four_enters_a_grapple_despite_a_hit(die, held):
    fight = bout(WRESTLER | {"situations": []})
    faces = [15, 1, die] + [1] * (not held)
    assert ("grapple" in marks(attempt(fight, "enter-close-combat", *faces, points=4)[0])) is held


def test_disarming():
    fight, _ = attempt(bout(b={"weapon": "sabre"}), "disarm", 11, 10)
    assert fight["B"].stance.kit.weapon == "bare-hand"


@pytest.mark.parametrize(("die", "rank"), [(9, 1), (10, 3)])
def test_a_knock_out_needs_a_quarter_of_the_hit_points(die, rank):
    thug = {"weapon": "cudgel", "skills": {"crush": 3}, "situations": ["sneak-attack"]}
    fight = bout(thug | {"attack": 14}, {"defence": None, "hm": {"defence": 1}})
    fight, _ = attempt(fight, "knock-out", 1, 1, 1, 10, die)
    assert (marks(fight), boxes(fight)) == ({"consciousness": rank}, (die // 5, die - die // 5))
