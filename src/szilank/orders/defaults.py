"""What someone does on their turn when no order applies."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator

from szilank.characters.context import FIGHT
from szilank.characters.shot_terms import missile_of
from szilank.characters.stats import stats_of
from szilank.dice import Dice
from szilank.editions.ruleset import Ruleset
from szilank.fight import commands as do
from szilank.fight import holds, reach, turns
from szilank.fight.acts import actions, attack, movement, shooting, weapons
from szilank.fight.commands import Command
from szilank.fight.state import Combatant, Fight, standing
from szilank.fight.step import is_legal
from szilank.frozen import replace
from szilank.orders import casting
from szilank.orders.targeting import friends_by_wounds, melee_target, open_to_melee, ranged_target
from szilank.replay.routines import Group, precomputed, routine
from szilank.rules.attack import Swing, judge

GOOD_SHOT = 0.5  # the chance to hit at which one of the front line shoots before closing in
MOST_LEAD = 1 << 16


def first_legal(fight: Fight, choices: Iterable[Command]) -> Command | None:
    return next((choice for choice in choices if is_legal(fight, choice)), None)


@routine
def is_knocked_down(fight: Fight, who: Combatant) -> bool:
    prone = (
        who.stance.effect(f"situation.{fight.rules.roles.prone}") if who.stance.effects else None
    )
    return prone is not None and not prone.given


def has_missile(fight: Fight, who: Combatant) -> bool:
    """A spell's range or a lasso can be shot too, but would never end a fight."""
    missile = missile_of(fight.rules, who)
    if missile is None or weapons.ammunition_left(fight, who, missile) == 0:
        return False
    return not stats_of(fight.rules, who, None, replace(FIGHT, missile=missile)).has("harmless")


@routine
def holds_a_missile(fight: Fight, who: Combatant) -> bool:
    return fight.stats(who).row(who.stance.kit.weapon).ranged


@routine
def is_archer(fight: Fight, who: Combatant) -> bool:
    """Whether they would rather shoot just now than fight hand to hand."""
    suited = who.orders.line == "back" or holds_a_missile(fight, who)
    return suited and has_missile(fight, who) and not fight.opponents(who)


def usual_target(
    fight: Fight, who: Combatant, dice: Dice | None, wish: str | None = None
) -> Combatant | None:
    return (ranged_target if is_archer(fight, who) else melee_target)(fight, who, dice, wish)


def choices(
    fight: Fight, who: Combatant, dice: Dice | None, wish: str | None = None
) -> Iterator[Command]:
    """From the most wanted on. The first legal one is taken."""
    if is_knocked_down(fight, who):
        yield from _getting_free(fight, who, f"situation.{fight.rules.roles.prone}")
    if partner := holds.partner_of(fight, who):
        yield from _in_a_hold(fight, who, fight[partner], dice)
    if who.character.spells:
        yield from casting.healing(fight, who)
    if _may_give_first_aid(fight, who):
        yield from first_aid(fight, who)
    if who.character.spells:
        yield from casting.attacking(fight, who, dice, _worth_of_blows(fight, who))
    if archer := is_archer(fight, who):
        yield from shots(fight, who, ranged_target(fight, who, dice, wish))
    elif who.lost or holds_a_missile(fight, who):
        yield from _rearming(fight, who)
    if front := _line_before(fight, who):
        yield from _following(fight, who, front)
    elif foe := melee_target(fight, who, dice, wish):
        if not archer and _is_better_shot(fight, who, foe):
            yield do.Shoot(who.name, foe.name)
        yield from melee(fight, who, foe, dice)
        if other := _open_instead(fight, who, foe):
            yield from melee(fight, who, other, dice)
        if not who.turn.action and fight.stats(who).has("no_attack") and not who.stance.tactics:
            yield do.Ride(who.name, mounted=False)  # their weapon is too short for the saddle
    elif (goal := movement.goal_of(fight, who)) and not _is_near_enemy(fight, who):
        yield do.Move(who.name, min(fight.gap(who, goal), turns.movement_left(fight, who)))
    if who.stance.effects:
        yield from _shedding(fight, who)


@routine
def _worth_of_blows(fight: Fight, who: Combatant) -> float:
    """Of the attacks or shots that they could make now."""
    if is_archer(fight, who):
        foe = ranged_target(fight, who)
        if foe and is_legal(fight, shot := do.Shoot(who.name, foe.name)):
            each = casting.worth_of(fight.rules, shooting.plan(fight, shot).terms)
            return each * turns.acts_of(fight, who, "shots")
        return 0
    foe = None if _line_before(fight, who) else melee_target(fight, who)
    if foe is None or fight.gap(who, foe) > turns.movement_left(fight, who):
        return 0
    terms = attack.plan(fight, do.Attack(who.name, foe.name)).terms
    return casting.worth_of(fight.rules, terms) * turns.acts_of(fight, who, "attacks")


@routine
def _may_give_first_aid(fight: Fight, who: Combatant) -> bool:
    dying = fight.everybody.where("health.state", "dying").where("side", who.side)
    if not dying.where("health.stable", False) or _is_near_enemy(fight, who):
        return False
    return actions.can_give_first_aid(fight, who)


def first_aid(fight: Fight, who: Combatant) -> Iterator[Command]:
    dying = friends_by_wounds(fight, who).where("health.state", "dying")
    for friend in dying.where("health.stable", False):
        if not (gap := fight.gap(who, friend)):
            yield do.Stabilise(who.name, friend.name)
        elif not who.turn.action and not reach.in_the_way(fight, who, fight.place(friend)):
            metres = min(gap, turns.movement_left(fight, who))
            yield do.Move(who.name, metres, towards=friend.name)


def _in_a_hold(
    fight: Fight, who: Combatant, foe: Combatant, dice: Dice | None
) -> Iterator[Command]:
    """They fight the holder if they can, and else try to get free."""
    if foe.side != who.side:
        yield do.Attack(who.name, foe.name, answered=_answers(fight, who, foe, dice))
    for bond in holds.bonds_of(fight.rules, who):
        for id_ in holds.ways_out(fight.rules, bond.key):
            yield do.Manoeuvre(who.name, foe.name, id_)


@routine
def _open_instead(fight: Fight, who: Combatant, foe: Combatant) -> Combatant | None:
    """Another in reach, where a rule keeps them from striking `foe`."""
    if fight.gap(who, foe):
        return None
    others = open_to_melee(fight, who).select(
        lambda c: is_legal(fight, do.Attack(who.name, c.name))
    )
    return others[0] if others else None


def _shedding(fight: Fight, who: Combatant) -> Iterator[Command]:
    """With nothing else to do, they get rid of what pins them to the spot."""
    if not turns.movement_of(fight, who):
        yield from (do.Shed(who.name, e.key) for e in who.stance.effects if not e.given)


def _is_near_enemy(fight: Fight, who: Combatant) -> bool:
    return bool(fight.enemies(who).select(lambda foe: not fight.gap(who, foe)))


def shots(fight: Fight, who: Combatant, foe: Combatant | None) -> Iterator[Command]:
    if foe:
        yield from (do.Shoot(who.name, foe.name), do.Reload(who.name))


def melee(fight: Fight, who: Combatant, foe: Combatant, dice: Dice | None) -> Iterator[Command]:
    yield do.Attack(who.name, foe.name, answered=_answers(fight, who, foe, dice))
    gap, left = fight.gap(who, foe), turns.movement_left(fight, who)
    if gap and (who.turn.action is None or gap <= left):
        yield do.Move(who.name, min(gap, left), towards=foe.name)
        further = left + turns.movement_of(fight, who)
        yield do.MoveAgain(who.name, min(gap, further), towards=foe.name)


@routine
def _answers(fight: Fight, who: Combatant, foe: Combatant, dice: Dice | None) -> bool:
    """Whether a foe who acts at the same time would strike at `who` anyway."""
    if not turns.tied_slot(fight, foe.name) or foe.orders.entries or is_knocked_down(fight, foe):
        return False
    aiming = replace(who, target=foe.name, at_range=False)
    engaged = fight.with_combatants(aiming)
    theirs = melee_target(engaged, foe, dice)
    return theirs is not None and theirs.name == who.name


def _getting_free(fight: Fight, who: Combatant, key: str) -> Iterator[Command]:
    yield do.Shed(who.name, key)
    for id_ in holds.ways_out(fight.rules, key):
        yield from (do.Manoeuvre(who.name, foe.name, id_) for foe in fight.opponents(who))


def _rearming(fight: Fight, who: Combatant) -> Iterator[Command]:
    own = fight.stats(who)
    if own.lead != fight.rules.roles.bare_hand:
        return
    for id_ in weapons.carried(fight, who):
        row = own.row(id_)
        if not row.ranged and "shield" not in row.traits and id_ != own.lead:
            yield do.Draw(who.name, id_)
    yield from (do.PickUp(who.name, id_) for id_ in weapons.dropped(who) if not own.row(id_).ranged)


def _line_before(fight: Fight, who: Combatant) -> Group[Combatant]:
    """The friends behind whom they keep out of the melee."""
    if who.orders.line != "back" or fight.in_melee(who):
        return Group()
    return standing(fight.friends(who)).select(lambda friend: friend.orders.line == "front")


def _following(fight: Fight, who: Combatant, front: Group[Combatant]) -> Iterator[Command]:
    """The back line keeps as far behind the front as it started."""
    if (foe := movement.goal_of(fight, who)) and not _is_near_enemy(fight, who):
        foremost = front.least(lambda friend: (fight.gap(friend, foe),))[0]
        wanted = fight.gap(foremost, foe) + fight.rules.positions.back_line
        yield do.Move(who.name, min(fight.gap(who, foe) - wanted, turns.movement_left(fight, who)))


@routine
def _is_better_shot(fight: Fight, who: Combatant, foe: Combatant) -> bool:
    """They cannot strike a blow this round, and the shot is a good one."""
    if not (gap := fight.gap(who, foe)) or not has_missile(fight, who):
        return False
    far = gap > turns.movement_left(fight, who) + reach.run_up(fight, who, foe)
    if not far or not is_legal(fight, shot := do.Shoot(who.name, foe.name)):
        return False
    terms = shooting.plan(fight, shot).terms
    return terms.lead >= _good_lead(fight.rules, terms.swing)


@precomputed
def _good_lead(rules: Ruleset, swing: Swing) -> int:
    """The least lead of CÉ over VÉ at which a shot is a good one."""
    faces, leads = range(1, rules.attack.die + 1), range(-MOST_LEAD, MOST_LEAD)

    def is_good(lead: int) -> bool:
        hits = sum(judge(rules, swing, face, lead).impact is not None for face in faces)
        return hits >= GOOD_SHOT * len(faces)

    return bisect_left(leads, True, key=is_good) - MOST_LEAD
