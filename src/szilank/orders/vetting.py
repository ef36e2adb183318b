"""Finds an order that somebody's sheet rules out, however the fight goes."""

from szilank.characters import tactics
from szilank.characters.character import Fighter
from szilank.characters.shot_terms import missile_of
from szilank.characters.stats import stats_of
from szilank.editions.ruleset import Ruleset
from szilank.errors import Message
from szilank.fight.acts.manoeuvres import goes_with, lacks_style
from szilank.fight.state import Order

# Facts of a sheet. What is in hand counts as one, since no order draws another weapon.
_OF_THE_SHEET = ("feat.", "skill.", "trait.", "style", "weapon", "blade", "pointed", "shield")


def never_followed(rules: Ruleset, who: Fighter, order: Order) -> Message | None:
    needs = {fact for id_ in order.tactics or () for fact in rules.tactics[id_].reads}
    fault = tactics.objection(rules, who, order.tactics or {}, tactics.TacticContext())
    if fault and fault.rule != "forced" and not needs & {*order.when, *order.unless}:
        return fault.message
    if order.do == "shoot" and missile_of(rules, who) is None:
        return Message("This needs a ranged weapon.")
    if order.cast and who.character.spell(order.cast).uses == 0:
        return Message("{name} is used up.", name=order.cast)
    if order.manoeuvre is None:
        return None
    entry, own = rules.manoeuvres[order.manoeuvre], stats_of(rules, who)
    asked = {
        f: t for f, t in entry.requires.items() if f.startswith(_OF_THE_SHEET) and "|" not in f
    }
    if unmet := own.unmet({fact: test for fact, test in asked.items() if fact != "blade_gap"}):
        return Message("{name} needs: {needs}.", name=entry.name, needs=tactics.Unmet(unmet))
    return lacks_style(own, entry) or next(
        (
            Message(
                "{one} does not go with {other}.", one=entry.name, other=rules.tactics[id_].name
            )
            for id_ in order.tactics or ()
            if not goes_with(rules, entry, id_)
        ),
        None,
    )
