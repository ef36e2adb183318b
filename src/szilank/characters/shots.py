"""The terms of a shot or a throw."""

from dataclasses import replace

from szilank.characters.character import Fighter, Mark
from szilank.characters.figures import Figures, figures
from szilank.characters.moment import Moment
from szilank.characters.terms import Terms, as_rolled, blow_of, swing_of
from szilank.editions.catalogue import Factor
from szilank.editions.ruleset import Ruleset
from szilank.rules.attack import Hands
from szilank.rules.ranged import ranged_defence


def missile_of(rules: Ruleset, fighter: Fighter) -> str | None:
    """The ranged weapon at hand."""
    kit = fighter.stance.kit
    held = rules.weapons.get(kit.weapon)
    return kit.weapon if held and held.ranged else kit.ranged


def factors_of(rules: Ruleset, moment: Moment) -> list[Factor]:
    return [rules.ranged.factors[row][id_] for row, id_ in moment.factors]


def shooter(rules: Ruleset, fighter: Fighter, target: Fighter | None, moment: Moment) -> Figures:
    own = figures(rules, fighter, target, replace(moment, role="attacking"))
    if own.row(own.striking).ranged:
        return own
    stance = fighter.stance.with_mark(Mark(f"situation.{rules.ranged.unsuited}"))
    return figures(rules, replace(fighter, stance=stance), target, own.moment)


def shot_terms(
    rules: Ruleset, fighter: Fighter, target: Fighter, moment: Moment, nth: int = 0
) -> Terms:
    own = shooter(rules, fighter, target, moment)
    aim = own.value("aim").plus("repeat", -rules.ranged.repeat_penalty * nth)
    multiplier = own.value("multiplier")
    defence = multiplier.made(
        "cells", ranged_defence(rules.ranged, multiplier.total, own.total("cell"))
    )
    only_critical = any(factor.only_critical for factor in factors_of(rules, moment))
    return Terms(
        as_rolled(rules, aim),
        as_rolled(rules, defence),
        replace(swing_of(own), only_critical=only_critical),
        Hands(blow_of(own)),
    )
