"""The kernel replays the engine: on the same dice, every fight ends in the very same way."""

import gc
import mmap
import random
import sys
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
from conformance.encounters import RULESETS, random_fight, random_settings

import szilank
from szilank.fight import attack, consequences, harm, reach, shooting, spells
from szilank.formats.encounter import example_names
from szilank.odds.planning import Evenings
from szilank.odds.portable import Portable
from szilank.odds.replay import layout, llvm_text, player, program
from szilank.odds.replay.stand_ins import StandIn
from szilank.odds.replay.words import Full
from szilank.odds.sampling.runs import by_name
from szilank.odds.sampling.samplers import RulesSampler
from szilank.orders import play


@pytest.fixture(autouse=True)
def fresh_recordings(monkeypatch):
    """Some random fights never end, and a test may change the code that has been recorded."""
    monkeypatch.setattr(play, "ROUND_LIMIT", 12)
    player.forget()
    yield
    player.forget()


def by_kernel(sampler, numbers):
    """Unlike the sampler itself, this never falls back on the ordinary engine."""
    fights = [each.fight for each in sampler.evening]
    with player.player(fights, sampler.heroes, sampler.rest) as played:
        return np.hstack(sampler._evenings(played, 1, numbers))


def by_engine(sampler, numbers):
    return np.hstack(replace(sampler, compiled=False).reports(1, numbers))


def sampler_of(fight):
    return RulesSampler((Portable(by_name(fight)),), compiled=True)


def assert_alike(sampler, monkeypatch, fights=6):
    """First while recording, then as machine code, which meets new ways in the later half."""
    expected = by_engine(sampler, range(fights))
    half = by_kernel(sampler, range(fights // 2))
    np.testing.assert_array_equal(half, expected[: fights // 2])
    monkeypatch.setattr(llvm_text, "LEAST_USES", 1)
    player._SHELF.program.compile()
    np.testing.assert_array_equal(by_kernel(sampler, range(fights)), expected)
    player.forget()
    gc.collect()
    # One that a cache has kept would answer later fights from a recording that is over.
    assert not [each for each in gc.get_objects() if issubclass(type(each), StandIn)]


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("seed", range(12))
def test_generated_encounters_from_the_start_and_from_mid_round(seed, ruleset, monkeypatch):
    rng = random.Random(f"replay/{seed}/{ruleset}")
    fight = random_fight(rng, ruleset, random_settings(rng))
    for later, _ in islice(play.steps(fight, szilank.SeededDice(seed)), seed % 3 * 4):
        fight = fight if later.phase == "over" else later
    assert_alike(sampler_of(fight), monkeypatch)


@pytest.mark.parametrize("name", example_names())
def test_the_examples(name, monkeypatch):
    assert_alike(sampler_of(szilank.example(name).fight), monkeypatch)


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
    sampler = Evenings([szilank.example("caravan")] * 3, rest, 1, 100).sampler
    assert_alike(sampler, monkeypatch, fights=4)


@pytest.mark.parametrize(
    ("example", "module", "rule", "left_out"),
    [
        ("caravan", spells, "_take_effect", lambda *_: None),
        ("caravan", reach, "run_up", lambda *_: 0),
        ("ambush", harm, "wear_down", lambda *_: None),
        ("duel", attack, "strikes_at_once", lambda *_: False),
        ("caravan", shooting, "_shoot", lambda *_: None),
        ("ambush", consequences, "run_triggers", lambda *_, **__: None),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_one_rule_left_out_of_the_kernel_is_noticed(example, module, rule, left_out, monkeypatch):
    settings = {"initiative.die": 4} | (
        {"Haramia.statuses.bleeding": 2} if module is consequences else {}
    )
    sampler = sampler_of(szilank.example(example, settings=settings).fight)
    expected = by_engine(sampler, range(6))
    monkeypatch.setattr(module, rule, left_out)
    assert not np.array_equal(by_kernel(sampler, range(6)), expected)


def test_recordings_that_outgrow_their_room_leave_the_fights_to_the_engine(monkeypatch):
    sampler = sampler_of(szilank.example("ambush").fight)
    monkeypatch.setattr(program.lay, "CODE_SIZE", layout.MOST_ROUTINES + 500)
    with pytest.raises(Full):
        by_kernel(sampler, range(1))
    np.testing.assert_array_equal(sampler.reports(1, range(2))[0], by_engine(sampler, range(2)))
