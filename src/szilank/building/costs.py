"""A character's KP and attribute points, and the limits of creation that they break."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import floor

from szilank.characters.character import Character
from szilank.editions.ruleset import CreationRules, Ruleset
from szilank.errors import Message


@dataclass(frozen=True, slots=True)
class Kp:
    """Only the primary things that bear on a fight are counted."""

    budget: int
    spent: int
    hm: int
    skills: int
    feats: int


@dataclass(frozen=True, slots=True)
class AttributePoints:
    budget: int
    spent: int


def creation_of(rules: Ruleset, character: Character) -> CreationRules | None:
    """None for a stat block, which has no KP."""
    return None if "attack" in character.given else rules.creation


def feat_ranks(character: Character) -> dict[str, int]:
    """With those taken for each weapon added up."""
    return {**character.feats, **{f: sum(n.values()) for f, n in character.weapon_feats.items()}}


def is_combat_feat(creation: CreationRules, id_: str) -> bool:
    return id_ not in (*creation.secondary_feats, *creation.mystic_feats)


def skill_cost(creation: CreationRules, level: int) -> int:
    return (0, *creation.skill_costs)[min(level, len(creation.skill_costs))]


def kp_of(rules: Ruleset, character: Character) -> Kp | None:
    if (creation := creation_of(rules, character)) is None:
        return None
    hm = sum(
        n * (creation.cm_cost if key == "aim" else creation.hm_cost)
        for key, n in character.hm.items()
    )
    primary = (n for id_, n in character.skills.items() if id_ not in creation.secondary_skills)
    skills = sum(skill_cost(creation, level) for level in primary)
    ranks = (n for id_, n in feat_ranks(character).items() if id_ not in creation.secondary_feats)
    feats, a_level = (
        creation.feat_cost * sum(ranks),
        creation.kp_a_level + character.attributes.get("intelligence", 0),
    )
    return Kp((character.level or 1) * a_level, hm + skills + feats, hm, skills, feats)


def attribute_cost(rules: Ruleset, attributes: Mapping[str, int]) -> int:
    """One that is not given is 0, which costs points too."""
    costs = rules.checks.attribute_costs
    values = (max(min(costs), min(max(costs), attributes.get(id_, 0))) for id_ in rules.attributes)
    return sum(costs.get(value, 0) for value in values) if costs else 0


def attribute_points_of(rules: Ruleset, character: Character) -> AttributePoints | None:
    if (creation := creation_of(rules, character)) is None:
        return None
    more = (character.level or 1) // creation.every * creation.more_points
    return AttributePoints(
        creation.attribute_points + more, attribute_cost(rules, character.attributes)
    )


def most_hm(rules: Ruleset, character: Character) -> float:
    if (creation := rules.creation) is None or rules.hm_per_level is None:
        return float("inf")
    ranks = (n for id_, n in feat_ranks(character).items() if is_combat_feat(creation, id_))
    counted = {id_ for id_, skill in rules.skills.items() if skill.style == "melee"}
    levels = (n for id_, n in character.skills.items() if id_ in (*counted, *creation.hm_skills))
    return rules.hm_per_level * (sum(ranks) + sum(levels))


def most_skill(creation: CreationRules, id_: str, level: int) -> int:
    lead = creation.secondary_lead if id_ in creation.secondary_skills else 0
    return min(level + lead, len(creation.skill_costs))


def broken_limits(rules: Ruleset, character: Character) -> Iterator[Message]:
    """The character plays as written all the same. Without a level, most limits are unknown."""
    creation, hm, level = creation_of(rules, character), character.hm, character.level
    kp, points = kp_of(rules, character), attribute_points_of(rules, character)
    if not (creation and kp and points):
        return
    attack, defence = hm.get("attack", 0), hm.get("defence", 0)
    if attack + defence > (most := most_hm(rules, character)):
        yield Message("{n} HM is more than the {most} allowed.", n=attack + defence, most=most)
    if level is None:
        return
    if kp.spent > kp.budget:
        yield Message(
            "{n} KP are spent, and level {level} has {most}.",
            n=kp.spent,
            level=level,
            most=kp.budget,
        )
    if points.spent > points.budget:
        yield Message(
            "The attributes cost {n} points, and level {level} has {most}.",
            n=points.spent,
            level=level,
            most=points.budget,
        )
    for id_, value in character.attributes.items():
        if value > (most := max(rules.checks.attribute_costs, default=value)):
            name = {str(key): each.name for key, each in rules.attributes.items()}[id_]
            yield Message("{name} may be {most} at most.", name=name, most=most)
    if abs(attack - defence) > (gap := floor(creation.hm_gap * level)):
        yield Message("HM for TÉ and for VÉ may differ by {n} at most.", n=gap)
    if hm.get("aim", 0) > (most := creation.cm_a_level * level):
        yield Message("{n} CM is more than the {most} allowed.", n=hm["aim"], most=most)
    for id_, held in character.skills.items():
        # The game master's characters are exempt from the limit that the level sets.
        if held > (most := most_skill(creation, id_, 99 if character.npc else level)):
            yield Message("{name} may be {most} at most.", name=rules.skills[id_].name, most=most)


def idle_keys(character: Character) -> Iterator[Message]:
    """HM that changes nothing, because the figure that it would raise is given outright."""
    for key, figure in {"attack": "TÉ", "defence": "VÉ", "aim": "CÉ", "initiative": "KÉ"}.items():
        if character.hm.get(key) and key in character.given:
            yield Message(
                "HM on {figure} changes nothing, since {figure} is given outright.", figure=figure
            )
