"""The terms of a shot or a throw."""

from szilank.characters.attack_terms import AttackTerms, as_rolled, blow_of, swing_of
from szilank.characters.character import ActiveEffect, Fighter, kind_of
from szilank.characters.context import StatContext
from szilank.characters.stats import Stats, stats_of
from szilank.editions.catalogue import Factor
from szilank.editions.ruleset import Ruleset
from szilank.frozen import replace
from szilank.rules.attack import Hands
from szilank.rules.ranged import ranged_defence


def missile_of(rules: Ruleset, fighter: Fighter) -> str | None:
    """The ranged weapon at hand."""
    kit = fighter.stance.kit
    held = rules.weapons.get(kind_of(kit.weapon))
    return kit.weapon if held and held.ranged else kit.ranged


def factors_of(rules: Ruleset, context: StatContext) -> list[Factor]:
    return [rules.ranged.factors[row][id_] for row, id_ in context.factors]


def shooter_stats(
    rules: Ruleset, fighter: Fighter, target: Fighter | None, context: StatContext
) -> Stats:
    own = stats_of(rules, fighter, target, replace(context, role="attacking"))
    if own.row(own.striking).ranged:
        return own
    stance = fighter.stance.with_effect(ActiveEffect(f"situation.{rules.ranged.unsuited}"))
    return stats_of(rules, replace(fighter, stance=stance), target, own.now)


def shot_terms(
    rules: Ruleset, fighter: Fighter, target: Fighter, context: StatContext, nth: int = 0
) -> AttackTerms:
    own = shooter_stats(rules, fighter, target, context)
    aim = own.value("aim").plus("repeat", -rules.ranged.repeat_penalty * nth)
    multiplier = own.value("multiplier")
    defence = multiplier.made(
        "cells", ranged_defence(rules.ranged, multiplier.total, own.total("cell"))
    )
    only_critical = any(factor.only_critical for factor in factors_of(rules, context))
    return AttackTerms(
        as_rolled(rules, aim),
        as_rolled(rules, defence),
        replace(swing_of(own), only_critical=only_critical),
        Hands(blow_of(own)),
    )
