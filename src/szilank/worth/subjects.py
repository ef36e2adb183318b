"""The things that can be measured, each as a change to the fighters of a scene."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, pairwise
from typing import Any

from szilank.building import costs
from szilank.building.purchases import main_weapon
from szilank.characters import tactics
from szilank.editions.effects import Span
from szilank.editions.ruleset import Ruleset
from szilank.errors import Message
from szilank.fight.state import Combatant
from szilank.worth import clues
from szilank.worth.catalogue import Keys, Scene, scenes


class OutOfReach(Exception):
    """A fighter of this level cannot have it. The argument is the reason."""


@dataclass(frozen=True, slots=True)
class Step:
    """From the keys `below`, which both sides get, to those `above`, which only Blue gets."""

    rank: int
    below: Keys
    above: Keys
    price: int | None = None
    given: tuple[str, ...] = ()  # what `below` puts into the scene, as in `Worth`


@dataclass(frozen=True, slots=True)
class Subject:
    rules: Ruleset = field(repr=False)
    kind: str
    id: str

    @property
    def key(self) -> str | None:
        """Of the kinds whose data say where they matter."""
        return {"feats": f"feat.{self.id}", "tactics": f"tactic.{self.id}"}.get(self.kind)

    @property
    def ranks(self) -> int:
        return self.rules.feats[self.id].ranks if self.kind == "feats" else 1

    def scenes(self) -> list[Scene]:
        rules, known = self.rules, scenes()
        if self.kind == "weapons" and rules.weapons[self.id].ranged:
            return [known["distance"]]
        if self.kind == "styles" and rules.skills[self.id].style == "ranged":
            own = (each for each in known.values() if {self.id, f"skill.{self.id}"} & each.words)
            return [*islice(own, 1), known["middle-range"]]
        if self.kind in ("weapons", "styles"):
            return [known["duel"], known["armour"]]
        words = clues.words_of(rules, self.key) if self.key else set()
        if self.kind == "tactics" and rules.tactics[self.id].ranged:
            return [
                scene
                for scene in known.values()
                if scene.yardstick == "aim" and scene.words & words
            ]
        words = set() if self.kind == "tactics" else words
        words -= {"initiative", "aim"} if words & {"attack", "defence"} else set()
        return [scene for scene in known.values() if scene.general or scene.words & words]

    def stagings(self) -> Iterator[Keys]:
        return clues.stagings(self.rules, f"feat.{self.id}") if self.kind == "feats" else iter([{}])

    def steps(self, scene: Scene, who: Combatant, level: int) -> Iterator[Step]:
        """Raises `OutOfReach` at the first rank that a fighter of this level cannot have."""
        rules, id_, sheet = self.rules, self.id, who.character
        if self.kind == "feats":
            yield from _feat_steps(rules, id_, who, level)
        elif self.kind == "tactics":
            yield from _tactic_steps(rules, id_, who)
        elif self.kind == "weapons":
            yield _weapon_step(rules, id_, who, scene.spare)
        elif self.kind == "armour":
            pieces = [*rules.armour.pieces][:3]
            yield Step(1, {"armour": "none"}, {"armour": {"structure": id_, "pieces": pieces}})
        elif self.kind == "attributes":
            value = sheet.attributes.get(id_, 0)
            yield Step(value + 1, {}, {"attributes": {id_: value + 1}})
        else:
            yield _style_step(rules, id_, who)


def _meeting(rules: Ruleset, id_: str, rank: int, who: Combatant, level: int) -> dict[str, Any]:
    """What they must be given so that they may take this rank."""
    own, keys = who.character, dict[str, dict[str, int]]()
    style = rules.weapons[main_weapon(rules, own)].style
    for fact, test in tactics.needs_at(rules.feats[id_], rank).items():
        least = test.at_least if isinstance(test, Span) else test
        family, _, name = fact.partition(".")
        name = name.partition("|")[0]
        if not isinstance(least, int | float):
            continue
        if family in ("best_style", "style_level", "best_ranged"):
            family, name = "skill", style
        elif family in rules.attributes or family == "best_wits":
            family, name = "attribute", "quickness" if family == "best_wits" else family
        if (
            family == "skill"
            and rules.creation
            and least > costs.most_skill(rules.creation, name, level)
        ):
            raise OutOfReach(
                Message("It needs {skill} at {n}.", skill=rules.skills[name].name, n=int(least))
            )
        if family in ("skill", "attribute", "feat") and least > getattr(own, f"{family}s").get(
            name, 0
        ):
            keys.setdefault(f"{family}s", {})[name] = int(least)
    return keys


def _feat_steps(rules: Ruleset, id_: str, who: Combatant, level: int) -> Iterator[Step]:
    weapon, creation = main_weapon(rules, who.character), rules.creation

    def at(rank: int) -> Any:
        return {weapon: rank} if rules.feats[id_].per_weapon else rank

    for rank in range(1, rules.feats[id_].ranks + 1):
        needed = _meeting(rules, id_, rank, who, level)
        below = needed | {"feats": needed.get("feats", {}) | {id_: at(rank - 1)}}
        yield Step(
            rank, below, {"feats": {id_: at(rank)}}, creation.feat_cost if creation else None
        )


def _tactic_steps(rules: Ruleset, id_: str, who: Combatant) -> Iterator[Step]:
    """Of many ranks only three are measured, each against the one before."""
    faults = [
        tactics.objection(rules, who, {id_: n}, tactics.TacticContext())
        for n in range(1, rules.tactics[id_].ranks + 1)
    ]
    if faults[0]:
        raise OutOfReach(faults[0].message)
    top = faults.count(None)
    ranks = sorted({0, *(-(-top * n // 3) for n in (1, 2, 3))})
    for below, rank in pairwise(ranks):
        yield Step(rank, {"tactics": {id_: below}, "orders": []}, {"tactics": {id_: rank}})


def _holding(rules: Ruleset, id_: str, who: Combatant) -> dict[str, Any]:
    """With the same skill and mastery as they have for their own weapon."""
    row, sheet = rules.weapons[id_], who.character
    old = main_weapon(rules, sheet)
    mastery = {
        feat: {row.base or id_: ranks[old]}
        for feat, ranks in sheet.weapon_feats.items()
        if old in ranks
    }
    hand = "ranged" if row.ranged else "weapon"
    skill = sheet.skills.get(rules.weapons[old].style, 0)
    return {hand: {"id": id_, "trained": True}, "skills": {row.style: skill}, "feats": mastery}


def _weapon_step(rules: Ruleset, id_: str, who: Combatant, spare: str | None) -> Step:
    """Against the scene's own weapon. Both sides know the style, since it may count in itself."""
    traits, keys = rules.weapons[id_].traits, _holding(rules, id_, who)
    if "shield" in traits:
        return Step(1, {}, {"shield": id_})
    if "only-parries" in traits:
        return Step(1, {"feats": {"parrying-weapon": 1}}, {"off_hand": id_, "grip": "parrying"})
    if spare and id_ == main_weapon(rules, who.character):
        return Step(1, _holding(rules, spare, who), keys, given=(f"weapon.{spare}",))
    return Step(1, {"skills": keys["skills"]}, keys)


def _style_step(rules: Ruleset, id_: str, who: Combatant) -> Step:
    own = rules.weapons[main_weapon(rules, who.character)].style
    held, weapons = (
        who.character.skills.get(own, 1),
        (w for w, row in rules.weapons.items() if row.style == id_),
    )
    keys = {} if own == id_ else _holding(rules, next(weapons), who)
    creation = rules.creation
    price = (
        costs.skill_cost(creation, held) - costs.skill_cost(creation, held - 1)
        if creation
        else None
    )
    return Step(held, keys | {"skills": {id_: held - 1}}, {"skills": {id_: held}}, price)
