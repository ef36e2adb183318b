"""One suite for every ruleset: fights that play themselves, under each initiative option."""

import random
from dataclasses import replace
from functools import partial
from itertools import islice

import pytest
from conformance.encounters import INITIATIVE, RULESETS, random_fight
from conformance.invariants import Referee, orders, through_json

import szilank
from szilank import commands as do
from szilank.editions.vocabulary import ATTRIBUTES
from szilank.orders import play

ROUNDS = 3
DISTINCT = [
    option
    for option in INITIATIVE
    # Switched off, an option is the default, which all the other cases have.
    if any(option.values())
]
every_ruleset = pytest.mark.parametrize("ruleset", RULESETS)


def fight_of(ruleset, seed, settings=None):
    return random_fight(random.Random(f"{ruleset} {seed}"), ruleset, settings or {})


def first_steps(fight, seed, steps=25):
    return list(islice(play.steps(fight, szilank.SeededDice(seed)), steps))


@pytest.mark.parametrize("option", DISTINCT, ids=str)
@every_ruleset
def test_every_step_keeps_the_invariants_and_the_seed_repeats_it(ruleset, option):
    start = fight_of(ruleset, option, option)
    referee = Referee(start, szilank.SeededDice(1))
    while referee.fight.phase != "over" and referee.fight.round <= ROUNDS:
        for command in orders(referee.fight, referee.dice):
            referee.apply(command)
    again = (event for _, events in play.steps(start, szilank.SeededDice(1)) for event in events)
    assert list(islice(again, len(referee.events))) == referee.events


@every_ruleset
def test_another_seed_gives_another_fight(ruleset):
    start = fight_of(ruleset, "seeds")
    assert first_steps(start, 1) != first_steps(start, 2)


@pytest.mark.parametrize("stop", [1, 4, 9])
@every_ruleset
def test_a_saved_fight_goes_on_as_if_it_had_never_stopped(ruleset, stop):
    start = fight_of(ruleset, stop, {"initiative.roll": "once", "initiative.chain_step": 3})
    fight = first_steps(start, 1, stop)[-1][0]
    data = through_json(szilank.dump_fight(fight))
    restored = szilank.read_fight(data)
    assert restored == fight
    assert szilank.dump_fight(restored) == data
    assert first_steps(restored, 2) == first_steps(fight, 2)


@every_ruleset
def test_an_illegal_command_names_its_rule_and_changes_nothing(ruleset):
    idle = fight_of(ruleset, "illegal")
    fight = szilank.apply(idle, do.RollInitiative(), szilank.SeededDice(1))[0]
    name = fight.current
    foe = fight.enemies(fight[name])[0].name
    felled = szilank.apply(fight, do.Hurt(foe, hp=999), szilank.SeededDice(1))[0]
    for state, command, rule in (
        (idle, do.Attack(name, foe), "no-initiative"),
        (fight, do.RollInitiative(), "mid-round"),
        (fight, do.Attack(foe, name), "not-your-turn"),
        (fight, do.Attack(name, "Senki"), "nobody"),
        (fight, do.Manoeuvre(name, foe, "somersault"), "unknown"),
        (fight, do.Move(name, 999), "movement"),
        (fight, do.Impose(name, "situation.prone", 2), "rank"),
        (felled, do.Attack(foe, name), "fallen"),
    ):
        before = szilank.dump_fight(state)
        with pytest.raises(szilank.IllegalCommand) as refusal:
            szilank.apply(state, command, szilank.TypedDice())
        assert refusal.value.rule == rule
        assert szilank.dump_fight(state) == before


@pytest.mark.parametrize("seed", range(4))
@every_ruleset
def test_the_odds_of_any_blow_sum_to_one(ruleset, seed):
    fight = first_steps(fight_of(ruleset, seed), seed, 8)[-1][0]
    for who in fight:
        foe = next(other.name for other in fight if other.side != who.side)
        blows = [do.Attack(who.name, foe)]
        if szilank.sheet(fight, who.name).missile:
            blows.append(do.Shoot(who.name, foe, metres=8))
        for odds in map(partial(szilank.blow_odds, fight), blows):
            assert sum(odds.hp_loss.values()) == 1
            assert 0 <= odds.fell <= odds.hit <= 1
            assert odds.hp_loss.get(0, 0) >= 1 - odds.hit


@every_ruleset
def test_the_outcomes_of_a_step_sum_to_one(ruleset):
    fight = replace(fight_of(ruleset, "enumerated"), distance=0)
    # A hurt rider rolls to stay on and then to land, which can be too many dice to enumerate.
    name = next(who for who in fight if not who.stance.effect("situation.mounted")).name
    for command in (do.Expose(name, "fall", 8), do.Check(name, ATTRIBUTES[0], "medicine", 9, 1)):
        chances = szilank.distribution(lambda dice, c=command: szilank.apply(fight, c, dice)[1])
        assert sum(chances.values()) == 1
        assert len(chances) > 1
