"""The kernel replays the engine: on the same dice, every fight ends in the very same way."""

import gc
import mmap
import sys

import numpy as np
import pytest
from odds.compared import CASES, ROUND_LIMIT, samplers
from odds.kernel_check import assert_alike, assert_all_alike, by_engine, by_kernel, sampler_of

import szilank
from support import block, fight_of
from szilank.fight import harm, reach, triggers
from szilank.fight.acts import attack, shooting, spells
from szilank.fight.step import Step
from szilank.formats.encounter import example_names
from szilank.odds.planning import Evenings
from szilank.odds.runs import recorded
from szilank.orders import play
from szilank.replay import layout
from szilank.replay.stand_ins import StandIn


@pytest.fixture(autouse=True)
def fresh_recordings(monkeypatch):
    """Some random fights never end, and a test may change the code that has been recorded."""
    monkeypatch.setattr(play, "ROUND_LIMIT", ROUND_LIMIT)
    recorded.forget()
    yield
    recorded.forget()


@pytest.mark.parametrize("case", CASES)
def test_generated_and_staged_encounters(case, monkeypatch):
    assert_all_alike(samplers(case), monkeypatch)


@pytest.mark.parametrize("name", example_names())
def test_the_examples(name, monkeypatch):
    assert_alike(sampler_of(szilank.example(name).fight), monkeypatch)
    recorded.forget()
    gc.collect()
    # One that a cache has kept would answer later fights from a recording that is over.
    assert not [each for each in gc.get_objects() if issubclass(type(each), StandIn)]


@pytest.mark.skipif(sys.platform != "linux", reason="This counts on how Linux places memory.")
def test_machine_code_runs_where_free_memory_lies_far_apart(monkeypatch):
    """Each small gap is 3 GB from the next, as in a process that has run for long."""
    sampler = sampler_of(szilank.example("caravan").fight)
    by_kernel(sampler, range(3))
    taken = [mmap.mmap(-1, mmap.PAGESIZE) for _ in range(3000)]
    gaps = []
    for _ in range(8):
        gaps.append(mmap.mmap(-1, mmap.PAGESIZE))
        taken.append(mmap.mmap(-1, 3 << 30, flags=mmap.MAP_PRIVATE, prot=0))
    for gap in gaps:
        gap.close()
    assert_alike(sampler, monkeypatch)


@pytest.mark.parametrize("rest", [0, 30])
def test_an_evening_with_wounds_and_spent_spells_carried_over(rest, monkeypatch):
    sampler = Evenings([szilank.example("caravan").fight] * 3, rest, 1, 100).sampler
    assert_alike(sampler, monkeypatch, fights=4)


@pytest.mark.parametrize(
    ("example", "module", "rule", "left_out"),
    [
        ("caravan", spells, "_take_effect", lambda *_: None),
        ("caravan", reach, "run_up", lambda *_: 0),
        ("ambush", harm, "wear_down", lambda *_: None),
        ("duel", attack, "strikes_at_once", lambda *_: False),
        ("caravan", shooting, "_shoot", lambda *_: None),
        ("ambush", triggers, "run_triggers", lambda *_, **__: None),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_one_rule_left_out_of_the_kernel_is_noticed(example, module, rule, left_out, monkeypatch):
    settings = {"initiative.die": 4} | (
        {"Haramia.statuses.bleeding": 2} if module is triggers else {}
    )
    sampler = sampler_of(szilank.example(example, settings=settings).fight)
    expected = by_engine(sampler, range(6))
    monkeypatch.setattr(module, rule, left_out)
    assert not np.array_equal(by_kernel(sampler, range(6)), expected)


def test_recordings_that_outgrow_their_room_leave_the_fights_to_the_engine(monkeypatch):
    fight = szilank.example("caravan").fight
    fast = szilank.simulate(fight, fights=14, seed=1)
    recorded.forget()
    monkeypatch.setattr(layout, "MOST_CODE", layout.MOST_ROUTINES + 500)
    slow = szilank.simulate(fight, fights=14, seed=1)
    assert (fast.engine, slow.engine, slow.combatants) == ("kernel", "ordinary", fast.combatants)
    assert "too long or too varied" in str(slow.notes[0])


def test_one_who_is_called_like_a_way_of_targeting_goes_to_the_engine():
    odds = szilank.simulate(fight_of([block("self")], [block("weakest")]), fights=14, seed=1)
    assert (odds.engine, len(odds.notes)) == ("ordinary", 1)


def waiting_for(hp_left):
    order = {
        "tactics": {"defensive": 3},
        "when": {"hp_left": {"at_most": hp_left}, "round": hp_left / 40},
    }
    return sampler_of(fight_of([block("A", orders=[order])], [block("X")]))


def test_other_numbers_in_an_order_need_no_new_recordings():
    by_kernel(waiting_for(80), range(300))
    size = recorded.SHELF.program.size
    for hp_left in (78, 79):
        by_kernel(waiting_for(hp_left), range(300))
    assert recorded.SHELF.program.size == size
    sampler = waiting_for(40)
    np.testing.assert_array_equal(by_kernel(sampler, range(6)), by_engine(sampler, range(6)))


def test_loaded_fights_are_freed_and_a_small_memory_grows(monkeypatch):
    recorded.SHELF.start_anew(1 << 14)
    monkeypatch.setattr("szilank.replay.encoder.FIRST_ROOM", 64)
    for hp_left in range(20, 100):
        by_kernel(sampler := waiting_for(hp_left), range(1))
    assert len(recorded.SHELF.loaded) < 80
    recorded.SHELF.start_anew(1 << 14)
    np.testing.assert_array_equal(by_kernel(sampler, range(6)), by_engine(sampler, range(6)))


def test_a_fight_plays_out_by_any_policy():
    class Meek(szilank.StandingOrders):
        def next_act(self, fight):
            return szilank.commands.Surrender(fight.current)

    step = Step(fight_of([block("A", initiative=50)], [block("X")]), szilank.SeededDice(1))
    play.play_out(step, Meek)
    assert (step.fight.winner, step.fight.round) == ("Red", 1)
