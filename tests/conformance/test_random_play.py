"""Fights in which everybody does anything that is legal, and the game master interferes.

CONFORMANCE_SEEDS=500 plays that many for each ruleset. A test's id holds its seed.
"""

import os
import random
from collections import defaultdict, deque

import pytest
from conformance import moves
from conformance.encounters import RULESETS, random_fight, random_settings
from conformance.invariants import Referee

import szilank
from szilank import commands as do
from szilank.storage.fights import dump_state

SEEDS = range(int(os.environ.get("CONFORMANCE_SEEDS", "5")))
STEPS = 40


def one_of_each_kind(rng, commands):
    """Otherwise the hundred ways to declare tactics would crowd out all else."""
    kinds = defaultdict(list)
    for command in commands:
        kinds[type(command)].append(command)
    return [rng.choice(kind) for kind in kinds.values()]


def listed_command(rng, fight):
    """One that `legal_commands` offers, after making sure that others apply too."""
    name = fight.current if fight.current and rng.random() < 0.8 else None
    listed = szilank.legal_commands(fight, name or rng.choice(list(fight.combatants)))
    assert not name or do.Pass(name) in listed
    choices = one_of_each_kind(rng, listed)
    for command in listed if rng.random() < 0.15 else choices:  # all of them would be slow
        szilank.apply(fight, command, szilank.SeededDice(rng.random()))
    choices += [c for c in choices if isinstance(c, do.Attack | do.Shoot | do.Manoeuvre)] * 2
    return rng.choice(choices or [do.RollInitiative()])


def next_command(rng, fight, reserves):
    if fight.phase == "declare" and rng.random() < 0.4:
        return do.RollInitiative()
    if not fight.combatants or rng.random() < (0.7 if fight.phase == "over" else 0.25):
        return moves.ruling(rng, fight, reserves)
    if rng.random() < 0.4:
        return moves.act(rng, fight, fight.current or rng.choice(list(fight.combatants)))
    return listed_command(rng, fight)


def check_refusal(fight, command):
    before = dump_state(fight)
    with pytest.raises(szilank.IllegalCommand) as refusal:
        szilank.apply(fight, command, szilank.TypedDice())  # a roll would raise DieNeeded
    assert refusal.value.rule and str(refusal.value)
    assert dump_state(fight) == before


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("ruleset", RULESETS)
def test_any_legal_command_keeps_the_invariants(ruleset, seed):
    rng = random.Random(f"{ruleset} {seed}")
    settings = random_settings(rng)
    referee = Referee(random_fight(rng, ruleset, settings), szilank.SeededDice(seed))
    reserves, latest = tuple(referee.fight), deque(maxlen=5)
    try:
        for _ in range(STEPS):
            latest.append(command := next_command(rng, referee.fight, reserves))
            if szilank.why_not(referee.fight, command):
                check_refusal(referee.fight, command)
            else:
                referee.apply(command)
    except Exception:
        print(f"Seed {seed} of {ruleset} with {settings}. The last commands:", *latest, sep="\n")
        raise
    assert referee.events
