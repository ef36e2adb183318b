"""Mounted combat: the rider's figures, charges, falls and manoeuvres, as the book has them."""

from types import SimpleNamespace

import pytest
from edition_2026.arena import figures, imported, save
from fight.scene import (
    NEW,
    after,
    blows,
    boxes,
    checks,
    defence,
    every,
    gap,
    marks,
    next_round,
    ready,
    refusal,
    started,
    until,
)

import szilank
from support import EDITIONS, only
from szilank import commands as do
from szilank import events as saw

OLD = "classic"
NIMBLE = {"dexterity": 3, "self_control": 1, "sensitivity": 1}
PIKEMAN = {"weapon": "pike", "skills": {"polearm": 6}}


def rider(rank=1, level=12, *, flying=False, pace=None, **more):
    skill, feat = ("air_riding", "flying-combat") if flying else ("riding", "mounted-combat")
    situations = {"flying-mount": int(flying), "mount-pace": pace, **more.pop("situations", {})}
    return {
        "mounted": True,
        "attributes": NIMBLE,
        "skills": {"sword": 12, "archery": 9, skill: level},
        "feats": ({feat: rank} if rank else {}) | more.pop("feats", {}),
        "situations": {id_: n for id_, n in situations.items() if n},
        **more,
    }


def sheet(edition, own):
    return szilank.sheet(ready(edition, A=own), "A")


def gain(edition, own):
    """TÉ and VÉ above those of the plain stat block."""
    mounted, plain = sheet(edition, own), sheet(edition, {})
    return mounted.attack.total - plain.attack.total, mounted.defence.total - plain.defence.total


def rolling(fight, command, face):
    """Every die shows `face`, or its highest."""
    return szilank.apply(fight, command, SimpleNamespace(roll=lambda die: min(face, die.sides)))


def targets(events):
    return [(what, target) for _, what, _, target, _ in checks(events)]


def charging(edition, tactic, face=10, **given):
    fight = ready(edition, **{"A": rider()} | given)
    return rolling(after(fight, do.Declare("A", {tactic: 1}, "X")), do.RollInitiative(), face)


@pytest.mark.parametrize("flying", [False, True])
@pytest.mark.parametrize(
    ("edition", "rank", "level", "bonus"),
    [
        (NEW, 0, 12, -9),
        (NEW, 1, 6, 3),
        (NEW, 2, 9, 6),
        (NEW, 3, 12, 9),
        (OLD, 0, 0, -30),
        (OLD, 0, 2, -10),
        (OLD, 0, 9, 0),
        (OLD, 1, 3, 0),
        (OLD, 1, 6, 3),
        (OLD, 2, 6, 5),
        (OLD, 3, 9, 18),
        (OLD, 3, 15, 36),
    ],
)
def test_a_riders_attack_and_defence(edition, rank, level, bonus, flying):
    own = rider(rank, level, flying=flying)
    assert gain(edition, own) == (bonus, bonus)
    assert gain(edition, own | {"mounted": False}) == (0, 0)


@pytest.mark.parametrize(("edition", "bonus"), [(NEW, -9), (OLD, -30)])
def test_riding_a_horse_is_no_help_in_the_air(edition, bonus):
    assert gain(edition, rider(3, situations={"flying-mount": 1})) == (bonus, bonus)


@pytest.mark.parametrize(
    ("edition", "rank", "reach"), [(NEW, 0, 1), (NEW, 1, 2), (OLD, 0, 2), (OLD, 1, 2)]
)
def test_the_mount_adds_a_blade(edition, rank, reach):
    fight = ready(edition, A=rider(rank))
    assert fight.stats(fight["A"]).full_reach == reach


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_short_blade_does_not_reach_from_the_saddle(edition):
    assert refusal(started(edition, A=rider(weapon="dagger")), do.Attack("A", "X"))
    assert not refusal(started(edition, A=rider(weapon="long-sword")), do.Attack("A", "X"))


@pytest.mark.parametrize("edition", EDITIONS)
def test_higher_ground_adds_nothing(edition):
    level = started(edition, A=rider())
    high = after(level, do.Impose("A", "situation.higher-ground"))
    for stat in ("attack", "attack_advantage"):
        assert high.stats(high["A"]).total(stat) == level.stats(level["A"]).total(stat)
    assert "mounted" in marks(high, "A")


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("own", [{}, {"movement": 4}, {"movement": 20}])
def test_a_mount_covers_15_metres(edition, own):
    assert sheet(edition, rider(**own)).movement.total == 15


@pytest.mark.parametrize(
    ("edition", "rank", "by_pace"),
    [
        (NEW, 0, [0, -3, -7, -13]),
        (NEW, 1, [0, 0, -3, -7]),
        (NEW, 2, [0, 0, 0, -3]),
        (OLD, 0, [0, -10, -20, -40]),
        (OLD, 1, [0, 0, -10, -20]),
        (OLD, 2, [0, 0, 0, -10]),
    ],
)
def test_shooting_from_the_saddle(edition, rank, by_pace):
    bow = {"ranged": "shortbow", "aim": 50, "feats": {"mounted-archery": rank} if rank else {}}
    lost = [
        sheet(edition, rider(3, pace=pace, **bow)).missile.aim.total - 50
        for pace in (1, 2, 3, 4, None)
    ]
    assert lost == [*by_pace, by_pace[1]]


@pytest.mark.parametrize(
    ("edition", "tactic", "target", "change"),
    [
        (NEW, "mounted-charge", 12, (6, 0, 10)),
        (NEW, "gallop", 9, (3, 0, 5)),
        (OLD, "mounted-charge", 12, (30, -60, 10)),
        (OLD, "gallop", 9, (15, -30, 5)),
    ],
)
def test_a_charge_hangs_on_a_riding_check(edition, tactic, target, change):
    own = rider(0, 3)
    plain = figures(sheet(edition, own))
    fight, events = charging(edition, tactic, A=own)
    assert targets(events) == [("skill.riding", target)]
    charged = figures(szilank.sheet(fight, "A"))
    assert tuple(new - old for new, old in zip(charged[:3], plain[:3], strict=True)) == change
    fight, _ = charging(edition, tactic, face=1, A=own)
    assert figures(szilank.sheet(fight, "A")) == plain
    assert marks(next_round(fight), "A") == {"mounted"}


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_flying_charge_asks_for_air_riding(edition):
    _, events = charging(edition, "mounted-charge", A=rider(flying=True))
    assert targets(events) == [("skill.air_riding", 12)]


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("tactic", ["mounted-charge", "gallop"])
def test_a_charge_is_one_blow_and_one_answer(edition, tactic):
    fight, _ = charging(edition, tactic, A=rider(0, attacks=3), X={"attacks": 3}, distance=12)
    fight, _ = rolling(fight, do.Attack("A", "X"), 2)
    assert gap(fight) == 0
    fight, _ = rolling(fight, do.Attack("X", "A"), 2)
    assert refusal(fight, do.Attack("A", "X"))
    assert refusal(fight, do.Attack("X", "A"))


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(
    ("tactic", "for_riders"),
    [("charge", False), ("suicidal-charge", False), ("mounted-charge", True), ("gallop", True)],
)
def test_riders_and_walkers_have_charges_of_their_own(edition, tactic, for_riders):
    for mounted in (False, True):
        fight = ready(edition, A=rider(mounted=mounted, movement=10))
        rule = refusal(fight, do.Declare("A", {tactic: 1}, "X"))
        assert rule == (None if mounted == for_riders else "requirement")


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(("harm", "target"), [(6, 9), (10, 9), (11, 12), (15, 12), (16, 15)])
def test_a_wound_asks_for_a_riding_check(edition, harm, target):
    fight, events = rolling(ready(edition, A=rider(hp=200)), do.Hurt("A", harm), 10)
    assert targets(events) == [("skill.riding", target)]
    assert marks(fight, "A") == {"mounted"}


@pytest.mark.parametrize(("edition", "asked"), [(NEW, []), (OLD, [("skill.riding", 9)])])
def test_a_light_wound_asks_only_in_classic(edition, asked):
    assert targets(rolling(ready(edition, A=rider(hp=200)), do.Hurt("A", 5), 10)[1]) == asked


@pytest.mark.parametrize(
    ("edition", "pace", "target", "passed", "failed"),
    [
        (NEW, 1, 9, 10, 1),
        (NEW, None, 9, 10, 1),
        (NEW, 3, 15, 10, 6),
        (NEW, 4, 18, 10, 16),
        (OLD, None, 9, 0, 3),
        (OLD, 3, 15, 1, 7),
        (OLD, 4, 18, 3, 14),
    ],
)
def test_a_fall_hurts_by_the_pace(edition, pace, target, passed, failed):
    """In 2026 the k20 shows 20 after the passed check, and 1 after the failed one."""
    fight = ready(edition, A=rider(pace=pace, hp=200, skills={"acrobatics": 5}))
    fallen, events = rolling(fight, do.Impose("A", "status.falling"), 20)
    assert targets(events) == [("skill.acrobatics", target)]
    assert sum(boxes(fallen, "A")) == passed
    fight = ready(edition, A=rider(pace=pace, hp=200))
    fallen, _ = rolling(fight, do.Impose("A", "status.falling"), 1)
    assert sum(boxes(fallen, "A")) == failed
    assert marks(fallen, "A") - {"mount-pace"} == {"prone"}


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("tactic", ["mounted-charge", "gallop"])
def test_a_fall_ends_a_charge(edition, tactic):
    fight, _ = charging(edition, tactic, A=rider(0, 3, hp=200))
    fight, events = rolling(fight, do.Hurt("A", 6), 1)
    assert targets(events) == [("skill.riding", 9), ("skill.acrobatics", 18)]
    assert marks(fight, "A") == {"prone"}


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_felled_rider_does_not_stay_in_the_saddle(edition):
    fight, events = rolling(ready(edition, A=rider(hp=20), B={}), do.Hurt("A", 20), 10)
    assert "mounted" not in marks(fight, "A")
    assert "skill.riding" not in dict(targets(events))


@pytest.mark.parametrize(("rank", "target"), [(1, 12), (2, 15)])
def test_an_untrained_mount(rank, target):
    fight = ready(NEW, A=rider(1, 6, situations={"untrained-mount": rank}))
    seated, events = rolling(fight, do.RollInitiative(), 10)
    assert targets(events) == [("skill.riding", target)]
    assert defence(seated, "A") == 45 + 3 - 10
    assert refusal(seated, do.Attack("A", "X"))
    thrown, _ = rolling(fight, do.RollInitiative(), 1)
    assert marks(thrown, "A") == {"prone", "untrained-mount"}
    assert not refusal(thrown, do.Attack("A", "X"))


@pytest.mark.parametrize("edition", EDITIONS)
def test_wheeling_the_mount_costs_every_opponent_an_attack(edition):
    command = do.Manoeuvre("A", "X", "wheel-mount")
    assert refusal(started(edition, A=rider(1)), command) == "requirement"
    fight = started(edition, A=rider(2), Y={}, aims={"X": "A", "Y": "A"})
    fight, events = rolling(fight, command, 99)
    assert [e.target for e in every(events, saw.Marked) if not e.ended] == ["X", "Y"]
    assert boxes(fight, "X") == boxes(fight, "Y") == (0, 0)


def difficulty(events):
    (target,) = (target for what, target in targets(events) if what == "contest")
    return target


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_polearm_stops_a_charging_rider(edition):
    command = do.Manoeuvre("X", "A", "stop-rider")
    horseman, foot = rider(hp=200), PIKEMAN | {"initiative": 50, "attack": 90}
    assert refusal(started(edition, A=horseman, X=foot), command)
    short = foot | {"weapon": "long-sword"}
    assert refusal(charging(edition, "gallop", A=horseman, X=short)[0], command) == "requirement"
    fight, _ = charging(edition, "mounted-charge", A=horseman, X=foot)
    fight, events = rolling(fight, command, 99)
    assert difficulty(events) == 4 + fight.stats(fight["A"]).total("manoeuvre_base")
    assert boxes(fight, "A")[0] > 0
    assert ("A", "attack-lost") in [(e.target, e.mark.id) for e in every(events, saw.Marked)]


@pytest.mark.parametrize(("foes", "hardness"), [("X", 4), ("XY", 6), ("XYZ", 8)])
def test_riding_through_a_line(foes, hardness):
    command = do.Manoeuvre("A", "X", "ride-through")
    line = {name: {} for name in foes} | {"aims": dict.fromkeys(foes, "A")}
    assert refusal(started(NEW, A=rider(), **line), command)
    fight, events = rolling(started(NEW, A=rider(pace=4), **line), command, 20)
    assert difficulty(events) == hardness + fight.stats(fight["X"]).total("manoeuvre_base")
    assert gap(fight) == 5
    fight = next_round(fight)
    assert all(fight.stats(fight[name]).total("attack_advantage") == -1 for name in foes)
    assert not marks(until(fight), "X")


@pytest.mark.parametrize(("pace", "hardness"), [(1, 6), (None, 8), (3, 10), (4, 12)])
def test_unhorsing(pace, hardness):
    puller = {"situations": ["from-behind"], "manoeuvre_base": 10}
    fight = started(NEW, A=puller, X=rider(pace=pace, hp=200))
    fight, events = rolling(fight, do.Manoeuvre("A", "X", "unhorse"), 20)
    assert difficulty(events) == hardness + fight.stats(fight["X"]).total("manoeuvre_base")
    assert blows(events) == [("A", "X", "execution")]
    assert marks(fight, "X") - {"mount-pace"} == {"prone"}


def test_a_rider_who_sees_it_coming_strikes_first():
    _, events = rolling(started(NEW, X=rider()), do.Manoeuvre("A", "X", "unhorse"), 20)
    assert blows(events) == [("X", "A", "free")]


@pytest.mark.parametrize(("mounted", "attack"), [(True, 30 + 3), (False, 30 - 13)])
def test_a_war_lance_gives_nothing_on_foot(mounted, attack):
    own = rider(weapon="war-lance", mounted=mounted, skills={"polearm": 6, "riding": 6})
    _, events = rolling(started(NEW, A=own), do.Attack("A", "X"), 2)
    assert only(events, saw.Attacked).attack.total == attack


def test_a_formation_may_make_a_mounted_charge():
    assert ready(NEW).rules.formations.tactics["mounted-charge"] == 1


@pytest.mark.parametrize("name", ["Lovas harc", "Léglovas harc"])
@pytest.mark.parametrize(("rank", "bonus"), [(0, -9), (1, 3), (3, 9)])
@pytest.mark.parametrize(
    ("tactic", "more", "sp"),
    [(None, 0, 0), ("(Lég)Lovas roham", 6, 10), ("(Lég)Lovas támadás galoppból", 3, 5)],
)
def test_a_saved_rider_shows_what_the_app_shows(name, rank, bonus, tactic, more, sp):
    own = {
        "feats": {name: rank} if rank else {},
        "skills": {"Kardvívás": 12, "Lovaglás": 12, "Léglovaglás": 12},
        "aktív_fegyver_index": 0,
    }
    play = {"aktív_helyzetek": [name], "aktív_taktikák": [{"név": tactic}] if tactic else []}
    attack, guard, damage, attacks = figures(imported(save("Kard, hosszú", **own)))
    expected = attack + bonus + more, guard + bonus, damage + sp, attacks
    assert figures(imported(save("Kard, hosszú", **own, **play))) == expected


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_flying_mount_seats_its_rider_when_the_fight_begins(edition):
    assert "mounted" in marks(started(edition, A=rider(flying=True, mounted=False)), "A")
