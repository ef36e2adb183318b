"""Spends a character's KP for any level by a recipe, and makes a stat block grow likewise."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import cycle, islice
from math import ceil

from szilank.building import costs
from szilank.building.purchases import Kind, Purchase, as_fighter, is_open, one_more
from szilank.characters.attack_terms import fresh_stats
from szilank.characters.character import Character, Spell
from szilank.editions.ruleset import Ruleset
from szilank.rules import armour

FEAT_SHARE = 0.25  # of the KP that go on fighting, as long as HM can still be bought
SKILL_SHARE = 0.35  # likewise, and half as much for a skill that is not their first
BEST_HUMAN, BEST_TAUGHT = 5, 13  # in an attribute and in a skill, without magic or secrets
COMPETENT = 3  # below this level a style is a handicap


@dataclass(frozen=True, slots=True, kw_only=True)
class Recipe:
    """What a kind of fighter spends on. The style of each weapon in hand comes first."""

    share: float  # of their KP, that go on fighting at all
    skills: Mapping[str, float] = field(default_factory=dict)  # each as a share of their level
    feats: tuple[str, ...] = ()  # the most wanted first; those that an edition lacks are skipped
    hm: Mapping[str, float] = field(default_factory=lambda: {"attack": 1, "defence": 1})
    grows: tuple[str, ...] = ()  # the attributes that the points of later levels go on


def recipe_of(rules: Ruleset, character: Character) -> Recipe:
    """The one that this character seems to have followed."""
    kp, level, own = costs.kp_of(rules, character), character.level or 1, character.attributes
    assert kp
    return Recipe(
        share=min(1, kp.spent / max(1, kp.budget)),
        skills={id_: min(1, held / level) for id_, held in character.skills.items()},
        feats=tuple(costs.feat_ranks(character)),
        hm={key: n for key, n in character.hm.items() if n} or {"attack": 1, "defence": 1},
        grows=tuple(sorted(own, key=lambda id_: -own[id_])[:2]),
    )


def _attributes(rules: Ruleset, character: Character, recipe: Recipe) -> dict[str, int]:
    """First what their gear needs, and then what the points of their level buy."""
    own, kit, values = (
        fresh_stats(rules, as_fighter(character)),
        character.kit,
        dict(character.attributes),
    )
    held = filter(None, (kit.weapon, kit.off_hand, kit.shield, kit.ranged))
    needs = [(str(key), n) for id_ in held for key, n in own.row(id_).minimum.items()]
    if character.armour and character.armour.structure:
        needs += [("strength", n) for n in [armour.strength_needed(rules, character.armour)] if n]
    points = costs.attribute_points_of(rules, character)
    assert points and rules.creation
    most = min(points.budget, points.spent + points.budget - rules.creation.attribute_points)
    for id_, least in needs:
        values[id_] = max(least, values.get(id_, 0))
    for id_ in islice(cycle(recipe.grows), 4 * len(recipe.grows)):
        raised = values | {id_: values.get(id_, 0) + 1}
        if raised[id_] <= BEST_HUMAN and costs.attribute_cost(rules, raised) <= most:
            values = raised
    return values


def _skill_goals(
    rules: Ruleset, character: Character, recipe: Recipe, level: float
) -> dict[str, int]:
    own, kit = fresh_stats(rules, as_fighter(character)), character.kit
    # One who has a bow and a blade lives by the bow.
    shares = {
        own.row(id_).style: 0.6 if kit.ranged else 1.0 for id_ in (kit.weapon, kit.off_hand) if id_
    }
    shares = ({own.row(kit.ranged).style: 1.0} if kit.ranged else {}) | shares
    wanted = {**shares, **recipe.skills}.items()
    goals = {id_: max(min(level, COMPETENT), share * level) for id_, share in wanted}
    return {id_: min(BEST_TAUGHT, int(n)) for id_, n in goals.items() if id_ in rules.skills}


def built(rules: Ruleset, base: Character, recipe: Recipe, level: float) -> Character:
    """`base` has their gear and first attributes. What it has bought already stays as it is.

    Between two levels they have the limits of the higher one, and a part of its KP.
    """
    character = replace(base, level=ceil(level), npc=False)
    character = replace(character, attributes=_attributes(rules, character, recipe))
    goals, kp = _skill_goals(rules, character, recipe, level), costs.kp_of(rules, character)
    creation = rules.creation
    assert kp and creation
    wanted, spent, on_feats = recipe.share * kp.budget * level / ceil(level), kp.spent, kp.feats
    fixed = {"hm": {*base.hm}, "skills": {*base.skills}, "feats": {*costs.feat_ranks(base)}}

    def wishes() -> Iterator[tuple[Kind, str]]:
        """From the most wanted on. Other styles come last, since they only allow more HM."""
        held, ranks = character.skills, costs.feat_ranks(character)
        behind = [id_ for id_, goal in goals.items() if held.get(id_, 0) < goal]
        for id_ in behind:
            room = wanted * SKILL_SHARE / (1 if id_ == next(iter(goals)) else 2)
            is_free = held.get(id_, 0) < COMPETENT or id_ in creation.secondary_skills
            if is_free or costs.skill_cost(creation, held[id_]) < room:
                yield "skills", id_
        known = (id_ for id_ in recipe.feats if id_ in rules.feats)
        feats = sorted(known, key=lambda id_: recipe.feats.index(id_) + 2 * ranks.get(id_, 0))
        yield from (("feats", id_) for id_ in feats if on_feats < FEAT_SHARE * wanted - 3)
        yield from (
            ("hm", k)
            for k in sorted(recipe.hm, key=lambda k: character.hm.get(k, 0) / recipe.hm[k])
        )
        yield from (("skills", id_) for id_ in behind)
        yield from (("feats", id_) for id_ in feats)
        for styles in (
            [i for i, skill in rules.skills.items() if skill.style == "melee"],
            rules.skills,
        ):
            yield from (("skills", id_) for id_ in sorted(styles, key=lambda id_: held.get(id_, 0)))

    def next_purchase() -> Purchase | None:
        free = (one_more(rules, character, k, id_) for k, id_ in wishes() if id_ not in fixed[k])
        affordable = (each for each in free if spent + each.price <= kp.budget)
        return next((each for each in affordable if is_open(rules, character, each)), None)

    while (purchase := next_purchase()) and (spent < wanted or not purchase.price):
        character, spent = purchase.character, spent + purchase.price
        on_feats += purchase.price * (purchase.kind == "feats")
    return replace(character, npc=base.npc)


def grown_spells(rules: Ruleset, character: Character, levels: float) -> tuple[Spell, ...]:
    growth = rules.creation.growth if rules.creation else {}
    damage, heal = (round(levels * growth.get(key, 0)) for key in ("spell", "heal"))
    return tuple(
        replace(
            spell,
            damage=None if spell.damage is None else spell.damage + damage,
            heal=spell.heal and max(1, spell.heal + heal),
        )
        for spell in character.spells
    )


def grown_figures(rules: Ruleset, given: Mapping[str, int], levels: float) -> dict[str, int]:
    """A stat block's, so many levels higher or lower. ÉP grow by a share."""
    growth = dict(rules.creation.growth) if rules.creation else {}
    growth["hp"] = growth.get("hp", 0) * given.get("hp", 0)
    figures = {key: n + round(levels * growth.get(key, 0)) for key, n in given.items()}
    return figures | ({"hp": max(1, figures["hp"])} if "hp" in given else {})
