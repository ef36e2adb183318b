"""Gives the ordinary engine the table kernel's own random numbers, so that they must agree."""

from collections import Counter
from functools import cache
from itertools import product
from unittest.mock import patch

import numba

from szilank.dice import distribution
from szilank.fight import turns
from szilank.fight.acts import attack
from szilank.fight.events import Attacked
from szilank.odds import blow
from szilank.odds.runs.streams import key_of
from szilank.odds.tables import kernel
from szilank.orders import play
from szilank.rules import initiative
from szilank.rules.damage import harm_of, roll_damage

_roll_die = initiative.roll_die


@numba.njit
def _luck(key, whose, nth, purpose):
    return kernel._chance(kernel.mix(key), whose, nth, purpose)


def _pick(chances, luck):
    for thing, chance in chances:
        if (luck := luck - float(chance)) < 0:
            return thing
    raise AssertionError("the chances do not add up to 1")


def _face(sides, advantage, luck):
    return _pick(blow.faces(sides, advantage).items(), luck)


class _Showing(dict):
    """Dice that show one face for each purpose."""

    def roll(self, die):
        return self.get(die.purpose, 1)


@cache
def _hits(rules, hands, impact):
    """Every way for the dice of a hit to fall, mildest first."""
    ways = []
    for second, share in distribution(lambda dice: hands.pick(dice) is hands.second).items():
        struck = hands.second if second else hands.first
        faces = blow.faces(struck.die or 1, struck.advantage + impact.advantage)
        for face, armour in product(faces, range(1, 11)):
            dice = _Showing(hand=1 if second else 6, damage=face, armour=armour)
            damage = roll_damage(rules, struck, impact, dice)
            harm = harm_of(struck, damage)
            ways.append(((harm.kills, harm.points, damage.defence_loss), dice, share * faces[face]))
    return [(dice, chance / 10) for _, dice, chance in sorted(ways, key=lambda way: way[0])]


class _KernelDice(_Showing):
    def __init__(self, fight, key):
        self.rules, self.key, self.round = fight.rules, key, 1
        self.throws, self.fainting = Counter(), {}
        standing = [who for who in fight if who.standing]
        self.numbers = {who.name: n for n, who in enumerate(standing)}
        entrants = (turns.entrant_of(fight, who) for who in standing)
        groups = (initiative.shared_die(fight.rules.initiative, each) for each in entrants)
        shared = dict.fromkeys(filter(None, groups))
        self.shared = {group: (1 << kernel.FIGHTER_BITS) + n for n, group in enumerate(shared)}

    def roll(self, die):
        return self.fainting[die.who] if die.purpose == "faint" else super().roll(die)

    def roll_die(self, rules, entrant, _dice):
        whose = self.shared.get(initiative.shared_die(rules, entrant), self.numbers[entrant.name])
        luck = _luck(self.key, whose, self.round, kernel.INITIATIVE)
        self["initiative"] = _face(rules.die, entrant.advantage, luck)
        return _roll_die(rules, entrant, self)

    def roll_blow(self, step, plan):
        rules, self.throws[plan.actor] = self.rules, self.throws[plan.actor] + 1
        to_hit, damage, faint = (
            _luck(self.key, self.numbers[plan.actor], self.throws[plan.actor], purpose)
            for purpose in (kernel.ATTACK, kernel.DAMAGE, kernel.FAINT)
        )
        self["attack"] = _face(rules.attack.die, plan.terms.swing.advantage, to_hit)
        self.fainting[plan.target] = _face(10, -rules.wounds.faint_disadvantage, faint)
        thrown = attack.roll_attack(step, plan)
        if impact := thrown.strike.impact:
            hands = blow.without_sources(plan.terms.hands)
            self.update(_pick(_hits(rules.damage, hands, impact), damage))
        return attack.roll_wound(step, thrown)


def by_engine(fight, seed, number):
    """How the fight of this number ends: the winner, rounds, attacks, falls and ÉP lost."""
    dice, end, attacks = _KernelDice(fight, key_of(seed) + number), fight, 0
    with (
        patch.object(attack, "roll_blow", dice.roll_blow),
        patch.object(initiative, "roll_die", dice.roll_die),
    ):
        for end, events in play.steps(fight, dice):
            attacks += sum(isinstance(event, Attacked) for event in events)
            dice.round = end.round - fight.round + 1
    lost = [who.health.track.wounds - fight[who.name].health.track.wounds for who in end]
    winner = [*fight.sides, None].index(end.winner)
    return winner, end.round - fight.round, attacks, [not who.standing for who in end], lost


def by_sampler(sampler, seed, number):
    tally, (winner,) = sampler.play(seed, range(number, number + 1))
    return winner, tally.rounds, tally.attacks, tally.fell.tolist(), tally.hp_lost.tolist()
