"""Whom a spell is cast on, and when one is cast without an order."""

from collections.abc import Iterator
from itertools import islice

from szilank.characters.attack_terms import AttackTerms, weaponless_blow
from szilank.characters.character import Spell
from szilank.characters.stance_changes import new_effect
from szilank.dice import Dice
from szilank.editions.ruleset import Ruleset
from szilank.fight.acts import spells
from szilank.fight.commands import Cast
from szilank.fight.state import Combatant, Fight, Order, standing
from szilank.frozen import replace
from szilank.orders.targeting import friends_by_wounds, hp_left, ranged_target, rivals
from szilank.replay.routines import Group, routine
from szilank.rules.damage import Blow

BADLY_HURT = 100 / 3  # percent of ÉP left, from which a friend is healed
USUAL_ROUNDS = 3  # for which a lasting effect is expected to matter
LEAST_CHANCE = 0.1  # a miss is worth something too, since it wears VÉ down


def open_to(
    fight: Fight, who: Combatant, spell: Spell, among: Group[Combatant]
) -> Group[Combatant]:
    """Those in range whom it would change."""

    def is_open(other: Combatant) -> bool:
        if not spells.in_range(fight, who, spell, other):
            return False
        new = spell.impose and not other.stance.effect(spell.impose)
        return bool(spell.damage is not None or new or (spell.heal and other.health.track.wounds))

    return among.select(is_open)


@routine
def spell_targets(
    fight: Fight, who: Combatant, order: Order, foe: Combatant | None, dice: Dice | None
) -> tuple[str, ...]:
    spell, named = who.character.spell(order.cast or ""), fight.combatants.get(order.target or "")
    if order.target == "self":
        return tuple(c.name for c in open_to(fight, who, spell, Group([who])))
    if order.target == "ally" or not spell.is_hostile or (named and named.side == who.side):
        friends = friends_by_wounds(fight, who).plus([who])
        if order.target != "ally" and not any(n.startswith("ally.") for n in order.when):
            friends = friends.ranked(lambda friend: (hp_left(fight, friend),))
        friends = friends.ranked(lambda friend: (int(friend.name != order.target),))
        return tuple(c.name for c in islice(open_to(fight, who, spell, friends), spell.targets))
    left, targets = open_to(fight, who, spell, rivals(fight, who)), list[str]()
    while len(targets) < spell.targets and left:
        wish = foe.name if foe and not targets else order.target
        targets.append((ranged_target(fight, who, dice, wish, left) or left[0]).name)
        left = left.where_not("name", targets[-1])
    return tuple(targets)


def _unordered(who: Combatant) -> list[Spell]:
    """A spell that one of their orders names is cast only by that order."""
    named = [order.cast for order in who.orders.entries]
    return [s for s in who.character.spells if s.name not in named and who.uses_left(s) != 0]


def healing(fight: Fight, who: Combatant) -> Iterator[Cast]:
    for spell in (spell for spell in _unordered(who) if not spell.is_hostile):
        everybody = friends_by_wounds(fight, who).plus([who])
        needy = open_to(fight, who, spell, everybody).select(
            lambda friend: hp_left(fight, friend) <= BADLY_HURT
        )
        if needy:
            worst = needy.ranked(lambda friend: (hp_left(fight, friend),))
            names = tuple(friend.name for friend in islice(worst, spell.targets))
            yield Cast(who.name, spell=spell.name, targets=names)


def attacking(fight: Fight, who: Combatant, dice: Dice | None, blows: float) -> Iterator[Cast]:
    """The spell that does most, if that is more than what their `blows` would do."""
    best, most = None, blows
    for spell in (spell for spell in _unordered(who) if spell.is_hostile):
        for wish in (None, "ally"):
            if (worth := _worth(fight, who, spell, wish)) > most:
                best, most = Order(cast=spell.name, target=wish), worth
    if best:
        yield Cast(who.name, spell=best.cast, targets=spell_targets(fight, who, best, None, dice))


def worth_of(rules: Ruleset, terms: AttackTerms) -> float:
    """Roughly the SP that one attack gets through."""
    return _chance(rules, terms) * _mean_damage(terms.hands.first)


def _chance(rules: Ruleset, terms: AttackTerms) -> float:
    return max(LEAST_CHANCE, min(1, 1 + (terms.lead + 1) / rules.attack.die))


def _mean_damage(blow: Blow) -> float:
    stopped = max(0, blow.armour - blow.penetration) * blow.coverage / 100
    return max(1, (blow.die + 1) / 2 + blow.bonus.total - stopped)


@routine
def _worth(fight: Fight, who: Combatant, spell: Spell, wish: str | None) -> float:
    """In SP, on their enemies or else on their friends."""
    among = standing(fight.friends(who)).plus([who]) if wish else rivals(fight, who)
    if not (targets := open_to(fight, who, spell, among)) or (wish and spell.damage is not None):
        return 0
    rules, first, harm = fight.rules, targets[0], 0.0
    if spell.damage is not None:
        harm += _mean_damage(weaponless_blow(rules, first, spell.damage, spell.damage_type))
    if spell.impose:
        rounds = min(USUAL_ROUNDS, spell.rounds or USUAL_ROUNDS)
        harm += rounds * _hindrance(fight, first, spell.impose, spell.rank) * rules.damage.die / 4
    if spell.aimed and not wish:
        harm *= _chance(rules, spells.aimed(fight, who.name, first.name, spell.aim).terms)
    harm *= min(targets.size, spell.targets) / (2 if spell.resist else 1)
    return -harm if wish else harm


@routine
def _hindrance(fight: Fight, who: Combatant, key: str, rank: int) -> float:
    """The share of their fighting that an effect takes away. Below 0 it helps them."""
    stance = who.stance.with_effect(new_effect(fight.rules, key, rank))
    before, after = fight.stats(who), fight.stats(replace(who, stance=stance))
    if after.has("out") or after.has("no_action") or after.has("no_attack"):
        return 1
    points = sum(before.total(stat) - after.total(stat) for stat in ("attack", "defence"))
    steps = before.total("attack_advantage") - after.total("attack_advantage")
    forced = bool(fight.rules.circumstance(key).forces)
    return min(1, points / fight.rules.attack.die + (steps + forced) / 4)
