"""Manoeuvres: the worked examples, the phases and the difficulties."""

import pytest
from classic.duels import after, boxes, damage, duel, figure, order, refusal, rolled

import szilank
from support import only, sheet_of, step
from szilank import commands as do
from szilank import events as saw

USER = {"attack": 55, "hm": {"attack": 21, "defence": 20}, "skills": {"sword": 6, "close": 6}}
FOE = {"defence": 115, "hm": {"attack": 16, "defence": 16}, "skills": {"sword": 6}}
SWORD = {"weapon": "long-sword"}


def bout(a=None, b=None):
    """The examples' pair: bases 5 and 4."""
    return duel({**USER, **SWORD, **(a or {})}, {**FOE, **SWORD, **(b or {})})


def attempt(fight, manoeuvre, *faces, **options):
    return step(fight, do.Manoeuvre("A", "B", manoeuvre, **options), *faces)


def contest(events):
    result = only(events, saw.Checked).result
    return result.bonus.total, result.target


def outcome(events):
    return [event.stage for event in events if isinstance(event, saw.Manoeuvred)][-1]


@pytest.mark.parametrize(("hm", "base"), [(41, 5), (32, 4), (30, 3), (0, 0)])
def test_example_bases_round_up(hm, base):
    assert sheet_of({"hm": {"attack": hm}}).manoeuvre_base.total == base


@pytest.mark.parametrize(
    ("level", "styles", "points"), [(5, 11, 3), (5, 10, 2), (1, 9, 4), (3, 0, 1)]
)
def test_points(level, styles, points):
    assert sheet_of({"level": level, "skills": {"sword": styles}}).manoeuvre_points.total == points


@pytest.mark.parametrize(
    ("own", "theirs", "figures", "needed"),
    [(0, 0, (5, 14), 9), (2, 0, (9, 14), 5), (2, 1, (9, 16), 7)],
)
def test_example_disarm(own, theirs, figures, needed):
    for die, held in [(needed - 1, "long-sword"), (needed, "bare-hand")]:
        fight, events = attempt(bout(), "disarm", 57, die, points=own, target_points=theirs)
        assert (rolled(events).total, contest(events)) == (132, figures)
        assert szilank.sheet(fight, "B").weapon_id == held
        assert (fight["A"].points_spent, fight["B"].points_spent) == (own, theirs)


@pytest.mark.parametrize(
    ("statuses", "figures", "needed"), [(["advantage"], (7, 12), 5), ([], (7, 15), 8)]
)
def test_example_leg_sweep(statuses, figures, needed):
    # A dagger has no advantage over a sword unless the game master grants it.
    start = bout({"weapon": "dagger", "statuses": statuses}, {"defence": 140})
    for die, defence in [(needed - 1, 140), (needed, 130)]:
        fight, events = attempt(start, "leg-sweep", 67, die, points=1)
        assert (rolled(events).total, contest(events)) == (142, figures)
        assert figure(fight, "B", "defence") == defence


def test_a_missed_execution_wears_and_keeps_the_points():
    fight, events = attempt(bout(), "disarm", 39, points=2)
    assert outcome(events) == "failed"
    assert (figure(fight, "B", "defence"), fight["A"].points_spent) == (106, 0)


def test_a_manoeuvre_is_one_attack_and_a_retry_is_harder():
    fight, _ = attempt(bout({"attacks": 2}, {"attacks": 1}), "disarm", 57, 1)
    assert order(fight) == ["B", "A"]
    _, events = attempt(after(fight, do.Pass("B")), "disarm", 57, 1)
    assert (rolled(events).total, contest(events)) == (122, (5, 16))


@pytest.mark.parametrize(("faces", "result"), [((80, 2), "failed"), ((58, 5), "succeeded")])
def test_an_interrupt_that_hits_stops_it_even_without_a_wound(faces, result):
    _, events = attempt(bout({"situations": ["prone"], "armour": 20}), "stand-up", *faces)
    assert outcome(events) == result


def test_surprise_helps_both_rolls():
    _, events = attempt(bout({"situations": ["surprise"]}), "disarm", 57, 1)
    assert (rolled(events).total, contest(events)) == (152, (5, 11))


@pytest.mark.parametrize(
    ("user", "options", "rule"),
    [
        ({"skills": {"sword": 2}}, {}, "style"),
        ({}, {"points": 3}, "points"),
        ({"tactics": {"defensive": 5}}, {}, "combination"),
        ({"tactics": {"offensive": 5}}, {}, None),
    ],
)
def test_who_may_try(user, options, rule):
    assert refusal(bout(user), do.Manoeuvre("A", "B", "disarm", **options)) == rule


GRAPPLER = {"weapon": "bare-hand", "situations": ["close-combat"]}
SNEAK = {"situations": ["unnoticed", "from-behind"]}


@pytest.mark.parametrize(
    ("manoeuvre", "variant", "user", "foe", "difficulty"),
    [
        ("aimed-strike", "area", {}, {"armour": {"physical": 5, "coverage": 70}}, 7),
        ("aimed-strike", "area", {}, {}, 1),
        ("aimed-strike", "limb", {}, {}, 8),
        ("aimed-strike", "point", {"weapon": "rapier"}, {}, 8),
        ("aimed-strike", "eye", {}, {}, 12),
        ("sever", "leg", {}, {}, 10),
        ("backstab", "point", SNEAK, {}, 7),
        ("knock-out", "pommel", {**SNEAK, "feats": {"combat-anatomy": 1}}, {}, 4),
        ("capture", None, {}, {}, 10),
        ("whirlwind", None, {}, {}, 8),
        ("disarm", "break", {}, {}, 12),
        ("disarm", "break", {}, {"weapon": "spear"}, 10),
        ("trip", None, GRAPPLER, {}, 5),
        ("trip", None, GRAPPLER, {"feats": {"infighting": 2}}, 9),
        ("break-arm", None, GRAPPLER, {"armour": "mail", "attributes": {"strength": 2}}, 15),
    ],
)
def test_difficulties(manoeuvre, variant, user, foe, difficulty):
    # The game master's +10 makes each of them fail, so no damage is rolled.
    _, events = attempt(bout(user, foe), manoeuvre, 80, 1, variant=variant, modifier=10)
    assert contest(events)[1] == 4 + difficulty + 10


def test_an_aimed_strike_has_no_execution_bonus_and_passes_the_armour():
    _, events = attempt(bout(b={"armour": "plate"}), "aimed-strike", 60, 10, 9, variant="area")
    assert (rolled(events).total, damage(events).sp) == (115, 9)


@pytest.mark.parametrize("variant", ["area", "limb", "point"])
def test_anatomy_adds_to_any_backstab_on_the_unarmoured(variant):
    fight = bout({**SNEAK, "attack": 0, "weapon": "dagger", "feats": {"combat-anatomy": 1}})
    assert damage(attempt(fight, "backstab", 5, 10, 3, variant=variant)[1]).sp == 5


@pytest.mark.parametrize(("die", "stun", "state"), [(10, 3, "fighting"), (11, 6, "unconscious")])
def test_a_knock_out_needs_a_quarter_of_the_boxes(die, stun, state):
    fight = bout({**SNEAK, "attack": 0, "weapon": "bare-hand"})
    fight, _ = attempt(fight, "knock-out", 5, 10, die)
    assert (boxes(fight, "B"), fight["B"].state) == ((0, stun), state)


def test_a_failed_disengagement_still_leaves_but_takes_a_blow():
    fight, events = attempt(bout(b={"weapon": "two-handed-sword"}), "disengage", 1, 90, 6)
    assert (contest(events), boxes(fight, "A")) == ((5, 4 + 5 + 2), (3, 0))
    assert fight["A"].stance.effect("status.withdrawn")
