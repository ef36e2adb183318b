"""Seeded random encounters, short enough for the ordinary engine to play many."""

import random
from itertools import islice

from ruamel.yaml import YAML

import szilank
from support import ROOT
from szilank.orders import play
from szilank.text.options import OPTIONS

BLOODY = ROOT / "src/szilank/examples/rules/bloody.yaml"
RULESETS = {"classic": ("classic", None), "2026": ("2026", None), "bloody": ("classic", BLOODY)}
CHOICES = {o.id: [YAML(typ="safe").load(choice) for choice in o.choices] for o in OPTIONS}
# Each way of rolling, and each other option of initiative at its last choice.
INITIATIVE = [
    (id_, choice)
    for id_, choices in CHOICES.items()
    if id_.startswith("initiative.")
    for choice in (choices if id_ == "initiative.roll" else choices[-1:])
]

FIGURES = {
    "classic": {"attack": (55, 90), "defence": (115, 160), "damage": (0, 7), "hp": (10, 20)},
    "2026": {"attack": (28, 36), "defence": (38, 50), "damage": (0, 7), "hp": (20, 40)},
}
WEAPONS = ("bare-hand", "dagger", "long-sword", "sabre", "spear", "pike", "two-handed-mace")
TACTICS = {
    "classic": "offensive defensive seize-initiative wait tire restrained power-attack "
    "charge charge suicidal-charge",
    "2026": "offensive defensive seize-initiative wait tire restrained power-attack "
    "charge charge suicidal-charge single-attack extra-attack",
}
FEATS = {
    "classic": "quick-initiative cleave cleave power-attack warrior-mind combat-anatomy",
    "2026": "quick-initiative cleave cleave indestructible warrior-mind combat-anatomy",
}
SITUATIONS = {
    "classic": "prone higher-ground from-behind dim-light surprise fear hatred",
    "2026": "prone higher-ground from-behind dim-light surprise slippery fear rage",
}


def _some(rng, entries, names, counts):
    chosen = rng.sample(names.split(), rng.choice(counts))
    return {id_: rng.randint(1, min(3, entries[id_].ranks)) for id_ in chosen}


def _combatant(rng, rules, edition, name, names):
    who = {key: rng.randint(*span) for key, span in FIGURES[edition].items()}
    who |= {
        "name": name,
        "level": rng.randint(1, 6),
        "attacks": rng.choice((1, 1, 2, 3)),
        "attributes": {a: rng.randint(-1, 3) for a in ("toughness", "quickness", "strength")},
        "skills": {s: rng.randint(3, 8) for s in ("pain_tolerance", "sword", "polearm", "close")},
        "hm": {"initiative": rng.randint(0, 3) * rules.initiative.bought},
        "weapon": rng.choice(WEAPONS),
        "feats": _some(rng, rules.feats, FEATS[edition], (0, 1, 2)),
        "tactics": _some(rng, rules.tactics, TACTICS[edition], (0, 1, 1, 2)),
        "situations": _some(rng, rules.statuses | rules.situations, SITUATIONS[edition], (0, 0, 1)),
        "undead": rng.random() < 0.1,
        "target": rng.choice(("spread", "spread", "weakest", rng.choice(names))),
        "reroll_at": rng.choice((0, 0, 10)),
    }
    if rng.random() < 0.6:
        who["armour"] = {"structure": rng.choice(("gambeson", "leather", "mail"))}
    if rng.random() < 0.15:
        who |= {"weapon": "sabre", "off_hand": "dagger", "grip": "two-weapons"}
    if rng.random() < 0.15:
        who["casting"] = {"initiative": 9}
    return who


def encounter(seed, ruleset, sizes, settings=None):
    """`sizes` are those of the sides. Rule options that `settings` leaves open are random too."""
    rng, (edition, house) = random.Random(f"{seed}/{ruleset}/{sizes}"), RULESETS[ruleset]
    chosen = {id_: rng.choice(each) for id_, each in CHOICES.items() if rng.random() < 0.2}
    chosen["initiative.die"] = rng.choice((20, 20, 3))  # a small die, for many ties
    if "initiative.action_points" in (settings or ()):
        chosen["initiative.chain_step"] = 0
    elif (chosen | (settings or {})).get("initiative.chain_step"):
        chosen["initiative.action_points"] = 0
    options = {"edition": edition, "rules": house, "settings": chosen | (settings or {})}
    rules = szilank.load_rules(**options)
    names = {
        side: [f"{side}{n}" for n in range(size)] for side, size in zip("ABC", sizes, strict=False)
    }
    sides = {}
    for side, own in names.items():
        foes = [name for other in names if other != side for name in names[other]]
        sides[side] = [_combatant(rng, rules, edition, name, foes) for name in own]
    fight = szilank.load_encounter({"sides": sides}, **options).fight
    return under_way(fight, seed, rng.choice((0, 0, 0, 2, 3, 5, 8)))


def under_way(fight, seed, steps):
    """The fight after this many steps, or just before it ends."""
    for later, _ in islice(play.steps(fight, szilank.SeededDice(seed)), steps):
        fight = fight if later.phase == "over" else later
    return fight
