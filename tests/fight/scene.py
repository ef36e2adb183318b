"""Small fights of plain stat blocks: A, B and C against X, Y and Z, who act in that order.

Classic: TÉ 60, VÉ 150, 20 ÉP, so a 90 just hits. 2026: TÉ 30, VÉ 45, 40 ÉP, so a 15 does.
"""

from types import SimpleNamespace

import pytest

import szilank
from support import block, fight_of, step
from szilank import commands as do
from szilank import events as saw

KE = {"A": 9, "B": 8, "C": 7, "X": 5, "Y": 4, "Z": 3}
NEW = "2026"
FRAIL = {"hp": 4}
MISS = 22  # wears 2
FELL = (90, 11, 6)  # a hit for 6 ÉP, and a dying check that a frail victim passes
TRAINED = {"skills": {"sword": 6, "close": 6}}


def ready(edition="classic", aims=(), **given):
    """Capital keys are combatants, and A and X are always there. The rest is the encounter's.

    `aims` says who is fighting whom.
    """
    people = {"A": {}, "X": {}} | {name: given.pop(name) for name in KE if name in given}
    blue, red = (
        [block(n, edition, **{"initiative": KE[n]} | people[n]) for n in side if n in people]
        for side in ("ABC", "XYZ")
    )
    fight = fight_of(blue, red, edition, **given)
    for name, target in dict(aims).items():
        fight = after(fight, do.Declare(name, target=target))
    return fight


def after(fight, command, *faces):
    return step(fight, command, *faces)[0]


def told(fight, command, *faces):
    return step(fight, command, *faces)[1]


def until(fight, name=None):
    """Everybody passes until it is the turn of `name`, or the round is over."""
    for _ in range(50):
        if fight.current == name:
            return fight
        fight = after(fight, do.Pass(fight.current))
    raise AssertionError("the round does not end")


def next_round(fight):
    """Every initiative die shows 10, so KÉ sets the order."""
    tens = SimpleNamespace(roll=lambda die: min(10, die.sides))
    return szilank.apply(until(fight), do.RollInitiative(), tens)[0]


def started(edition="classic", **given):
    return next_round(ready(edition, **given))


def order(fight):
    return "".join(slot.name for slot in fight.queue)


def refusal(fight, command):
    objection = szilank.why_not(fight, command)
    return objection and objection.rule


def asked(fight, command, *faces):
    """The die that is needed after these."""
    with pytest.raises(szilank.DieNeeded) as needed:
        step(fight, command, *faces)
    return str(needed.value.die)


def every(events, kind):
    return [event for event in events if isinstance(event, kind)]


def blows(events):
    return [(e.actor, e.target, e.kind) for e in every(events, saw.Attacked)]


def checks(events):
    return [
        (e.actor, e.what, e.result.bonus.total, e.result.target, e.result.passed)
        for e in every(events, saw.Checked)
    ]


def shifts(events):
    return [(e.target, e.amount, e.cause) for e in every(events, saw.DefenceChanged)]


def marked(events):
    return [(e.target, e.mark.id, e.ended) for e in every(events, saw.Marked)]


def marks(fight, name):
    return {effect.id for effect in fight[name].stance.effects}


def boxes(fight, name):
    track = fight[name].health.track
    return track.wounds, track.stun


def defence(fight, name):
    return szilank.sheet(fight, name).defence.total


def hands(fight, name):
    kit = fight[name].stance.kit
    return kit.weapon, kit.off_hand or kit.shield


def gap(fight, one="A", other="X"):
    return fight.gap(fight[one], fight[other])
