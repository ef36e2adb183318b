"""Whom a combatant goes for when the fight plays itself."""

from szilank.characters.attack_terms import body_of, current_attack
from szilank.characters.stance_changes import charge_of
from szilank.characters.tactics import is_formed
from szilank.dice import Dice, choose
from szilank.fight import holds, reach, turns
from szilank.fight.state import TARGETING, Combatant, Fight, standing
from szilank.replay.routines import Group, Key, routine


def rivals(fight: Fight, who: Combatant) -> Group[Combatant]:
    """The hidden and the beaten are left alone while there is anybody else."""
    enemies = fight.known_enemies(who) or fight.enemies(who)
    return enemies.where("beaten", False) or enemies


@routine
def hp_left(fight: Fight, who: Combatant) -> float:
    """In percent."""
    boxes = body_of(fight.stats(who)).boxes
    return 100 * (boxes - who.health.track.wounds) / boxes


def friends_by_wounds(fight: Fight, who: Combatant) -> Group[Combatant]:
    """The worst hurt first, without the dead and those who have left."""
    present = fight.friends(who).where_not("health.state", "dead").where("exit", None)
    return present.ranked(lambda friend: (hp_left(fight, friend),))


def pick(
    fight: Fight,
    who: Combatant,
    among: Group[Combatant],
    wish: str,
    dice: Dice | None,
    spread: Key[Combatant],
) -> Combatant | None:
    """By `wish`, which is a way of choosing or a name. Chance decides among equals."""
    if not among:
        return None
    if wish in fight.combatants and (named := among.where("name", wish)):
        return named[0]
    current = among.where("name", who.target)
    if wish == "random":
        return current[0] if current and (who.turn.acts or who.turn.moved) else choose(dice, among)
    if wish == "weakest":
        best = among.least(lambda foe: (fight.defence(foe).total,))
    elif wish == "strongest":
        best = among.least(lambda foe: (-current_attack(fight.upright(foe), foe.health).total,))
    else:
        best = current or among.least(spread)
    return choose(dice, best.where("name", who.target) or best)


@routine
def _has_room(fight: Fight, who: Combatant, foe: Combatant) -> bool:
    crowd, acting = fight.crowd or fight.rules.positions.crowd, fight.phase == "act"
    if acting and foe.name in who.turn.struck:
        return not is_formed(fight.rules, who)
    if acting and fight.everybody.holding("turn.struck", foe.name).size >= crowd:
        return False
    own = foe.name == who.target and not who.at_range
    return own or fight.attackers(foe.name, but=who).size < crowd


@routine
def _is_shielded(fight: Fight, who: Combatant, foe: Combatant) -> bool:
    """Whether the front line before `foe` keeps `who` off."""
    line = rivals(fight, who).where("side", foe.side)
    return bool(line.select(lambda other: reach.holds_the_line(fight, other, who)))


@routine
def _is_way_clear(fight: Fight, who: Combatant, foe: Combatant) -> bool:
    return not fight.gap(who, foe) or not reach.in_the_way(fight, who, fight.place(foe))


def _is_open(fight: Fight, who: Combatant, foe: Combatant, clear: bool | None = None) -> bool:
    """Whether the front line lets `who` get at `foe`. The way may be known to be `clear`."""
    if foe.orders.line == "back" and _is_shielded(fight, who, foe):
        return fight.fights(foe, who) or fight.fights(who, foe)
    return _is_way_clear(fight, who, foe) if clear is None else clear


@routine
def open_to_melee(fight: Fight, who: Combatant) -> Group[Combatant]:
    if not (roomy := rivals(fight, who).select(lambda foe: _has_room(fight, who, foe))):
        return roomy
    # Most of a side stand at one place, and the way there is looked at once.
    first, clear = roomy[0], _is_way_clear(fight, who, roomy[0])

    def is_open(foe: Combatant) -> bool:
        beside = foe.advanced == first.advanced and foe.side == first.side
        return _is_open(fight, who, foe, clear if beside else None)

    return roomy.select(is_open) or roomy.select(lambda foe: not fight.gap(who, foe))


@routine
def _stays_on_target(fight: Fight, who: Combatant) -> bool:
    """The usual case, which needs no look at the other enemies."""
    if who.target is None or who.target not in fight.combatants:
        return False
    foe = fight[who.target]
    rival = foe.standing and not (foe.beaten or foe.hidden) and foe.side != who.side
    return rival and _has_room(fight, who, foe) and _is_open(fight, who, foe)


@routine
def melee_target(
    fight: Fight, who: Combatant, dice: Dice | None = None, wish: str | None = None
) -> Combatant | None:
    """None if they have to wait for room."""
    if (partner := holds.partner_of(fight, who)) and fight[partner].side != who.side:
        return fight[partner]
    charge = charge_of(fight.rules, who.stance)
    if charge and not who.turn.acts and not wish:
        wish = charge.other
    if (wish or who.orders.target) in ("spread", who.target) and _stays_on_target(fight, who):
        return fight[who.target or ""]
    among = open_to_melee(fight, who)
    if wish not in TARGETING and not among.where("name", wish):
        wish = who.orders.target
    stride = turns.movement_of(fight, who)

    def spread(foe: Combatant) -> tuple[float, ...]:
        """Nobody gives up a blow this round to even out the numbers."""
        gap = fight.gap(who, foe)
        return int(gap > stride), fight.attackers(foe.name, but=who).size, gap

    return pick(fight, who, among, wish or "", dice, spread)


@routine
def ranged_target(
    fight: Fight,
    who: Combatant,
    dice: Dice | None = None,
    wish: str | None = None,
    among: Group[Combatant] | None = None,
) -> Combatant | None:
    """One who is not in a melee is the easier mark, and no friend is in the way."""
    wanted, foes = wish or who.orders.target, rivals(fight, who) if among is None else among
    if who.turn.shot_at:
        foes = foes.select(lambda foe: foe.name not in who.turn.shot_at)
    clear = foes.select(lambda foe: foe.name == wanted or not fight.in_melee(foe))

    def spread(foe: Combatant) -> tuple[float, ...]:
        aiming = fight.everybody.where("target", foe.name).where_not("name", who.name)
        return standing(aiming).size, fight.gap(who, foe)

    return pick(fight, who, clear or foes, wanted, dice, spread)
