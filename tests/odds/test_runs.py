"""The library's odds: exact, simulated, compared and advised."""

import multiprocessing
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import szilank
from support import block, fight_of
from szilank.odds.results import paired, wilson
from szilank.odds.runs.engines import BUDGETS


def duel(**settings):
    return szilank.example("duel", settings=settings).fight


def bleeding():
    """A short fight that the tables cannot hold."""
    return fight_of(block("A", attack=110, statuses={"bleeding": 3}), block("B", attack=110))


def stalemate(**changes):
    """Under battle rules a miss wears nobody down, and in 2026 no die is a sure hit."""
    a, b = (block(name, "2026", attack=0, **changes) for name in "AB")
    return fight_of(a, b, "2026", rules={"battle": True})


def test_the_benchmark_duel():
    exact, sampled = szilank.fight_odds(duel()), szilank.simulate(duel(), fights=10**6, seed=1)
    assert (exact.method, exact.engine, sampled.engine) == ("exact", "solver", "tables")
    assert (exact.win["Kék"], sampled.win["Kék"]) == pytest.approx((0.547, 0.547), abs=0.002)
    assert sum(exact.win.values()) + exact.draw == pytest.approx(1)


def test_a_duel_worked_by_hand():
    # Any hit fells. A always goes first and hits on 16-20, B on 11-20: A wins 1/4 of 5/8.
    a = block("A", "2026", attack=22, hp=1, initiative=30)
    b = block("B", "2026", attack=27, hp=1)
    odds = szilank.fight_odds(fight_of(a, b, "2026", rules={"battle": True}))
    assert odds.win == pytest.approx({"Blue": 2 / 5, "Red": 3 / 5})
    assert (odds.method, odds.draw, odds.rounds) == ("exact", 0, pytest.approx(8 / 5))


def test_a_duel_in_which_no_blow_changes_anything_is_a_draw():
    exact, sampled = szilank.fight_odds(stalemate()), szilank.simulate(stalemate(), fights=5)
    assert (exact.method, exact.draw, exact.rounds, exact.certain) == ("exact", 1, 1000, True)
    assert (sampled.engine, sampled.draw, sampled.rounds) == ("tables", 1, 1000)


@pytest.mark.parametrize(
    ("fight", "engine", "cause"),
    [
        (bleeding, "ordinary", "Bleeding (A)"),
        (lambda: duel(distance=20), "ordinary", "the distance between the sides"),
        (lambda: fight_of(block("A", undead=True), block("B")), "tables", "VÉ that comes back"),
    ],
)
def test_a_fall_back_says_why(fight, engine, cause):
    odds = szilank.fight_odds(fight(), fights=3, seed=1)
    assert (odds.method, odds.engine) == ("simulated", engine)
    (note,) = odds.notes
    assert cause in szilank.api.Translator().say(note)


def test_a_fight_that_is_over_is_certain():
    end, _ = szilank.play(duel(), szilank.SeededDice(1))
    odds = szilank.fight_odds(end)
    assert (odds.certain, odds.win[end.winner], odds.rounds) == (True, 1, end.round)


@pytest.mark.parametrize(
    ("fight", "goal", "engine"),
    [
        (duel, {"fights": 45_678}, "tables"),
        (duel, {"error": 0.004}, "tables"),
        (bleeding, {"fights": 10}, "ordinary"),
        (bleeding, {"fights": 40_000}, "kernel"),
    ],
)
def test_the_worker_count_never_changes_a_result(fight, goal, engine):
    one, two = (szilank.simulate(fight(), seed=5, workers=n, **goal) for n in (1, 2))
    assert (one, one.engine) == (two, engine)
    assert one != szilank.simulate(fight(), seed=6, **goal)


def test_a_run_stops_soon_after_it_reaches_its_error():
    odds = szilank.simulate(duel(), error=0.002, seed=1)
    needed = 0.547 * 0.453 * (1.96 / 0.002) ** 2
    assert odds.error <= 0.002
    assert odds.fights == pytest.approx(needed, rel=0.1)


@pytest.fixture
def without_numba(monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)
    monkeypatch.setitem(BUDGETS, "ordinary", 300)


def test_without_a_goal_the_ordinary_engine_keeps_to_its_budget(without_numba):
    odds = szilank.simulate(bleeding(), seed=1)
    assert 300 <= odds.fights * odds.rounds * 2 < 600


def test_the_ordinary_engine_plays_few_fights_that_never_end(without_numba, monkeypatch):
    monkeypatch.setattr("szilank.orders.play.ROUND_LIMIT", 100)
    odds = szilank.simulate(stalemate(regeneration={"hp": 1}), seed=1)
    assert (odds.engine, odds.draw, odds.fights) == ("ordinary", 1, 2)


@pytest.mark.parametrize("goal", [{"fights": 0}, {"error": 0}, {"error": 1}, {"workers": 0}])
def test_a_senseless_goal_is_refused(goal):
    with pytest.raises(szilank.InputError, match="must be"):
        szilank.simulate(duel(), **goal)


@pytest.mark.parametrize(
    ("wins", "fights", "interval"),
    # Worked as the roots p of (wins / fights − p)² = 1.96² p (1 − p) / fights.
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_wilson_intervals(wins, fights, interval):
    assert wilson(wins, fights) == pytest.approx(interval, abs=5e-5)
    assert wilson(fights - wins, fights) == pytest.approx([1 - n for n in interval[::-1]], abs=5e-5)


def test_paired_intervals():
    # (12.5 − 4.5) / 100 ± 1.96 √(17 − 64 / 100) / 100
    assert paired(12, 4, 98) == pytest.approx((0.00072, 0.15928), abs=1e-5)
    assert paired(0, 0, 98) == pytest.approx((-0.0196, 0.0196), abs=1e-5)
    assert paired(1, 0, 1)[1] == 1


def test_variants_share_their_random_numbers():
    variants = [duel(), duel(), duel(**{"Örs.attack": 63})]
    base, same, better = szilank.compare(variants, fights=50_000, seed=2)
    assert base.odds == same.odds == szilank.simulate(duel(), fights=50_000, seed=2)
    assert same.difference == {"Kék": 0, "Vörös": 0}
    first, last = (szilank.fight_odds(fight).win["Kék"] for fight in variants[::2])
    low, high = better.difference_interval["Kék"]
    assert 0 < low < last - first < high
    # On separate dice the interval would be √2 times as wide as that of one chance.
    assert (high - low) / 2 < base.odds.error / 2


@pytest.mark.parametrize(
    "pool",
    [ThreadPoolExecutor, lambda n: ProcessPoolExecutor(n, multiprocessing.get_context("spawn"))],
    ids=["threads", "processes"],
)
def test_compare_takes_an_executor_and_leaves_it_open(pool):
    variants = [fight_of(block("A", attack=110), block("B", attack=110)), bleeding()]
    with pool(2) as executor:
        rows = szilank.compare(variants, fights=40, seed=2, executor=executor)
        assert executor.submit(abs, -1).result() == 1
    assert [row.odds.engine for row in rows] == ["kernel", "kernel"]
    assert rows == szilank.compare(variants, fights=40, seed=2)


def test_variants_must_have_the_same_sides():
    with pytest.raises(szilank.InputError, match="same sides"):
        szilank.compare([duel(), bleeding()])


def test_advice_ranks_legal_tactics_by_their_real_chances():
    def fight(**orders):
        return fight_of(block("A", "2026", hp=20, **orders), block("B", "2026", hp=20), "2026")

    ranked = szilank.advise(fight(tactics={"defensive": 1}), "A", fights=4000, seed=1)
    wins, offered = [each.win for each in ranked], [each.tactics for each in ranked]
    assert wins == sorted(wins, reverse=True)
    assert {"offensive": 3} in offered
    assert {"offensive": 4} not in offered  # needs a style at level 6
    assert {"single-attack": 1} not in offered  # needs two attacks
    assert len({frozenset(each.items()) for each in offered}) == len(offered)
    assert {"feign-weakness": 1} in offered  # which the tables cannot hold
    assert {(each.odds.engine, each.odds.fights) for each in ranked} == {("kernel", 4000)}
    for tactics in ({}, {"charge": 1}, {"offensive": 3}):
        exact = szilank.fight_odds(fight(tactics=tactics)).win["Blue"]
        assert wins[offered.index(tactics)] == pytest.approx(exact, abs=0.03)
