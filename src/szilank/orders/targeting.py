"""Whom a combatant goes for when the fight plays itself."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache

from szilank.characters.attack_terms import body_of, current_attack
from szilank.characters.stance_changes import charge_of
from szilank.characters.tactics import is_formed
from szilank.dice import Dice, choose
from szilank.fight import reach
from szilank.fight.state import Combatant, Fight

Score = Callable[[Combatant], tuple[float, ...]]


def rivals(fight: Fight, who: Combatant) -> list[Combatant]:
    enemies = fight.enemies(who)
    return [enemy for enemy in enemies if not enemy.beaten] or enemies


def hp_left(fight: Fight, who: Combatant) -> float:
    """In percent."""
    boxes = body_of(fight.stats(who)).boxes
    return 100 * (boxes - who.health.track.wounds) / boxes


def friends_by_wounds(fight: Fight, who: Combatant) -> list[Combatant]:
    """The worst hurt first, without the dead and those who have left."""
    friends = (c for c in fight if c.side == who.side and c.name != who.name)
    present = (c for c in friends if c.health.state != "dead" and not c.exit)
    return sorted(present, key=lambda friend: hp_left(fight, friend))


def pick(
    fight: Fight,
    who: Combatant,
    among: Sequence[Combatant],
    wish: str,
    dice: Dice | None,
    spread: Score,
) -> Combatant | None:
    """By `wish`, which is a way of choosing or a name. Chance decides among equals."""
    by_name = {foe.name: foe for foe in among}
    if wish in by_name or not among:
        return by_name.get(wish)
    current = by_name.get(who.target or "")
    if wish == "random":
        return current if current and (who.turn.acts or who.turn.moved) else choose(dice, among)
    if wish == "weakest":
        scores = [(float(fight.defence(foe).total),) for foe in among]
    elif wish == "strongest":
        scores = [(-current_attack(fight.upright(foe), foe.health).total,) for foe in among]
    elif current:
        return current
    else:
        return _best(among, [spread(foe) for foe in among], None, dice)
    return _best(among, scores, current, dice)


def _best(
    among: Sequence[Combatant],
    scores: Sequence[tuple[float, ...]],
    current: Combatant | None,
    dice: Dice | None,
) -> Combatant:
    least = min(scores)
    best = [foe for foe, score in zip(among, scores, strict=True) if score == least]
    return next((foe for foe in best if foe is current), None) or choose(dice, best)


def open_to_melee(fight: Fight, who: Combatant, held: Counter[str | None]) -> list[Combatant]:
    """The enemies who have room for one more, and whom the front line lets `who` get at."""
    rules, enemies, acting = fight.rules.positions, rivals(fight, who), fight.phase == "act"
    crowd, struck = fight.crowd or rules.crowd, who.turn.struck if acting else ()
    beset = Counter(name for other in fight for name in other.turn.struck if acting)
    own = None if who.at_range else who.target
    shielded = {c.side for c in enemies if c.orders.line == "front" and held[c.name] < rules.holds}
    blocked = cache(lambda place: reach.in_the_way(fight, who, place))

    def has_room(foe: Combatant) -> bool:
        if foe.name in struck:
            return not is_formed(fight.rules, who)
        return beset[foe.name] < crowd and (foe.name == own or held[foe.name] < crowd)

    def is_open(foe: Combatant) -> bool:
        if foe.orders.line == "back" and foe.side in shielded:
            return fight.fights(foe, who) or fight.fights(who, foe)
        return not fight.gap(who, foe) or not blocked(fight.place(foe))

    roomy = [foe for foe in enemies if has_room(foe)]
    return [foe for foe in roomy if is_open(foe)] or [c for c in roomy if not fight.gap(who, c)]


def melee_target(
    fight: Fight, who: Combatant, dice: Dice | None = None, wish: str | None = None
) -> Combatant | None:
    """None if they have to wait for room."""
    charge = charge_of(fight.rules, who.stance)
    if charge and not who.turn.acts and not wish:
        wish = charge.other
    held = reach.attackers(fight, who)
    among = open_to_melee(fight, who, held)
    if wish not in ("spread", "weakest", "strongest", "random", *(foe.name for foe in among)):
        wish = who.orders.target
    stride = fight.stats(who).total("movement")

    def spread(foe: Combatant) -> tuple[float, ...]:
        """Nobody gives up a blow this round to even out the numbers."""
        return (gap := fight.gap(who, foe)) > stride, held[foe.name], gap

    return pick(fight, who, among, wish or "", dice, spread)


def ranged_target(
    fight: Fight,
    who: Combatant,
    dice: Dice | None = None,
    wish: str | None = None,
    among: Sequence[Combatant] | None = None,
) -> Combatant | None:
    """One who is not in a melee is the easier mark, and no friend is in the way."""
    wish, among = wish or who.orders.target, rivals(fight, who) if among is None else among
    clear = [foe for foe in among if foe.name == wish or not fight.in_melee(foe)]
    aimed_at = Counter(c.target for c in fight if c.standing and c.name != who.name)
    return pick(
        fight, who, clear or among, wish, dice, lambda c: (aimed_at[c.name], fight.gap(who, c))
    )
