"""The fight that plays itself, by each combatant's standing orders."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace

from szilank.characters import tactics
from szilank.characters.figures import Figures, figures
from szilank.characters.moment import Moment
from szilank.characters.shots import missile_of
from szilank.characters.tempo import charge_of
from szilank.characters.terms import current_defence
from szilank.dice import Dice
from szilank.editions.ruleset import Ruleset
from szilank.fight import commands as do
from szilank.fight import turns
from szilank.fight.commands import Command
from szilank.fight.engine import apply, why_not
from szilank.fight.events import Event, FightEnded
from szilank.fight.state import Combatant, Fight
from szilank.rules.value import Value

ROUND_LIMIT = 1000


def upright(fight: Fight, who: Combatant) -> Figures:
    """Their figures in this fight, as if on their feet and facing nobody."""
    return figures(fight.rules, who, None, Moment(scene=replace(fight.scene(who), down=False)))


def defence_of(fight: Fight, who: Combatant) -> Value:
    """The current VÉ, with everything in it that does not hang on the attacker."""
    return current_defence(upright(fight, who), who.health)


def choose_target(fight: Fight, who: Combatant) -> Combatant:
    enemies = fight.enemies(who)
    enemies = [enemy for enemy in enemies if not enemy.beaten] or enemies
    by_name = {enemy.name: enemy for enemy in enemies}
    charge = charge_of(fight.rules, who.stance)
    if charge and not who.turn.acts and charge.other in by_name:
        return by_name[charge.other]
    if who.orders.target == "weakest":
        return min(enemies, key=lambda enemy: defence_of(fight, enemy).total)
    for name in (who.orders.target, who.target):
        if name in by_name:
            return by_name[name]
    attackers = Counter(other.target for other in fight if other.standing)
    return min(enemies, key=lambda enemy: attackers[enemy.name])


def standing_tactics(rules: Ruleset, who: Combatant) -> dict[str, int]:
    """Their orders, without the charge that only opens a fight."""
    return {id_: n for id_, n in who.orders.tactics.items() if not rules.tactics[id_].run_up}


def wanted_tactics(fight: Fight, who: Combatant) -> dict[str, int]:
    wanted = who.orders.tactics if _may_charge(fight, who) else standing_tactics(fight.rules, who)
    if not wanted and not who.stance.marks:
        return {}
    return tactics.lawful(fight.rules, who, wanted, fight.setting(who))


def _may_charge(fight: Fight, who: Combatant) -> bool:
    """A charge opens the fight once: at the start, or when the target comes within a run."""
    if who.used or not any(fight.rules.tactics[id_].run_up for id_ in who.orders.tactics):
        return False
    gap = fight.gap(who, choose_target(fight, who))
    run = fight.figures(who).total("movement") * (1 + fight.rules.declaring.long_charge)
    return 0 < gap <= run or (gap == 0 and fight.round == 0)


def declarations(fight: Fight, names: Collection[str] | None = None) -> Iterator[do.Declare]:
    """What changes before the next roll, for `names` or for everybody."""
    for name in fight.combatants:
        who = fight[name]
        if not who.standing or (names is not None and name not in names):
            continue
        chosen = wanted_tactics(fight, who)
        target = None
        if any(fight.rules.tactics[id_].run_up for id_ in chosen):
            target = choose_target(fight, who).name
            fight = replace(
                fight, combatants={**fight.combatants, name: replace(who, target=target)}
            )
        die = who.turn.die
        reroll = (
            fight.rules.initiative.roll == "once"
            and die is not None
            and die <= who.orders.reroll_at
        )
        changed = chosen != tactics.declared(fight.rules, who.stance) or who.turn.casting
        if changed or target or reroll != who.stance.tempo.rerolled:
            yield do.Declare(name, chosen, target, reroll=reroll)


def _has_harmful_missile(rules: Ruleset, who: Combatant) -> bool:
    """A spell's range or a lasso can be shot too, but would never end a fight."""
    missile = missile_of(rules, who)
    return bool(missile) and not figures(rules, who, None, Moment(missile=missile)).has("harmless")


def next_act(fight: Fight) -> Command:
    """What the one whose turn it is does."""
    who = fight[fight.current or ""]
    name, target = who.name, choose_target(fight, who)
    answered = False
    if turns.tied_slot(fight, target.name):
        engaged = replace(
            fight, combatants={**fight.combatants, name: replace(who, target=target.name)}
        )
        answered = choose_target(engaged, target).name == name
    choices: list[Command] = [do.Attack(name, target.name, answered=answered)]
    if gap := fight.gap(who, target):
        left, stride = turns.movement_left(fight, who), fight.figures(who).total("movement")
        if _has_harmful_missile(fight.rules, who):
            choices += [do.Shoot(name, target.name), do.Reload(name)]
        if who.turn.action is None:
            choices += [do.Move(name, min(gap, left)), do.MoveAgain(name, min(gap, left + stride))]
    return next((choice for choice in choices if not why_not(fight, choice)), do.Pass(name))


def steps(fight: Fight, dice: Dice) -> Iterator[tuple[Fight, tuple[Event, ...]]]:
    """Each step from here to the end."""
    last_round = fight.round + ROUND_LIMIT
    while fight.phase != "over":
        if fight.phase == "act":
            commands = [next_act(fight)]
        elif fight.round < last_round:
            commands = [*declarations(fight), do.RollInitiative()]
        else:
            yield replace(fight, phase="over"), (FightEnded(None, fight.round, round_limit=True),)
            return
        for command in commands:
            fight, events = apply(fight, command, dice)
            yield fight, events


def play(fight: Fight, dice: Dice) -> tuple[Fight, tuple[Event, ...]]:
    """Play to the end. Returns the last state and all that happened."""
    happened: list[Event] = []
    last = fight
    for step in steps(fight, dice):
        last = step[0]
        happened += step[1]
    return last, tuple(happened)
