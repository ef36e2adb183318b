"""Seeded random encounters, under every ruleset and every initiative option."""

import json
from functools import cache
from importlib.resources import files

import szilank
from szilank.editions.vocabulary import ATTRIBUTES
from szilank.fight.state import TARGETING
from szilank.text.options import OPTIONS

RULESETS = {
    "classic": {"edition": "classic"},
    "2026": {"edition": "2026"},
    "bloody": {"rules": str(files("szilank") / "examples" / "rules" / "bloody.yaml")},
}
# Wide enough that some blows always land and some never do.
BLOCKS = {
    "classic": {"attack": (40, 110), "defence": (100, 170), "hp": (6, 24), "aim": (0, 60)},
    "2026": {"attack": (20, 45), "defence": (30, 52), "hp": (12, 48), "aim": (-5, 15)},
}


def _value(choice):
    return choice if choice[0].isalpha() and choice not in ("true", "false") else json.loads(choice)


CHOICES = {option.id: [_value(choice) for choice in option.choices] for option in OPTIONS}
INITIATIVE = [
    {id_: value} for id_ in CHOICES if id_.startswith("initiative.") for value in CHOICES[id_]
]


@cache
def rules_of(ruleset):
    return szilank.load_rules(**RULESETS[ruleset])


def some(rng, items, most):
    items = list(items)
    return rng.sample(items, rng.randint(0, min(most, len(items))))


def ranked(rng, entries, most):
    return {id_: rng.randint(1, entries[id_].ranks) for id_ in some(rng, entries, most)}


def random_settings(rng):
    settings = {id_: rng.choice(CHOICES[id_]) for id_ in some(rng, CHOICES, 4)}
    if "initiative.chain_step" in settings:  # the two exclude each other
        settings.pop("initiative.action_points", None)
    return settings


def _stat_block(rng, rules):
    block = {stat: rng.randint(*span) for stat, span in BLOCKS[rules.edition].items()}
    block |= {"initiative": rng.randint(0, 12), "damage": rng.randint(-2, 8)}
    block |= {"attacks": rng.randint(1, 3), "undead": rng.random() < 0.1}
    block |= {"count": rng.choice((1, 1, 2)), "armour": rng.choice((0, 4, "10/7/3"))}
    if rng.random() < 0.1:
        block["regeneration"] = {"hp": 1, "defence": rng.choice((2, "all"))}
    return block


def _arms(rng, rules):
    melee = {id_: w for id_, w in rules.weapons.items() if not w.ranged}
    shields = [id_ for id_, w in melee.items() if "shield" in w.traits]
    single = [id_ for id_, w in melee.items() if w.hands == 1 and id_ not in shields]
    return rng.choice(
        (
            {"weapon": rng.choice(list(rules.weapons))},
            {"weapon": rng.choice(single), "shield": rng.choice(shields)},
            {"weapon": rng.choice(single), "off_hand": rng.choice(single)},
            {"weapon": "bare-hand"},
        )
    ) | {"weapons": some(rng, rules.weapons, 2)}


def _character(rng, rules):
    return _arms(rng, rules) | {
        "level": rng.randint(1, 12),
        "size": rng.choice((3, 4, 4, 4, 6)),
        "attributes": {id_: rng.randint(-1, 4) for id_ in ATTRIBUTES},
        "skills": {id_: rng.randint(0, 12) for id_ in rules.skills},
        "hm": {"attack": rng.randint(5, 30), "defence": rng.randint(0, 15), "initiative": 3},
        "feats": ranked(rng, rules.feats, 8),
        "armour": {
            "structure": rng.choice(list(rules.armour.structures)),
            "pieces": ["cuirass", *some(rng, ("helmet", "forearms", "shins"), 3)],
            "worn": rng.random() < 0.7,
        },
    }


def _spells_and_orders(rng, rules):
    resist = rng.choice((None, {"poison": 6}, {"attribute": "self_control", "target": 5}))
    spells = [
        {"name": "Tűz", "damage": 6, "targets": 2, "aimed": rng.random() < 0.5, "range": 10},
        {"name": "Ima", "heal": 4, "uses": 2},
        {
            "name": "Átok",
            "impose": rng.choice(list(rules.statuses)),
            "rounds": 2,
            "resist": resist,
            "uses": 1,
        },
    ]
    orders = [
        {"cast": "Ima", "when": {"ally.hp_left": {"at_most": 60}}},
        {"cast": "Átok"},
        {"cast": "Tűz", "when": {"enemies": 2}},
        {"do": rng.choice(("flee", "surrender")), "when": {"hp_left": {"at_most": 50}}},
        {"do": rng.choice(("stabilise", "shoot", "attack"))},
        {"manoeuvre": rng.choice(list(rules.manoeuvres)), "when": {"round": [1, 3]}},
        {"tactics": ranked(rng, rules.tactics, 1), "unless": {"round": 3}},
    ]
    return {"spells": spells, "orders": some(rng, orders, 4), "szilank": 2 * bool(rules.szilank)}


def _draft(rng, rules, name):
    spec = rng.choice((_stat_block, _character))(rng, rules) | {"name": name}
    if rng.random() < 0.4:
        spec["ranged"] = rng.choice([id_ for id_, w in rules.weapons.items() if w.ranged])
    if rng.random() < 0.3:
        spec["casting"] = {"initiative": rng.randint(0, 15), "acts": rng.randint(1, 3)}
    if rng.random() < 0.4:
        spec["situations"] = ranked(rng, rules.situations, 2)
    if rng.random() < 0.2:
        spec["statuses"] = ranked(rng, rules.statuses, 1)
    spec["tactics"] = ranked(rng, rules.tactics, 1)
    spec |= {"line": rng.choice(("front", "front", "back")), "mounted": rng.random() < 0.15}
    if rng.random() < 0.3:
        spec |= _spells_and_orders(rng, rules)
    return spec | {"target": rng.choice(TARGETING), "reroll_at": rng.choice((0, 8))}


def _combatant(rng, ruleset, name):
    """A draft that the rules refuse, such as a pike with a shield, is drawn again."""
    for _ in range(50):
        spec = _draft(rng, rules_of(ruleset), name)
        try:
            szilank.load_characters(spec, **RULESETS[ruleset])
        except szilank.InputError:
            continue
        return spec
    raise AssertionError("the rules refuse every draft")


def _with_scene(rng, rules, data):
    """A goal, somebody who comes late, and spells that no order names."""
    ours, theirs, *_ = data["sides"].values()
    goal = {"survive": 4, "defeat": theirs[0]["name"], "protect": ours[-1]["name"]}
    if kinds := some(rng, goal, 2):
        data["goal"] = {kind: goal[kind] for kind in kinds}
    if len(theirs) > 1 and "formation" not in theirs[-1]:
        theirs[-1]["arrives"] = rng.randint(2, 3)
    ours[0].setdefault("spells", some(rng, _spells_and_orders(rng, rules)["spells"], 3))


def random_fight(rng, ruleset, settings, scenes=False):
    sides = {
        side: [_combatant(rng, ruleset, f"{side} {letter}") for letter in "ab"[: rng.randint(1, 2)]]
        for side in ("Kék", "Vörös", "Zöld")[: rng.choice((2, 2, 3))]
    }
    if rules_of(ruleset).formations and rng.random() < 0.3:
        ranks = {"name": "Tag", "count": rng.randint(3, 5), "formation": "Fal", "hp": 8}
        ranks["armour"] = rng.choice((0, 4))
        sides["Vörös"].append(_stat_block(rng, rules_of(ruleset)) | ranks)
    data = {"sides": sides, "distance": rng.choice((0, 0, 0, 6, 25))}
    if scenes and rng.random() < 0.4:
        for spec in (spec for side in sides.values() for spec in side if "formation" not in spec):
            spec.pop("count", None)  # a goal names one combatant
        _with_scene(rng, rules_of(ruleset), data)
    fight = szilank.load_encounter(data, settings=settings, **RULESETS[ruleset]).fight
    # A status such as paralysis can decide it before the first roll.
    return random_fight(rng, ruleset, settings, scenes) if fight.phase == "over" else fight
