"""The ordinary engine, the table kernel and the exact solver play the same game."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import cache
from math import sqrt
from types import SimpleNamespace

import numpy as np
import pytest
from odds.encounters import INITIATIVE, RULESETS, encounter, under_way
from odds.replay import _KernelDice, _luck, by_engine, by_sampler

import szilank
from support import EDITIONS, block, fight_of
from szilank import commands as do
from szilank.fight import harm
from szilank.fight.acts import attack
from szilank.odds.runs.bout import Bout
from szilank.odds.runs.engines import RulesSampler, table_sampler
from szilank.odds.tables.kernel import CHOICE
from szilank.odds.unsupported import Unsupported
from szilank.orders import standing, targeting

SHAPES = ((1, 1), (2, 2), (1, 3), (1, 1, 1), (2, 1))
LIMIT = 4  # standard errors


@pytest.fixture(autouse=True)
def the_kernels_choices(monkeypatch):
    """In a replay, the kernel's random numbers also choose among equally good targets."""
    pick, choose = targeting.pick, targeting.choose

    def pick_for(fight, who, among, wish, dice, spread):
        if isinstance(dice, _KernelDice):
            made = vars(dice).setdefault("choices", Counter())
            dice = SimpleNamespace(key=dice.key, whose=dice.numbers[who.name], made=made)
        return pick(fight, who, among, wish, dice, spread)

    def choose_as_the_kernel(dice, best):
        if not isinstance(dice, SimpleNamespace):
            return choose(dice, best)
        dice.made[dice.whose] += 1
        return best[int(_luck(dice.key, dice.whose, dice.made[dice.whose], CHOICE) * len(best))]

    monkeypatch.setattr(targeting, "pick", pick_for)
    monkeypatch.setattr(targeting, "choose", choose_as_the_kernel)


def tabled(seed, *how):
    """The first encounter from this seed on that the tables take, and its sampler."""
    for each in range(seed, seed + 10):
        with suppress(Unsupported):
            return (fight := encounter(each, *how)), table_sampler(fight)
    raise AssertionError("the tables take none of ten encounters")


def replays(fight, sampler, fights):
    numbers = range(fights)
    return [by_engine(fight, 1, n) for n in numbers], [by_sampler(sampler, 1, n) for n in numbers]


@pytest.mark.parametrize(
    ("seed", "ruleset", "option", "value"),
    [
        (n, ruleset, *choice)
        for n, choice in enumerate(INITIATIVE)
        for ruleset in (("classic", "classic", "bloody")[n % 3], "2026")
    ],
    ids=str,
)
def test_on_the_same_dice_each_fight_ends_the_same(seed, ruleset, option, value):
    fight, sampler = tabled(10 * seed, ruleset, SHAPES[seed % len(SHAPES)], {option: value})
    engine, kernel = replays(fight, sampler, 4)
    assert kernel == engine


def crowd(edition, hero=None, foe=None, twins=False, **rules):
    hero = block("Hero", edition, attacks=2, damage=6, level=3) | (hero or {})
    ally = hero | {"name": "Ally"} if twins else block("Ally", edition)
    foe = block("Foe", edition, count=3, hp=10, level=3) | (foe or {})
    hard = {"defence": hero["defence"] - (30 if edition == "classic" else 5)}
    return fight_of([hero, ally], foe | hard, edition, rules=rules)


CHARGE = {"tactics": {"charge": 1}}
CROWDS = {
    "cleave": {"hero": {"feats": {"cleave": 2}}},
    "charge": {"hero": CHARGE},
    "charges": {"hero": CHARGE, "foe": CHARGE, "twins": True},
    "wait": {"hero": {"tactics": {"wait": 1}}},
    "undead": {"foe": {"undead": True}},
    "battle": {"battle": True},
    "weakest": {"hero": {"target": "weakest"}, "foe": {"target": "weakest"}},
    "named": {"hero": {"target": "Foe 3"}, "foe": {"target": "Ally"}},
    "reroll": {"hero": {"reroll_at": 15}, "initiative": {"roll": "once"}},
    "ties and fumbles": {"initiative": {"die": 2}, "attack": {"die": 20, "fumble": 1}},
}


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("name", CROWDS)
def test_each_mechanic_replays_from_the_start_and_from_mid_round(name, edition):
    start = crowd(edition, **CROWDS[name])
    middle = next(f for n in range(4, 20) if (f := under_way(start, 1, n)).phase == "act")
    for fight in (start, middle):
        engine, kernel = replays(fight, table_sampler(fight), 3)
        assert kernel == engine


@pytest.mark.parametrize(
    ("module", "name", "changed"),
    [
        (attack, "strikes_at_once", lambda *_: False),
        (attack, "_cleave", lambda *_: None),
        (attack, "free_attack", lambda *_: False),
        (harm, "reward_victory", lambda *_: None),
    ],
    ids=["ties", "cleave", "fumbles", "victory"],
)
def test_a_replay_catches_a_rule_changed_in_the_engine(monkeypatch, module, name, changed):
    fight = crowd("2026", **CROWDS["cleave"], **CROWDS["ties and fumbles"])
    sampler = table_sampler(fight)
    assert by_engine(fight, 1, 0) == by_sampler(sampler, 1, 0)
    monkeypatch.setattr(module, name, changed)
    assert any(by_engine(fight, 1, n) != by_sampler(sampler, 1, n) for n in range(30))


def after(command, hero, **rules):
    """A round that the hero, who goes first, has opened with `command`."""
    fight = crowd("classic", {"initiative": 30, **hero}, **rules)
    dice = szilank.SeededDice(1)
    for each in (*standing.declarations(fight), do.RollInitiative(), command):
        fight, _ = szilank.apply(fight, each, dice)
    return fight


@pytest.mark.parametrize(
    "command",
    [do.Delay("Hero"), do.Move("Hero", 1), do.Cast("Hero"), do.Declare("Hero", {"restrained": 1})],
    ids=lambda command: command.command,
)
def test_a_round_that_a_player_began_replays(command):
    fight = after(command, {})
    engine, kernel = replays(fight, table_sampler(fight), 3)
    assert kernel == engine


@pytest.mark.parametrize(
    ("command", "hero", "cause"),
    [
        (do.Move("Hero", 3), {"tactics": {"charge": 1}}, "Hero has moved before a charge"),
        (do.Cast("Hero"), {"casting": {"initiative": 40}}, "Hero mixes attacks with other acts"),
    ],
)
def test_a_round_that_the_tables_cannot_finish_is_left_to_the_engine(command, hero, cause):
    with pytest.raises(Unsupported, match=cause):
        table_sampler(after(command, hero, initiative={"dual": True}))


def stats_of(sampler, batches, size):
    """By batch: the first side's wins, rounds, attacks, and the first one's falls and ÉP lost."""
    tallies = (sampler.play(7, range(n * size, (n + 1) * size))[0] for n in range(batches))
    return np.array([(t.wins[0], t.rounds, t.attacks, t.fell[0], t.hp_lost[0]) for t in tallies])


@cache
def pool():
    """Each encounter's kernel, and a few fights of the ordinary engine on its own dice."""
    cases = (tabled(500, ruleset, sizes) for ruleset in RULESETS for sizes in ((1, 1), (2, 1)))
    return [
        (sampler, stats_of(RulesSampler((Bout(fight),), False), 1, 60)[0])
        for fight, sampler in cases
    ]


def pooled_errors(change=lambda sampler: sampler):
    """How many standard errors each figure of the engine lies from the kernel's, over the pool."""
    errors = []
    for sampler, engine in pool():
        kernel = stats_of(change(sampler), 300, 60)
        errors.append((engine - kernel.mean(axis=0)) / (kernel.std(axis=0) + 0.1))
    return abs(np.sum(errors, axis=0)) / sqrt(len(errors))


def test_on_dice_of_its_own_the_engine_agrees_within_the_sampling_error():
    assert pooled_errors().max() < LIMIT


def test_the_pooled_comparison_catches_a_rule_changed_in_the_kernel():
    def without_wear(sampler):
        strikes = sampler.tables.strikes.copy()
        strikes["wear"] = 0
        return replace(sampler, tables=sampler.tables._replace(strikes=strikes))

    assert pooled_errors(without_wear).max() > LIMIT


def solver_errors(fight, exact):
    sampled = szilank.simulate(fight, fights=100_000, seed=3)
    assert (exact.engine, sampled.engine) == ("solver", "tables")
    chances = [*zip(exact.win.values(), sampled.win.values(), strict=True)]
    chances.append((exact.draw, sampled.draw))
    errors = [(p - q) / sqrt((p * (1 - p) + 1e-5) / sampled.fights) for p, q in chances]
    # The spread of a fight's length is well under its mean.
    errors.append((exact.rounds - sampled.rounds) / (exact.rounds / sqrt(sampled.fights)))
    return max(map(abs, errors))


@pytest.mark.parametrize(
    ("seed", "option", "value"), [(n, *choice) for n, choice in enumerate(INITIATIVE)], ids=str
)
def test_the_solver_agrees_with_the_kernel(seed, option, value):
    ruleset = list(RULESETS)[seed % 3]
    duels = (encounter(100 * seed + n, ruleset, (1, 1), {option: value}) for n in range(9))
    solved = ((duel, szilank.fight_odds(duel, fights=1, seed=1)) for duel in duels)
    assert solver_errors(*next(pair for pair in solved if pair[1].method == "exact")) < LIMIT


def under_tactic(effect):
    tactics = {"odd": {"name": {"hu": "Furcsa", "en": "Odd"}, "effects": [effect]}}
    pair = block("A", "2026", attacks=2, tactics={"odd": 1}), block("B", "2026")
    return fight_of(*pair, "2026", rules={"tactics": tactics})


def test_a_toll_is_paid_before_initiative_is_won_or_lost():
    fight = under_tactic({"stat": "toll", "add": 3, "when": {"led": False}})
    engine, kernel = replays(fight, table_sampler(fight), 3)
    assert kernel == engine
    assert solver_errors(fight, szilank.fight_odds(fight)) < LIMIT


@pytest.mark.parametrize("fact", ["led", "faced", "opening"])
def test_attacks_that_change_within_a_round_are_left_to_the_engine(fact):
    with pytest.raises(Unsupported, match="the attacks of A change within a round"):
        table_sampler(under_tactic({"stat": "attacks", "add": 1, "when": {fact: False}}))


def test_the_comparison_catches_a_rule_changed_in_the_solver():
    changed = szilank.example("duel", settings={"attack.repeat_penalty": 7}).fight
    assert solver_errors(szilank.example("duel").fight, szilank.fight_odds(changed)) > LIMIT
