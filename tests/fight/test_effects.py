"""Situations and statuses: what they exclude, what they set off, and when they end."""

import pytest
from fight.scene import (
    MISS,
    NEW,
    after,
    boxes,
    checks,
    marked,
    marks,
    next_round,
    order,
    ready,
    refusal,
    started,
    told,
    until,
)

from support import step
from szilank import commands as do
from szilank import events as saw


@pytest.mark.parametrize(("old", "new"), [("prone", "rooted"), ("rooted", "prone")])
def test_a_situation_ends_those_that_it_cannot_stand_beside(old, new):
    fight = ready(NEW, A={"situations": [old, "slippery"]})
    fight, events = step(fight, do.Impose("A", f"situation.{new}"))
    assert marks(fight, "A") == {new, "slippery"}
    assert marked(events) == [("A", old, True), ("A", new, False)]


def test_only_the_new_effect_is_set_off_when_one_is_imposed():
    fight = after(ready(NEW), do.Impose("A", "situation.off-balance"), 1)
    assert checks(told(fight, do.Impose("A", "situation.slippery"))) == []


def test_a_passed_balance_check_ends_it_at_once():
    fight = ready(NEW, A={"skills": {"acrobatics": 2}})
    assert marks(after(fight, do.Impose("A", "situation.off-balance"), 10), "A") == set()


@pytest.mark.parametrize(("wounds", "stun", "events"), [(4, 6, 2), (10, 0, 1)])
def test_fatigue_fills_what_is_free_of_the_first_column(wounds, stun, events):
    fight, happened = step(ready(NEW, A={"wounds": wounds}), do.Impose("A", "status.fatigue", 2))
    assert (boxes(fight, "A"), len(happened)) == ((wounds, stun), events)


@pytest.mark.parametrize(("die", "watching"), [(6, {"watchful"}), (5, set())])
def test_all_round_fighting_is_two_harder_for_each_opponent(die, watching):
    own = {"feats": ["all-round-fighting"], "skills": {"acrobatics": 6}}
    fight = ready(A=own, Y={}, aims={"X": "A", "Y": "A"})
    fight, events = step(fight, do.RollInitiative(), die, 10, 10)
    assert checks(events) == [("A", "skill.acrobatics", 6, 12, die == 6)]
    assert marks(fight, "A") == watching


def with_trigger(**trigger):
    return {"general": {"curse": {"name": "Curse", "triggers": [trigger]}}}


def test_a_general_trigger_holds_for_everybody_and_spares_an_absent_foe():
    rules = with_trigger(at="round-end", then=[{"hp": 5}, {"to": "self", "defence": 4}])
    fight = until(started(rules=rules))
    assert [(who.health.track.wounds, who.health.wear) for who in fight] == [(0, 4)] * 2


def test_a_trigger_is_checked_by_its_holder_and_keeps_the_usual_duration():
    check = {"attribute": "dexterity", "skill": "stealth", "target": 5}
    rules = with_trigger(at="attack", check=check, then=[{"impose": "situation.unprepared"}])
    fight, events = step(started(rules=rules), do.Attack("A", "X"), MISS, 5)
    assert checks(events) == [("A", "skill.stealth", 0, 5, True)]
    assert (marks(fight, "X"), marks(until(fight), "X")) == ({"unprepared"}, set())


def test_a_check_for_the_foe_falls_to_the_holder_if_there_is_none():
    check = {"who": "foe", "attribute": "dexterity", "skill": "stealth", "target": 5}
    fight = until(started(rules=with_trigger(at="round-end", check=check)), "X")
    assert [each[0] for each in checks(told(fight, do.Pass("X"), 1, 1))] == ["A", "X"]


def test_a_trigger_cannot_raise_the_dying_to_unconscious():
    rules = with_trigger(at="wound", then=[{"state": "unconscious"}])
    fight = after(started(X={"hp": 4}, rules=rules), do.Attack("A", "X"), 90, 11, 6)
    assert fight["X"].state == "dying"


def test_medium_bleeding_costs_a_point_every_second_round():
    fight, lost = ready(A={"statuses": {"bleeding": 2}}), []
    for _ in range(3):
        fight = until(next_round(fight))
        lost.append((fight.round, boxes(fight, "A")[0]))
    assert lost == [(1, 0), (2, 1), (3, 1)]


def test_an_effect_ends_with_its_last_round_and_a_charge_ends_unremarked():
    fight = after(
        started(A={"tactics": ["charge"], "situations": ["cover"]}),
        do.Impose("A", "situation.dazed", rounds=1),
    )
    fight, events = step(until(fight, "X"), do.Pass("X"))
    assert (marks(fight, "A"), marked(events)) == ({"cover"}, [("A", "dazed", True)])


def test_an_effect_can_last_until_the_turn_of_somebody():
    fight = started(B={}, A={"situations": ["cover"]})
    fight = after(fight, do.Impose("A", "situation.dazed", rounds=1, turn_of="X"))
    assert marks(until(fight, "B"), "A") == {"cover", "dazed"}
    assert marks(until(fight, "X"), "A") == {"cover"}


def test_turns_are_counted_once_a_round_and_the_rounds_end_does_not_count():
    fight = started(X={"attacks": 2})
    fight = until(after(fight, do.Impose("A", "situation.cover", rounds=2, turn_of="X")), "X")
    fight = next_round(after(fight, do.Attack("X", "A"), MISS))
    assert (marks(fight, "A"), marks(until(fight, "X"), "A")) == ({"cover"}, set())


@pytest.mark.parametrize("gone", [do.Remove("Y"), do.Impose("Y", "status.unconscious")])
def test_an_effect_that_hangs_on_the_turn_of_the_fallen_ends_with_the_round(gone):
    fight = after(started(Y={}), do.Impose("A", "situation.dazed", rounds=1, turn_of="Y"))
    assert marks(until(after(fight, gone)), "A") == set()


@pytest.mark.parametrize("gone", [do.Remove("Y"), do.Impose("Y", "status.unconscious")])
def test_a_hold_ends_when_the_other_is_out_and_other_situations_stay(gone):
    fight = started(Y={})
    for id_ in ("close-combat", "from-behind"):
        fight = after(fight, do.Impose("A", f"situation.{id_}", other="Y"))
    assert marks(fight, "A") == {"close-combat", "from-behind"}
    assert marks(after(fight, gone), "A") == {"from-behind"}


def test_a_lost_attack_is_the_next_one_only():
    fight = started(X={"attacks": 2, "statuses": ["attack-lost"]}, Y={})
    fight, events = step(fight, do.Pass("A"))
    assert (events[-1], order(fight)) == (saw.Did("X", "lost-attack"), "YX")
    assert marks(fight, "X") == set()
    assert refusal(until(fight, "X"), do.Cast("X")) == "one-action"


def test_an_archer_who_loses_an_attack_shoots_on():
    shot = do.Shoot("A", "X", 60)
    fight = after(started(A={"weapon": "shortbow", "skills": {"archery": 10}}), shot, 2)
    fight = after(after(fight, do.Impose("A", "status.attack-lost")), do.Pass("X"))
    assert (order(fight), refusal(fight, shot)) == ("A", None)


def test_a_status_that_puts_one_out_reads_as_unconscious_unless_they_are_dying():
    fight = ready(A={"statuses": ["unconscious"]})
    assert (fight["A"].state, after(fight, do.Hurt("A", 20), 6)["A"].state) == (
        "unconscious",
        "dying",
    )


def test_a_bola_that_hits_leaves_its_target_prone():
    fight = after(started(A={"ranged": "bola", "aim": 0}), do.Shoot("A", "X", 2), 50)
    assert marks(fight, "X") == {"prone"}
