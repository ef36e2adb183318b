"""Fleeing, riders, formations, aimed spells and falls, each with the figures of the book."""

from types import SimpleNamespace

import pytest
from fight.scene import (
    MISS,
    NEW,
    TRAINED,
    after,
    blows,
    boxes,
    checks,
    every,
    marks,
    next_round,
    ready,
    refusal,
    started,
    told,
    until,
)
from fight.test_formations import against, ranks

import szilank
from support import EDITIONS, block, fight_of, only, step
from szilank import commands as do
from szilank import events as saw
from szilank.fight.between_fights import rested

POLICY = szilank.StandingOrders()
HIGH = SimpleNamespace(roll=lambda die: die.sides - 1)
both = pytest.mark.parametrize("edition", EDITIONS)


def chased(**given):
    return started(B={}, aims={"X": "A"}, **given)


def test_one_who_wins_both_rolls_flees_without_a_blow():
    fight, events = step(chased(), do.Flee("A"), 10, 3, 4)
    assert [(name, what, passed) for name, what, *_, passed in checks(events)][::2] == [
        ("A", "contest", True),
        ("A", "quickness", True),
    ]
    assert (fight["A"].state, blows(events)) == ("fled", [])


def test_a_failed_disengage_gives_a_blow_and_a_lost_chase_one_from_behind():
    fight, events = step(chased(), do.Flee("A"), 1, MISS, 4, 4, MISS)
    assert [event.attack.total for event in every(events, saw.Attacked)] == [60, 60 + 20]
    assert (fight["A"].state, marks(fight, "X")) == ("fled", set())


def test_one_who_is_caught_may_turn_back():
    fight, events = step(chased(), do.Flee("A", turns_back=True), 10, 4, 4)
    assert (fight["A"].state, blows(events)) == ("fighting", [])


def test_sprint_adds_2_in_a_chase_and_the_quickest_gives_it():
    fight = started(
        A={"feats": ["sprint"]}, B={}, Y={"attributes": {"quickness": 1}}, aims={"X": "A", "Y": "A"}
    )
    events = told(fight, do.Flee("A"), 10, 4, 4)
    assert [check[:3] for check in checks(events)[1:]] == [
        ("Y", "quickness", 1),
        ("A", "quickness", 2),
    ]


RIDER = {"mounted": True, "weapon": "long-sword", "skills": {"riding": 12, "sword": 9}, "hp": 200}
PIKE = {"weapon": "pike", "attack": 200, "manoeuvre_base": 20}


def charge(edition, **foot):
    fight = ready(edition, A=RIDER, X=PIKE | foot, distance=12)
    return next_round(after(fight, do.Declare("A", {"mounted-charge": 1}, "X")))


@both
@pytest.mark.parametrize("initiative", [0, 50])
def test_a_rider_is_stopped_before_the_blow_from_a_distance(edition, initiative):
    fight = charge(edition, initiative=initiative)
    fight, events = szilank.apply(fight, do.Manoeuvre("X", "A", "stop-rider"), HIGH)
    assert blows(events) == [("X", "A", "execution")]
    assert boxes(fight, "A")[0] > 0
    assert (fight.gap(fight["A"], fight["X"]), fight.phase) == (0, "declare")


@both
def test_the_target_of_a_charge_stops_it_unasked(edition):
    events = szilank.apply(charge(edition), do.Attack("A", "X"), HIGH)[1]
    assert blows(events) == [("X", "A", "execution")]
    failed = szilank.apply(charge(edition, attack=-200), do.Attack("A", "X"), HIGH)[1]
    assert blows(failed) == [("X", "A", "execution"), ("A", "X", "melee")]


@both
def test_a_rider_who_has_struck_can_no_longer_be_stopped(edition):
    fight = szilank.apply(charge(edition, hp=200), do.Attack("A", "X", answered=False), HIGH)[0]
    assert refusal(fight, do.Manoeuvre("X", "A", "stop-rider")) == "no-charge"


def test_wheeling_the_mount_is_a_roll_against_each():
    rider = RIDER | {"feats": {"mounted-combat": 2}}
    fight = started(
        A=rider, X={"defence": 100}, Y={"defence": 400}, Z={}, aims={"X": "A", "Y": "A"}
    )
    events = told(fight, do.Manoeuvre("A", "X", "wheel-mount"), 60, 60)
    assert blows(events) == [("A", "X", "execution"), ("A", "Y", "execution")]
    assert [e.actor for e in every(events, saw.Did) if e.deed == "lost-attack"] == ["X"]
    assert [e.target for e in every(events, saw.Marked)] == ["X"]


def test_a_mounted_formation_charges_with_the_figures_of_its_riders():
    keys = {"mounted": True, "weapon": "long-sword", "feats": {"mounted-combat": 1}}
    riders = ranks(3, tactics=["mounted-charge"], **keys) | {
        "skills": {"riding": 12, "sword": 6, "Alakzatharc": 3}
    }
    fight = fight_of([riders], [block("X", NEW)], NEW, distance=12)
    assert szilank.sheet(fight, "Fal").attack.total == 30 + 3
    [declare] = POLICY.declarations(fight)
    fight = next_round(after(fight, declare))
    assert only(told(fight, do.Attack("Fal", "X"), 1), saw.Attacked).attack.total == 30 + 3 + 6


@pytest.mark.parametrize(("foes", "shots"), [(2, 2), (5, 3)])
@pytest.mark.parametrize("bow", ["shortbow", "heavy-crossbow"])
def test_archers_in_formation_shoot_once_at_each_foe(foes, shots, bow):
    archers = ranks(3, weapon=bow, aim=-50)
    fight, targets = (
        next_round(fight_of([archers], [block("X", NEW, count=foes)], NEW, distance=30)),
        [],
    )
    while "Fal" in (slot.name for slot in fight.queue):
        fight = until(fight, "Fal")
        targets.append((shot := POLICY.next_act(fight)).target)
        fight = after(fight, shot, 1)
    assert len(set(targets)) == len(targets) == shots


def test_no_manoeuvre_works_on_a_formation_but_one_can_get_away_from_it():
    fight = until(against(ranks(20), block("X", NEW, **TRAINED)), "X")
    assert refusal(fight, do.Manoeuvre("X", "Fal", "capture")) == "formation"
    assert refusal(fight, do.Manoeuvre("X", "Fal", "disengage")) is None


@pytest.mark.parametrize(
    ("keys", "suited"),
    [
        ({}, "formation-commander"),
        ({"weapon": "shortbow"}, "archer-commander"),
        ({"mounted": True}, "cavalry-captain"),
        ({"mounted": True, "situations": ["flying-mount"]}, "air-cavalry-captain"),
    ],
)
def test_a_leader_helps_only_their_own_kind(keys, suited):
    for feat in (
        "formation-commander",
        "archer-commander",
        "cavalry-captain",
        "air-cavalry-captain",
    ):
        training = against(ranks(3, feats={feat: 1}, **keys))["Fal"].character.formation
        assert training.attack_level == (3 + 2 if feat == suited else 3)


def test_a_formation_does_not_pay_for_its_members_several_attacks():
    member = {
        "name": "Tag",
        "skills": {"sword": 12, "Alakzatharc": 3},
        "weapon": "rapier",
        "attributes": {"quickness": 3},
    }
    alone = szilank.sheet(fight_of(member, block("X", NEW), NEW), "Tag")
    formed = szilank.sheet(against(member | {"count": 3, "formation": "Fal"}), "Fal")
    assert alone.attacks.total > 1
    assert formed.attack.total == alone.attack.total + 3


def test_a_formation_moves_at_the_pace_of_its_slowest():
    members = [block(f"T{n}", NEW, formation="Fal", movement=n) for n in (7, 4, 9)]
    assert szilank.sheet(fight_of(members, [block("X", NEW)], NEW), "Fal").movement.total == 4


def test_breaking_up_keeps_statuses_and_the_defence_that_was_lost():
    fight = until(against(ranks(3, statuses=["bleeding"])))
    fight = after(after(fight, do.Impose("Fal", "status.fear")), do.Hurt("Fal", 5, defence=6))
    fight = after(after(fight, do.Lift("Fal", "status.bleeding")), do.BreakUp("Fal"))
    members = [who for who in fight if who.side == "Blue"]
    assert [marks(fight, who.name) for who in members] == [{"fear"}] * 3
    assert [(who.health.wear, who.health.wound_loss) for who in members] == [(6, 0), (6, 0), (0, 6)]


BOLT = {"spells": [{"name": "Nyíl", "damage": 0, "aimed": True}], "aim": 20}
CAST = do.Cast("A", spell="Nyíl", targets=("X",))


def test_an_aimed_spell_is_a_first_attack():
    assert only(told(started(A=BOLT, distance=30), CAST, 2), saw.Attacked).attack.total == 20


@both
def test_an_aimed_spell_can_be_dodged(edition):
    nimble = {"attributes": {"quickness": 5}, "skills": {"acrobatics": 12}}
    for tactics, hurt in (([], True), (["dodge-shot"], False)):
        foe = nimble | {"hp": 99, "tactics": tactics}
        fight = started(edition, A=BOLT | {"aim": 200}, X=foe, distance=12)
        assert (boxes(szilank.apply(fight, CAST, HIGH)[0], "X")[0] > 0) == hurt


@pytest.mark.parametrize(
    ("edition", "target", "multiplier"),
    [
        (NEW, {}, 2),
        (NEW, {"size": 3}, 2 + 1),
        (NEW, {"size": 2}, 2 + 2),
        (NEW, {"size": 5}, 2 - 1),
        ("classic", {"size": 5}, 5 - 1),
        ("classic", {"mounted": True}, 5 - 2),
        ("classic", {"mounted": True, "size": 3}, 5 - 2),
        ("classic", {"size": 6}, 5 - 2),
    ],
)
def test_a_targets_size_and_mount_change_the_multiplier(edition, target, multiplier):
    def against_(keys, **factors):
        fight = started(edition, A={"weapon": "longbow", "aim": -99}, X=keys, distance=40)
        return only(told(fight, do.Shoot("A", "X", factors=factors), 2), saw.Attacked).defence.total

    plain = against_({})
    assert against_(target) * (2 if edition == NEW else 5) == plain * multiplier
    assert against_(target, size="human") == plain


@pytest.mark.parametrize(
    ("own", "fall", "face", "target", "sp"),
    [
        ({}, do.Expose("A", "fall", 4, modifier=-3 + 2), 1, 8, 15 + 4),
        ({"skills": {"acrobatics": 3}}, do.Expose("A", "fall", 4), 6, 9, 15 - 10),
        ({"skills": {"acrobatics": 9}}, do.Expose("A", "fall", 12), 1, 21 - 3, 15 + 12),
        ({"attributes": {"toughness": 4}}, do.Expose("A", "fall", 1), 1, 5, 15 - 10),
    ],
)
def test_acrobatics_softens_a_fall(own, fall, face, target, sp):
    events = told(ready(NEW, A=own), fall, face, 15)
    assert (checks(events)[0][3], only(events, saw.Damaged).damage.sp) == (target, sp)


@pytest.mark.parametrize(("face", "works"), [(7, False), (8, True)])
def test_magic_resistance_is_10_and_twice_the_level_and_self_control(face, works):
    caster = {"level": 5, "attributes": {"self_control": 2}}
    spells = [{"name": "Nyíl", "impose": "fear", "resist": "magic"}]
    fight = started(
        NEW, A=caster | {"spells": spells}, X={"level": 5, "attributes": {"self_control": 1}}
    )
    fight, events = step(fight, CAST, face)
    assert checks(events) == [("A", "magic", 14, 22, works)]
    assert ("fear" in marks(fight, "X")) == works


@pytest.mark.parametrize("before", [0, 3])
def test_an_adventure_begins_with_one_szilank_point(before):
    fight = ready(NEW, A={"szilank": before})
    assert rested(fight.rules, [fight["A"]], 8)[0].szilank == before
    assert rested(fight.rules, [fight["A"]], new_adventure=True)[0].szilank == 1


@pytest.mark.parametrize(("skill", "notices"), [("polearm", 0), ("close", 1)])
def test_rigid_armour_needs_one_of_three_styles(skill, notices):
    hero = {"name": "A", "skills": {skill: 3}, "feats": ["rigid-armour"]}
    data = {"edition": NEW, "sides": {"Blue": hero, "Red": block("X", NEW)}}
    found = [str(notice) for notice in szilank.load_encounter(data).notices]
    assert len(found) == notices
    assert all("sword or crush or polearm at least 3" in notice for notice in found)


def test_a_rank_that_is_now_too_high_opens_at_the_highest():
    data = {"sides": {"Blue": block("A", tactics={"seize-initiative": 10}), "Red": block("X")}}
    encounter = szilank.load_encounter(data)
    assert encounter.fight["A"].orders.tactics == {"seize-initiative": 2}
    assert "now has 2 ranks" in str(encounter.notices[0])


def test_an_order_counts_rounds_from_1():
    order = {"do": "surrender", "when": {"round": 2}}
    fight = started(A={"orders": [order]})
    assert isinstance(POLICY.next_act(fight), do.Attack)
    assert POLICY.next_act(next_round(fight)) == do.Surrender("A")
    late = ready(A={"orders": [{"tactics": {"defensive": 1}, "when": {"round": 2}}]})
    assert list(POLICY.declarations(late)) == []
    assert [each.tactics for each in POLICY.declarations(until(next_round(late)))] == [
        {"defensive": 1}
    ]


def test_first_aid_by_order_is_not_for_the_stable():
    fight = after(started(A={"orders": [{"do": "stabilise"}]}, B={}), do.Hurt("B", 20), 6)
    assert POLICY.next_act(fight) == do.Stabilise("A", "B")
    assert isinstance(POLICY.next_act(after(fight, do.Heal("B", stabilise=True))), do.Attack)


@pytest.mark.parametrize(("faces_that_hit", "shoots"), [(9, False), (10, True)])
def test_a_front_liner_shoots_first_at_even_odds(faces_that_hit, shoots):
    def archer(aim):
        return started(NEW, A={"weapon": "sabre", "ranged": "longbow", "aim": aim}, distance=60)

    needed = only(told(archer(-99), do.Shoot("A", "X"), 2), saw.Attacked).defence.total
    act = POLICY.next_act(archer(needed - 21 + faces_that_hit))
    assert isinstance(act, do.Shoot) == shoots


def raging(when):
    rules = {"statuses": {"rage": {"effects": [{"stat": "attack", "add": 30, "when": when}]}}}
    return started(A={"statuses": ["rage"], "skills": {"pain_tolerance": 40}}, rules=rules)


def attack_of(fight, name="A"):
    return szilank.sheet(fight, name).attack.total


def test_an_effect_can_follow_the_round_the_wounds_and_the_initiative():
    assert [attack_of(f) for f in (raging({"round": 2}), next_round(raging({"round": 2})))] == [
        60,
        90,
    ]
    hurt = after(raging({"column": 2}), do.Hurt("A", 6))
    assert (attack_of(raging({"column": 2})), attack_of(hurt)) == (60, 90)
    slow = after(
        after(until(raging({"led": True})), do.Modify("A", "initiative", -20)), do.FreeAct("A")
    )
    assert (attack_of(raging({"led": True})), attack_of(next_round(slow))) == (90, 60)


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ({"effects": [{"stat": "damage", "add": 1, "when": {"die": 50}}]}, '"die" is not known'),
        ({"effects": [{"stat": "attack", "add": 1, "when": {"poison": True}}]}, '"poison" is not'),
        ({"effects": [{"stat": "movement", "add": 1, "per": "opponents"}]}, '"opponents" is not'),
        ({"effects": [{"stat": "hp", "add": 1, "when": {"column": 2}}]}, '"column" is not'),
        ({"triggers": [{"at": "round-end", "when": {"harm": 1}}]}, '"harm" is not known'),
        ({"triggers": [{"at": "hurt", "when": {"foe.size": 5}}]}, '"foe.size" is not known'),
        (
            {"triggers": [{"at": "imposed", "then": [{"impose": "status.rage", "to": "self"}]}]},
            "rage imposes it again",
        ),
    ],
)
def test_a_rule_that_could_never_work_is_refused(entry, said):
    with pytest.raises(szilank.InputError, match=said):
        ready(rules={"statuses": {"rage": entry}})


@both
def test_every_entry_is_explained_until_a_house_rule_changes_it(edition):
    rules = ready(edition).rules
    for family in ("feat", "tactic", "situation", "status", "manoeuvre"):
        for id_, entry in rules.families[family].items():
            assert entry.about and entry.about.hu != entry.about.en, id_
    changed = {"fear": {"ranks": 9}, "bleeding": {"ranks": 9, "about": "Ouch."}}
    statuses = ready(edition, rules={"statuses": changed}).rules.statuses
    assert (statuses["fear"].about, statuses["bleeding"].about.en) == (None, "Ouch.")
