"""The generated fights in which the kernel is compared with the engine, and what they leave out.

Run as a module, it prints how many lines of each function of the rules they do not run.
"""

import ast
import random
from collections import Counter
from itertools import islice
from pathlib import Path

import coverage
from conformance.encounters import random_fight, random_settings
from odds.kernel_check import by_engine, sampler_of

import szilank
from szilank.orders import play

SOURCE = Path(szilank.__file__).parent
RULES = [
    path for part in ("fight", "orders", "characters") for path in (SOURCE / part).rglob("*.py")
]
ROUND_LIMIT, FIGHTS = 12, 6
# Each of these runs a line that the others do not.
SEEDS = {
    "classic": [5, 10, 19, 32, 38, 51, 54, 55, 58, 69, 72, 103, 105, 108],
    "2026": [
        0,
        9,
        11,
        15,
        16,
        18,
        21,
        22,
        24,
        27,
        30,
        33,
        35,
        46,
        55,
        58,
        62,
        63,
        64,
        75,
        78,
        80,
        90,
        92,
        114,
        118,
    ],
    "bloody": [24, 92, 108],
}
CASES = [(ruleset, seed) for ruleset, seeds in SEEDS.items() for seed in seeds]


def generated(ruleset, seed):
    """From the start, or from the middle of a round."""
    rng = random.Random(f"replay/{seed}/{ruleset}")
    fight = random_fight(rng, ruleset, random_settings(rng), scenes=True)
    for later, _ in islice(play.steps(fight, szilank.SeededDice(seed)), seed % 3 * 4):
        fight = fight if later.phase == "over" else later
    return fight


def _staged(edition, blue, red, distance=0):
    return {"edition": edition, "distance": distance, "sides": {"Blue": blue, "Red": red}}


def _trying(kind, *manoeuvres, **more):
    orders = [
        {"manoeuvre": id_, "when": {"round": [n, n + 4]}} for n, id_ in enumerate(manoeuvres, 1)
    ]
    return {"stock": kind, "level": 12, "orders": orders} | more


# What chance hardly ever brings together.
HEX = {"name": "Átok", "impose": "fear", "rounds": 1, "resist": "magic"}
STAGED = [
    *(
        _staged(
            edition,
            [
                _trying("brawler", "enter-close-combat", "pin", "headbutt", count=2),
                {"stock": "rider", "tactics": ["mounted-charge"]},
            ],
            [
                {"stock": "spearman", "count": 2},
                {"stock": "veteran", "ranged": "throwing-axe", "ammunition": 1},
            ],
            15,
        )
        for edition in ("classic", "2026")
    ),
    *(
        _staged(
            edition,
            [_trying("two-hander", "damage-shield", "disarm", count=2)],
            [{"stock": "shield-bearer", "level": 8, "count": 2}],
        )
        for edition in ("classic", "2026")
    ),
    _staged(
        "2026",
        [
            {
                "stock": "mage",
                "spells": [HEX],
                "orders": [{"cast": "Átok", "target": "self", "when": {"round": [2]}}],
            },
            {
                "stock": "goblin",
                "ranged": "throwing-knife",
                "ammunition": 2,
                "orders": [{"do": "shoot"}],
            },
        ],
        [{"stock": "archer", "ammunition": 1}],
        8,
    ),
]


def watch(fights):
    watcher = coverage.Coverage(data_file=None, config_file=False, include=[*map(str, RULES)])
    with watcher.collect():
        for fight in fights:
            by_engine(sampler_of(fight), range(FIGHTS))
    return watcher


def unreached(watcher):
    """A refusal is left out, since a fight that plays itself gives only legal commands."""
    counts = Counter()
    for path in RULES:
        nodes, missing = (
            [*ast.walk(ast.parse(path.read_text("utf-8")))],
            watcher.analysis(str(path))[2],
        )
        refusals = {node.lineno for node in nodes if isinstance(node, ast.Raise)}
        for function in (node for node in nodes if isinstance(node, ast.FunctionDef)):
            body = range(function.body[0].lineno, function.end_lineno + 1)
            name = f"{path.relative_to(SOURCE).as_posix()}:{function.name}"
            counts[name] += len({*missing} & {*body} - refusals)
    return +counts


if __name__ == "__main__":
    play.ROUND_LIMIT = ROUND_LIMIT
    for name, count in sorted(
        unreached(
            watch(
                [
                    *(generated(*case) for case in CASES),
                    *(szilank.load_encounter(data).fight for data in STAGED),
                ]
            )
        ).items()
    ):
        print(name, count)
