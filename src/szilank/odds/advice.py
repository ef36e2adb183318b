"""Which tactics and targets to weigh for one combatant, and how they rank."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from szilank.fight import engine, turns
from szilank.fight.state import Combatant, Fight
from szilank.odds.results import Interval, Odds, paired
from szilank.odds.runs.run import Effort, Run
from szilank.orders import standing

ADVICE_FIGHTS = 20_000
MOST_TARGETS = 8  # that are weighed by name


@dataclass(frozen=True, slots=True)
class Advice:
    """Standing tactics and a target, and the chance that they give the side to win.

    It is `distinct` if that chance can be told from the one with no tactic and their own target.
    `margin` is half the 95% interval of that difference.
    """

    tactics: Mapping[str, int]
    win: float
    interval: Interval
    odds: Odds
    target: str = "spread"
    distinct: bool = False
    margin: float = 0


def _choices(fight: Fight, who: Combatant) -> Iterator[Combatant]:
    """`who` with each legal tactic, beginning with none, and then with each kind of target."""
    for tactics in engine.tactic_choices(fight, who):
        ordered = replace(who, orders=replace(who.orders, tactics=tactics))
        # Fear may add a tactic of its own; what it forbids is left out.
        if (
            not tactics
            or standing.wanted_tactics(fight.with_combatants(ordered), ordered) == tactics
        ):
            yield ordered
    enemies = fight.enemies(who)
    kinds = {(foe.character.nameless(), foe.health): foe.name for foe in reversed(enemies)}
    targets = ["spread", "weakest", *sorted(kinds.values())[:MOST_TARGETS]] if enemies[1:] else []
    for target in (target for target in targets if target != who.orders.target):
        yield replace(who, orders=replace(who.orders, tactics={}, target=target))


def ranked(run: Run, name: str) -> list[Advice]:
    advice = []
    for variant, fight in enumerate(run.fights):
        who, odds = fight[name], run.odds(variant)
        gained, lost = run.changed[variant, :, fight.sides.index(who.side)].tolist()
        low, high = paired(gained, lost, odds.fights)
        tactics, win = standing.wanted_tactics(fight, who), odds.win[who.side]
        interval, distinct = odds.interval[who.side], not low < 0 < high
        advice.append(
            Advice(tactics, win, interval, odds, who.orders.target, distinct, (high - low) / 2)
        )
    return sorted(advice, key=lambda each: -each.win)


def run_for(fight: Fight, name: str, seed: int, fights: int | None = None) -> Run:
    """The first variant has no tactic and their own target."""
    who = fight[name]
    turns.require_standing(who)
    turns.require_running(fight)
    variants = [fight.with_combatants(each) for each in _choices(fight, who)]
    return Run(variants, seed, Effort(fights, None, 0.1, ADVICE_FIGHTS))
