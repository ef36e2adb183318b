"""What a character may buy next with their KP."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

from szilank.building.costs import broken_limits, kp_of
from szilank.characters.attack_terms import fresh_stats
from szilank.characters.character import INLINE, Character, Fighter, Stance, kind_of
from szilank.characters.requirements import unmet_feats
from szilank.editions.ruleset import Ruleset

Kind = Literal["hm", "skills", "feats"]


@dataclass(frozen=True, slots=True)
class Purchase:
    """One more point, level or rank. `character` has it, and `rank` is what they then have."""

    kind: Kind
    id: str
    rank: int
    price: int
    character: Character

    @property
    def keys(self) -> dict[str, Any]:
        """Those of a character file that change."""
        by_weapon = self.character.weapon_feats.get(self.id) if self.kind == "feats" else None
        ranks = by_weapon and {"" if w == INLINE else w: n for w, n in by_weapon.items()}
        return {self.kind: {self.id: ranks or self.rank}}


def main_weapon(rules: Ruleset, character: Character) -> str:
    """What they would take a feat for: their bow if they shoot better than they fence."""
    kit, own = character.kit, fresh_stats(rules, as_fighter(character))
    id_ = max(filter(None, (kit.weapon, kit.ranged)), key=lambda w: own.skill(own.row(w).style))
    return own.row(id_).base or kind_of(id_)


def as_fighter(character: Character) -> Fighter:
    return Fighter(character=character, stance=Stance(character.kit))


def one_more(rules: Ruleset, old: Character, kind: Kind, id_: str) -> Purchase:
    if kind == "feats" and rules.feats[id_].per_weapon:
        ranks, weapon = old.weapon_feats.get(id_, {}), main_weapon(rules, old)
        rank = ranks.get(weapon, 0) + 1
        new = replace(old, weapon_feats={**old.weapon_feats, id_: {**ranks, weapon: rank}})
    else:
        rank = getattr(old, kind).get(id_, 0) + 1
        changes: dict[str, Any] = {kind: {**getattr(old, kind), id_: rank}}
        new = replace(old, **changes)
    before, after = kp_of(rules, old), kp_of(rules, new)
    return Purchase(kind, id_, rank, after.spent - before.spent if before and after else 0, new)


def is_open(rules: Ruleset, old: Character, purchase: Purchase) -> bool:
    """Whether it breaks no limit that was kept. Whether they can pay is another matter."""

    def faults(character: Character) -> set[str]:
        found = [each for each in broken_limits(rules, character) if "KP" not in each.template]
        if purchase.kind == "feats":
            found += unmet_feats(fresh_stats(rules, as_fighter(character)))
        return {*map(str, found)}

    if purchase.kind == "feats" and purchase.rank > rules.feats[purchase.id].ranks:
        return False
    return faults(purchase.character) <= faults(old)


def open_purchases(rules: Ruleset, character: Character) -> Iterator[Purchase]:
    """All that bears on a fight, and that their KP for anything pay for."""
    wanted: dict[Kind, Any] = {
        "hm": ("attack", "defence", "aim"),
        "skills": rules.skills,
        "feats": rules.feats,
    }
    for kind, ids in wanted.items():
        for purchase in (one_more(rules, character, kind, id_) for id_ in ids):
            if purchase.price and is_open(rules, character, purchase):
                yield purchase
