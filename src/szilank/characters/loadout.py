"""The plain facts about someone at one moment: arms, armour, ranks. Conditions ask for these."""

from functools import cached_property

from szilank.characters.character import INLINE, Character, Item, Stance, held_as, kind_of
from szilank.characters.context import StatContext
from szilank.editions.catalogue import Feat, Structure, Weapon
from szilank.editions.effects import passes
from szilank.editions.ruleset import Ruleset
from szilank.editions.vocabulary import DamageType
from szilank.frozen import replace
from szilank.rules.armour import Armour


class Loadout:
    """Of two weapons, `lead` sets the style and `striking` is the one that lands."""

    def __init__(self, rules: Ruleset, character: Character, stance: Stance, context: StatContext):
        self.rules, self.character, self.stance, self.context = rules, character, stance, context
        self.as_app = character.from_app and not context.in_fight
        kit = stance.kit
        self.shooting = context.missile is not None and context.role != "defending"
        main = rules.roles.bare_hand if self.row(kit.weapon).ranged else kit.weapon
        self.grip = "single" if self.shooting else kit.grip
        self.main = context.missile if self.shooting and context.missile else main
        # Of two weapons the longer leads: it sets the style, the speed and the reach.
        self.lead, self.other = self.main, None if self.shooting else kit.off_hand
        self.striking = self.main
        if self.grip == "two-weapons" and self.other:
            if context.second_hand and context.role != "defending":
                self.striking = self.other
            if self.row(self.other).blade > self.row(self.main).blade:
                self.lead, self.other = self.other, self.main

    def row(self, id_: str) -> Weapon:
        if id_ == INLINE and self.character.inline:
            return self.character.inline
        return self.rules.weapons[kind_of(id_)]

    def carried_as(self, id_: str) -> str:
        """Tells carried weapons apart, however each is held."""
        return id_ if id_ == INLINE else held_as(id_, self.row(id_).base or kind_of(id_))

    def item(self, id_: str) -> Item:
        items = self.character.items
        same = (item for key, item in items.items() if self.carried_as(key) == self.carried_as(id_))
        return items.get(id_) or next(same, Item())

    def trained(self, id_: str) -> bool:
        training = self.row(id_).training
        taught = bool(training) and all(self.skill(s) >= level for s, level in training.items())
        return taught or self.item(id_).trained

    def arm(self, id_: str) -> Weapon:
        """A weapon's figures in these hands."""
        row = self.row(id_)
        if row.untrained_as and not self.trained(id_):
            return self.rules.weapons[row.untrained_as]
        if self.shooting and not row.ranged:
            thrown = self.rules.weapons[self.rules.ranged.improvised]
            return replace(thrown, damage=row.damage, types=row.types, traits=("unsuited",))
        return row

    @cached_property
    def weapon(self) -> Weapon:
        """The one that lands."""
        return self.arm(self.striking)

    @cached_property
    def lead_weapon(self) -> Weapon:
        return self.arm(self.lead)

    @cached_property
    def other_weapon(self) -> Weapon | None:
        return self.arm(self.other) if self.other else None

    @property
    def total_blade(self) -> float:
        return self.lead_weapon.blade + (self.other_weapon.blade if self.other_weapon else 0)

    @property
    def reach(self) -> float:
        summed = self.grip == "two-weapons" and self.rules.grips.reach == "sum"
        return self.total_blade if summed else self.lead_weapon.blade

    @property
    def damage_type(self) -> DamageType:
        return self.context.damage_type or self.weapon.types[0]

    @property
    def type_use(self) -> str:
        if self.damage_type in self.weapon.types:
            return "primary"
        return "secondary" if self.damage_type in self.weapon.secondary else "lacking"

    @property
    def suit(self) -> Armour | None:
        return self.character.armour if self.stance.kit.armoured else None

    @property
    def structure(self) -> Structure | None:
        id_ = self.suit and self.suit.structure
        return self.rules.armour.structures[id_] if id_ else None

    def attribute(self, id_: str) -> int:
        return self.character.attributes.get(id_, 0)

    def skill(self, id_: str) -> int:
        return self.character.skills.get(id_, 0)

    @property
    def style_level(self) -> int:
        return self.skill(self.lead_weapon.style)

    @cached_property
    def melee_styles(self) -> list[int]:
        return [self.skill(id_) for id_, s in self.rules.skills.items() if s.style == "melee"]

    def weapon_feat(self, feat: str, weapon: str | None) -> int:
        if weapon is None:
            return 0
        ranks = self.character.weapon_feats.get(feat, {})
        return ranks.get(kind_of(weapon)) or ranks.get(self.row(weapon).base or "", 0)

    @cached_property
    def feats(self) -> dict[str, int]:
        """The ranks that count now."""
        held = dict(self.character.feats)
        held |= {feat: self.weapon_feat(feat, self.lead) for feat in self.character.weapon_feats}
        ranks = {id_: self._usable(id_, rank) for id_, rank in held.items()}
        return {id_: rank for id_, rank in ranks.items() if rank}

    def _usable(self, id_: str, rank: int) -> int:
        feat, shared = self.rules.feats[id_], self.context.surroundings.shared
        if feat.shared and shared is not None:
            rank = min(rank, dict(shared).get(id_, 0))
        # A rank earned in one style falls back in a weaker one. One that no style of theirs
        # earns broke a rule of character creation, and plays as written.
        other = self.skill(self.other_weapon.style) if self.other_weapon else None
        best = max(self.melee_styles)
        if feat.per_weapon or self.shooting or not _styles_meet(feat, rank, best, best):
            return rank
        while rank and not _styles_meet(feat, rank, self.style_level, other):
            rank -= 1
        return rank


def _styles_meet(feat: Feat, rank: int, level: int, other: int | None) -> bool:
    need = feat.needs.get(rank, {})
    second = other is None or passes(other, need.get("other_style_level", 0))
    return second and passes(level, need.get("style_level", 0))
