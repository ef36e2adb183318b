"""A stock opponent at any level, and any other combatant at another level."""

import random
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from math import ceil
from typing import Any

from szilank.building import costs, recipes
from szilank.building.recipes import Recipe
from szilank.characters.character import INLINE, Character
from szilank.editions.ruleset import Ruleset
from szilank.editions.vocabulary import MOST_LEVEL
from szilank.errors import InputError, Message
from szilank.fight.between_fights import fitted
from szilank.fight.state import Combatant, stem
from szilank.formats.characters.build_combatant import CombatantBuilder, Description
from szilank.formats.characters.spec import GIVEN, CombatantSpec, HmSpec
from szilank.formats.reading import coercion
from szilank.formats.reading.input_file import Document
from szilank.formats.stock.catalogue import StockOpponent, find, opponents
from szilank.names import Language

LEVEL_STEPS = 4  # between two whole levels, for balancing
_NO_DOCUMENT = Document("", {})


def _spec(rules: Ruleset, keys: Mapping[str, Any]) -> CombatantSpec:
    return coercion.read(CombatantSpec, keys, Document("", keys), rules=rules)


def _varied(recipe: Recipe, seed: int) -> Recipe:
    rng = random.Random(seed)
    return replace(
        recipe,
        feats=tuple(
            sorted(recipe.feats, key=lambda id_: recipe.feats.index(id_) + 4 * rng.random())
        ),
        skills={id_: min(1, n * rng.uniform(0.7, 1.3)) for id_, n in recipe.skills.items()},
        hm={key: n * rng.uniform(0.8, 1.2) for key, n in recipe.hm.items()},
        grows=tuple(rng.sample(recipe.grows, len(recipe.grows))),
    )


def _with_hands_free(rules: Ruleset, spec: CombatantSpec, own: CombatantSpec) -> CombatantSpec:
    """Their usual shield or second weapon gives way to what they are given."""
    row = rules.weapons.get(own.weapon.id or "") if own.weapon else None
    is_full = (row and (row.hands == 2 or row.ranged)) or own.shield or own.off_hand
    return spec.model_copy(update={"shield": None, "off_hand": None}) if is_full else spec


def _bought(character: Character) -> dict[str, Any]:
    feats = {id_: {"": rank} for id_, rank in character.feats.items()}
    for id_, ranks in character.weapon_feats.items():
        feats[id_] = {"" if weapon == INLINE else weapon: n for weapon, n in ranks.items()}
    hm = HmSpec(**{key: n for key, n in character.hm.items() if key not in character.given})
    return {
        "attributes": character.attributes,
        "skills": character.skills,
        "feats": feats,
        "hm": hm,
    }


def spec_of(
    rules: Ruleset,
    entry: StockOpponent,
    language: Language,
    own: CombatantSpec,
    seed: int | None = None,
) -> CombatantSpec:
    """`own` has the keys beside it. They stand, and a person's KP are spent around them."""
    if (level := own.level or entry.level) > MOST_LEVEL:
        raise InputError(Message("A level is from 1 to {most}.", most=MOST_LEVEL))
    usual = _spec(rules, entry.written(language, level))
    given = {key: n for key in GIVEN if (n := getattr(usual, key)) is not None}
    sheet = CombatantBuilder(rules, Description(usual, _NO_DOCUMENT)).character(npc=True)
    spells = zip(usual.spells, recipes.grown_spells(rules, sheet, level - entry.level), strict=True)
    update: dict[str, Any] = recipes.grown_figures(rules, given, level - entry.level)
    update["spells"] = [
        s.model_copy(update={"damage": n.damage, "heal": n.heal}) for s, n in spells
    ]
    spec = _with_hands_free(rules, usual.model_copy(update=update), own).under(own)
    update = {"level": ceil(level)}
    if entry.recipe:
        base = CombatantBuilder(rules, Description(spec, _NO_DOCUMENT)).character(npc=True)
        recipe = entry.recipe if seed is None else _varied(entry.recipe, seed)
        made = recipes.built(rules, replace(base, given={}), recipe, level)
        update |= _bought(
            replace(made, given=base.given, attributes={**made.attributes, **own.attributes})
        )
    return spec.model_copy(update=update)


def make(
    rules: Ruleset, name: str, keys: Mapping[str, Any], language: Language, seed: int | None = None
) -> Combatant:
    """`keys` are those beside it, such as `level`. One who is no `npc` fights to the end."""
    spec = spec_of(rules, find(rules, name), language, _spec(rules, keys), seed)
    if spec.npc is False:
        orders = [order for order in spec.orders if order.do not in ("flee", "surrender")]
        spec = spec.model_copy(update={"orders": orders})
    return CombatantBuilder(rules, Description(spec, _NO_DOCUMENT)).combatant("", npc=True)


@lru_cache(maxsize=1024)
def stock_at(rules: Ruleset, name: str, level: float | None, language: Language) -> Combatant:
    return make(rules, name, {"level": level} if level else {}, language)


def level_of(rules: Ruleset, who: Combatant) -> int:
    """A stat block that gives none has that of the stock creature who is most like it."""

    def distance(entry: StockOpponent) -> int:
        return sum(
            abs(entry.combatant[k] - who.character.given.get(k, 0)) for k in ("attack", "defence")
        )

    creatures = (entry for entry in opponents(rules.edition).values() if not entry.recipe)
    return who.character.level or min(creatures, key=distance).level


def at_level(rules: Ruleset, who: Combatant, level: float | None) -> Combatant:
    """A stock opponent who has not been changed goes by their recipe, and others by their sheet."""
    if level is None or level == (now := level_of(rules, who)) or who.members:
        return who
    character = _scaled(rules, who.character, now, level)
    return fitted(
        rules, replace(who, character=character, stance=replace(who.stance, kit=character.kit))
    )


@lru_cache(maxsize=1024)
def _scaled(rules: Ruleset, old: Character, now: int, level: float) -> Character:
    for id_, entry in opponents(rules.edition).items():
        language = entry.language_of(kind := stem(old.name))
        if kind == entry.name.in_(language) and now <= MOST_LEVEL:
            same, new = (stock_at(rules, id_, n, language).character for n in (now, level))
            if replace(same, name=old.name, npc=old.npc) == old:
                return replace(new, name=old.name, npc=old.npc)
    new = replace(old, spells=recipes.grown_spells(rules, old, level - now))
    if costs.creation_of(rules, old):
        base = replace(new, skills={}, feats={}, weapon_feats={}, hm={})
        new = recipes.built(rules, base, recipes.recipe_of(rules, replace(old, level=now)), level)
    return replace(
        new, level=ceil(level), given=recipes.grown_figures(rules, old.given, level - now)
    )
