"""What a manoeuvre's rolls hang on. Making it and working out its odds both read these."""

from szilank.characters.attack_terms import as_rolled
from szilank.characters.stats import Stats, stats_of
from szilank.characters.tactics import is_formed, needs_at
from szilank.editions.catalogue import ManoeuvreEntry
from szilank.fight.acts import attack
from szilank.fight.acts.attack import PlannedBlow
from szilank.fight.commands import Manoeuvre
from szilank.fight.state import Combatant, Fight
from szilank.frozen import replace
from szilank.replay.routines import routine
from szilank.rules.value import Value


def _foes(fight: Fight, command: Manoeuvre) -> list[Combatant]:
    who, target = fight[command.actor], fight[command.target]
    entry = fight.rules.manoeuvres[command.manoeuvre]
    if not entry.against_all:
        return [target]
    foes = fight.opponents(who, target)
    return [foe for foe in foes if is_open_to(fight, foe, entry)] or [target]


def is_open_to(fight: Fight, foe: Combatant, entry: ManoeuvreEntry) -> bool:
    """No manoeuvre works on a formation, but one can still get up or away in front of it."""
    return bool(entry.frees_from) or not is_formed(fight.rules, foe)


def user_stats(fight: Fight, command: Manoeuvre) -> Stats:
    """The user's figures against the longest weapon among those whom it is made on."""
    who, entry = fight[command.actor], fight.rules.manoeuvres[command.manoeuvre]
    foe, *others = _foes(fight, command)
    if others:
        foe = max(foe, *others, key=lambda foe: fight.stats(foe).full_reach)
    context = replace(fight.context(who, fight[command.target]), manoeuvre=command.manoeuvre)
    plain = stats_of(fight.rules, who, foe, context)
    # A weapon that can thrust does so where the manoeuvre calls for a point.
    can_thrust = "piercing" in plain.weapon.secondary
    for id_ in [command.variant] if command.variant else entry.variants:
        for kind in (None, "piercing") if can_thrust else (None,):
            own = stats_of(fight.rules, who, foe, replace(context, variant=id_, damage_type=kind))
            if own.holds(entry.variants[id_].requires):
                return own
    variant = command.variant or next(iter(entry.variants), None)
    return stats_of(fight.rules, who, foe, replace(context, variant=variant))


@routine
def has_tried(fight: Fight, command: Manoeuvre) -> bool:
    return (command.manoeuvre, command.target) in fight[command.actor].tried


class ManoeuvreTerms:
    def __init__(self, fight: Fight, command: Manoeuvre) -> None:
        self.command, self.entry = command, fight.rules.manoeuvres[command.manoeuvre]
        self.own = own = user_stats(fight, command)
        self.foes = [foe.name for foe in _foes(fight, command)]
        self.nth, phases = fight[command.actor].turn.acts, self.entry.phases
        open_to_it = "interrupt" in phases and not own.has("no_interrupt")
        self.is_interrupted = open_to_it or own.has("interrupted")
        self.is_executed = "execution" in phases and not own.has("no_execution")
        self.is_contested = "contest" in phases and not own.has("sure_contest")
        self.is_one_by_one = self.entry.against_all and "contest" not in phases

    def execution(self, fight: Fight, foe: str | None = None) -> PlannedBlow:
        """Against one `foe` if they are taken one by one, and else against the highest VÉ."""
        who, context = fight[self.command.actor], self.own.now
        foes = [foe or self.command.target] if self.is_one_by_one else self.foes
        plans = (attack.plan_melee(fight, who, f, context, "execution", self.nth) for f in foes)
        plan = max(plans, key=lambda plan: plan.terms.defence.total)
        value = plan.terms.attack.plus("execution", self.own.total("execution"))
        return replace(plan, terms=replace(plan.terms, attack=as_rolled(fight.rules, value)))

    def contest(self, fight: Fight) -> tuple[Value, int]:
        """What is added to the die, and the target number."""
        command, own, rules = self.command, self.own, fight.rules.manoeuvring
        retried = has_tried(fight, command)
        target = (
            max(fight.stats(fight[foe]).total("manoeuvre_base") for foe in self.foes)
            + own.total("difficulty")
            + rules.point_worth * command.target_points
            + rules.unmet * bool(own.unmet(needs_at(self.entry, 1)))
            + rules.retried * retried
            + command.modifier
        )
        return own.value("contest").plus("points", rules.point_worth * command.points), target
