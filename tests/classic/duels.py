"""Set-up shared by the classic tests. A plain block has TÉ 60, VÉ 150 and 20 ÉP."""

import szilank
from support import begin, block, fight_of, only, step
from szilank import commands as do
from szilank import events as saw


def ready(a=None, b=None, **top):
    """A against B, before the first roll."""
    return fight_of(block("A", **(a or {})), block("B", **(b or {})), **top)


def duel(a=None, b=None, **top):
    """A against B, with A to act."""
    return begin(ready(a, b, **top))


def after(fight, command, *faces):
    return step(fight, command, *faces)[0]


def attack(fight, *faces, by="A", on="B", **options):
    return step(fight, do.Attack(by, on, **options), *faces)


def rolled(events):
    return only(events, saw.Attacked)


def damage(events):
    return only(events, saw.Damaged).damage


def loss(blow):
    return blow.sp, blow.hp_loss, blow.defence_loss


def figure(fight, name, stat):
    return getattr(szilank.sheet(fight, name), stat).total


def boxes(fight, name):
    track = fight[name].health.track
    return track.wounds, track.stun


def order(fight):
    return [slot.name for slot in fight.queue]


def refusal(fight, command):
    objection = szilank.why_not(fight, command)
    return objection and objection.rule


def finish_round(fight):
    while fight.phase == "act":
        fight = after(fight, do.Pass(fight.current))
    return fight
