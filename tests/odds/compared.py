"""The fights in which the kernel is compared with the engine."""

import random
from itertools import islice
from pathlib import Path

from conformance.encounters import random_fight, random_settings
from odds.kernel_check import sampler_of

import szilank
from szilank.documents import parse_yaml
from szilank.formats.command_json import read_command
from szilank.odds.planning import Evenings
from szilank.odds.runs.engines import RulesSampler
from szilank.odds.search import suggest
from szilank.orders import play

ROUND_LIMIT, FIGHTS, STEPS = 12, 6, 30
# Each of these runs a line that the others do not.
SEEDS = {
    "classic": "5 10 19 32 38 51 54 55 58 69 72 103 105 108",
    "2026": "0 9 11 15 16 18 21 22 24 27 30 33 35 46 55 58 62 63 64 75 78 80 90 92 114 118",
    "bloody": "24 92 108",
}
STAGED = parse_yaml(Path(__file__).with_name("staged.yaml").read_text("utf-8"), "staged.yaml")
CASES = [*(f"{rules}/{n}" for rules, seeds in SEEDS.items() for n in seeds.split()), *STAGED]


def _generated(ruleset, seed):
    """From the start, or from the middle of a round."""
    rng = random.Random(f"replay/{seed}/{ruleset}")
    fight = random_fight(rng, ruleset, random_settings(rng), scenes=True)
    for later, _ in islice(play.steps(fight, szilank.SeededDice(seed)), seed % 3 * 4):
        fight = fight if later.phase == "over" else later
    return fight


def _shape(command):
    """What it is, whoever gives it and at whom."""
    ways = "using", "mounted", "damage_type", "waive", "at_shield"
    return type(command), *(getattr(command, key, None) for key in ways)


def _openings(fight):
    """One for each shape of command, at the first moment of each kind that allows it."""
    found = {}
    later = (each for each, _ in islice(play.steps(fight, szilank.SeededDice(1)), STEPS))
    for now in (each for each in (fight, *later) if each.phase != "over"):
        for who in (who for who in now if who.standing and now.current in (None, who.name)):
            moment = now.phase, bool(who.turn.acts)
            for choice in (each for each in suggest._choices(now, who) if each.command):
                found.setdefault((moment, _shape(choice.command)), suggest._bout(now, who, choice))
    return [RulesSampler((bout,), compiled=True) for bout in found.values()]


def samplers(case):
    """Each with the number of fights to play."""
    if case not in STAGED:
        ruleset, seed = case.split("/")
        return [(sampler_of(_generated(ruleset, int(seed))), FIGHTS)]
    data = dict(STAGED[case])
    rest, is_suggested, after = (data.pop(key, None) for key in ("rest", "suggest", "after"))
    fight, dice = szilank.load_encounter(data).fight, szilank.SeededDice(1)
    for command in after or ():
        fight, _ = szilank.apply(fight, read_command(command), dice)
    whole = sampler_of(fight) if rest is None else Evenings([fight] * 2, rest, 1, 100).sampler
    return [(whole, FIGHTS), *((each, 1) for each in (_openings(fight) if is_suggested else ()))]
