"""The default policy: everybody follows their standing orders."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from szilank.characters import tactics
from szilank.characters.context import StatContext
from szilank.characters.shot_terms import missile_of
from szilank.characters.stats import stats_of
from szilank.editions.ruleset import Ruleset
from szilank.fight import commands as do
from szilank.fight import turns
from szilank.fight.commands import Command
from szilank.fight.engine import why_not
from szilank.fight.state import Combatant, Fight
from szilank.orders.targeting import choose_target


def standing_tactics(rules: Ruleset, who: Combatant) -> dict[str, int]:
    """Their orders, without the charge that only opens a fight."""
    return {id_: n for id_, n in who.orders.tactics.items() if not rules.tactics[id_].run_up}


def wanted_tactics(fight: Fight, who: Combatant) -> dict[str, int]:
    wanted = who.orders.tactics if _may_charge(fight, who) else standing_tactics(fight.rules, who)
    if not wanted and not who.stance.effects:
        return {}
    return tactics.legal_subset(fight.rules, who, wanted, fight.tactic_context(who))


def _may_charge(fight: Fight, who: Combatant) -> bool:
    """A charge opens the fight once: at the start, or when the target comes within a run."""
    if who.used or not any(fight.rules.tactics[id_].run_up for id_ in who.orders.tactics):
        return False
    gap = fight.gap(who, choose_target(fight, who))
    run = fight.stats(who).total("movement") * (1 + fight.rules.declaring.long_charge)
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
        if changed or target or reroll != who.stance.history.rerolled:
            yield do.Declare(name, chosen, target, reroll=reroll)


def _has_harmful_missile(rules: Ruleset, who: Combatant) -> bool:
    """A spell's range or a lasso can be shot too, but would never end a fight."""
    missile = missile_of(rules, who)
    return bool(missile) and not stats_of(rules, who, None, StatContext(missile=missile)).has(
        "harmless"
    )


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
        left, stride = turns.movement_left(fight, who), fight.stats(who).total("movement")
        if _has_harmful_missile(fight.rules, who):
            choices += [do.Shoot(name, target.name), do.Reload(name)]
        if who.turn.action is None:
            choices += [do.Move(name, min(gap, left)), do.MoveAgain(name, min(gap, left + stride))]
    return next((choice for choice in choices if not why_not(fight, choice)), do.Pass(name))


class StandingOrders:
    """The policy that follows the `tactics`, `target` and `reroll_at` of an encounter file."""

    def declarations(self, fight: Fight) -> Iterator[do.Declare]:
        """The tactics that change before the next roll."""
        return declarations(fight)

    def next_act(self, fight: Fight) -> Command:
        """What the one whose turn it is does."""
        return next_act(fight)
