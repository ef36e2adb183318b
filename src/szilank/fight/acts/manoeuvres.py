"""A manoeuvre's phases: the interrupt (M), the execution (V) and the contest (E)."""

from collections.abc import Iterator

from szilank.characters.stance_changes import charge_of
from szilank.characters.stats import Stats, stats_of
from szilank.characters.tactics import Unmet, declared
from szilank.dice import Die
from szilank.editions.catalogue import ManoeuvreEntry
from szilank.editions.ruleset import Ruleset
from szilank.errors import IllegalCommand, Message
from szilank.fight import harm, holds, reach, triggers, turns
from szilank.fight.acts import attack
from szilank.fight.acts.attack import PlannedBlow, RolledBlow
from szilank.fight.acts.manoeuvre_terms import ManoeuvreTerms, has_tried, is_open_to, user_stats
from szilank.fight.commands import Attack, Manoeuvre
from szilank.fight.events import Checked, DefenceChanged, Manoeuvred, Stage
from szilank.fight.state import Combatant, Fight
from szilank.fight.step import Step, check, forbid, is_legal, perform, require, require_known
from szilank.replay.routines import Group, group, routine
from szilank.rules import checks
from szilank.rules.attack import wear_of
from szilank.rules.damage import NO_IMPACT


def points_left(fight: Fight, who: Combatant) -> int:
    return max(0, fight.stats(who).total("manoeuvre_points") - who.points_spent)


def costs_nothing(fight: Fight, command: Manoeuvre) -> bool:
    entry = fight.rules.manoeuvres[command.manoeuvre]
    return entry.free_after_wound and fight[command.actor].turn.drew_blood


@check.register
def check_manoeuvre(command: Manoeuvre, fight: Fight) -> None:
    rules = fight.rules.manoeuvring
    require_known(Message("manoeuvre"), command.manoeuvre, fight.rules.manoeuvres)
    entry, who = fight.rules.manoeuvres[command.manoeuvre], fight[command.actor]
    if command.variant:
        require_known(Message("variant"), command.variant, entry.variants)
    target = turns.require_enemy(fight, who, command.target)
    turns.require_standing(who)
    turns.require_running(fight)
    own = user_stats(fight, command)
    variant = entry.variants.get(own.context.variant or "")
    if unmet := own.unmet({**entry.requires, **(variant.requires if variant else {})}):
        message = Message("{name} needs: {needs}.", name=entry.name, needs=Unmet(unmet))
        raise IllegalCommand("requirement", message)
    _require_standing_right(fight, who, target, entry)
    if costs_nothing(fight, command):
        return
    if entry.meets_charge:
        forbid(own, "no_manoeuvre")
        _require_charge_to_meet(fight, who, target)
    else:
        turns.require_action(fight, who.name, "attacks")
        forbid(own, "no_manoeuvre")
        reach.require_reach(fight, who, target, None)
    if lack := lacks_style(own, entry):
        raise IllegalCommand("style", lack)
    if rules.per_round is not None:
        message = Message("No more manoeuvres this round.")
        require(who.turn.manoeuvres < rules.per_round, "per-round", message)
    for id_ in declared(fight.rules, who.stance):
        one, other = entry.name, fight.rules.tactics[id_].name
        message = Message("{one} does not go with {other}.", one=one, other=other)
        require(goes_with(fight.rules, entry, id_), "combination", message)
    theirs = 0 if own.has("no_points") else rules.most_points[1]
    for who_, points, cap in (
        (who, command.points, rules.most_points[0]),
        (target, command.target_points, theirs),
    ):
        most = min(cap, points_left(fight, who_))
        message = Message("{name} can spend {n} manoeuvre points.", name=who_.name, n=most)
        require(0 <= points <= most, "points", message)


def lacks_style(own: Stats, entry: ManoeuvreEntry) -> Message | None:
    """A stat block seldom lists its skills, and getting up or free must not hang on any."""
    sheet, needed = own.character, own.rules.manoeuvring.style
    trusted = "attack" in sheet.given and own.lead_weapon.style not in sheet.skills
    if trusted or entry.frees_from or own.style_level >= needed:
        return None
    return Message("A manoeuvre needs a fighting style of level {n}.", n=needed)


def goes_with(rules: Ruleset, entry: ManoeuvreEntry, tactic: str) -> bool:
    return entry.tactics is not None and tactic in (*rules.manoeuvring.tactics, *entry.tactics)


def _require_standing_right(
    fight: Fight, who: Combatant, target: Combatant, entry: ManoeuvreEntry
) -> None:
    message = Message("{name} cannot be used against a formation.", name=entry.name)
    require(is_open_to(fight, target, entry), "formation", message)
    away = f"status.{fight.rules.roles.fled}"
    if any(outcome.gets_past or outcome.impose == away for outcome in entry.outcomes):
        holds.require_free(fight, who)
        message = Message("{name} cannot get away.", name=who.name)
        require(turns.movement_of(fight, who), "held", message)
    if entry.grappling and holds.partner_of(fight, who) != target.name:
        holds.require_free(fight, who)


def _require_charge_to_meet(fight: Fight, who: Combatant, rider: Combatant) -> None:
    """It can be made on one's own turn or on the rider's, and the rider covers the distance."""
    if fight.current != rider.name:
        turns.require_turn(fight, who.name)
    turns.require_room(fight, who, "attacks")
    charge = charge_of(fight.rules, rider.stance)
    coming = charge and charge.other in (None, who.name) and not rider.turn.action
    message = Message("{name} is not charging at {other}.", name=rider.name, other=who.name)
    require(coming and group(fight.queue).where("name", rider.name), "no-charge", message)
    reach.require_reach(fight, rider, who, None)


def stops_against(fight: Fight, blow: Attack) -> Iterator[Manoeuvre]:
    """The ways in which the target of a charge can meet it."""
    if blow.answered is not False and charge_of(fight.rules, fight[blow.actor].stance):
        for id_, entry in fight.rules.manoeuvres.items():
            stop = Manoeuvre(blow.target, blow.actor, id_)
            if entry.meets_charge and not has_tried(fight, stop) and is_legal(fight, stop):
                yield stop


@routine
def is_stopped(step: Step, blow: Attack) -> bool:
    """The target of a charge meets it if they can, which may cost the charger the blow."""
    if (stop := next(stops_against(step.fight, blow), None)) is None:
        return False
    perform(stop, step)
    triggers.after_wounds(step)
    step.wounded = Group()
    return step.fight.stats(step[blow.actor]).has("skips_attack") or not is_legal(step.fight, blow)


def roll_contest(step: Step, terms: ManoeuvreTerms) -> int:
    """By how much the user won; below 0 they lost."""
    bonus, target = terms.contest(step.fight)
    die = Die(step.rules.manoeuvring.die, "contest", terms.command.actor)
    result = checks.check(bonus, target, step.dice, die, terms.own.total("contest_advantage"))
    step.tell(Checked(die.who, "contest", result, terms.command.target))
    assert result.roll
    return bonus.total + result.roll.kept - target


@perform.register
def perform_manoeuvre(command: Manoeuvre, step: Step) -> None:
    free = costs_nothing(step.fight, command)
    in_turn = not free and step.fight.current == command.actor
    if in_turn and turns.loses_place(step, command.actor, "attacks"):
        return
    attempt = _Attempt(step, command)
    step.reveal(command.actor, command.target)
    attempt.tell("tried")
    if not free:
        attempt.begin()
    passed = free or command.unopposed or attempt.phases()
    attempt.tell("succeeded" if passed else "failed")
    attempt.finish(passed, free)


@routine
def _note_try(step: Step, command: Manoeuvre) -> None:
    tried = step[command.actor].tried
    step.update(command.actor, tried=(*tried, (command.manoeuvre, command.target)))


class _Attempt:
    def __init__(self, step: Step, command: Manoeuvre) -> None:
        self.step, self.command, self.name = step, command, command.actor
        self.rules = step.rules.manoeuvring
        self.entry = step.rules.manoeuvres[command.manoeuvre]
        self.terms = ManoeuvreTerms(step.fight, command)
        self.own, self.foes = self.terms.own, self.terms.foes
        self.execution: RolledBlow | None = None

    def tell(self, stage: Stage) -> None:
        command, variant = self.command, self.own.context.variant
        self.step.tell(Manoeuvred(self.name, command.target, command.manoeuvre, variant, stage))

    def begin(self) -> None:
        step = self.step
        if self.entry.meets_charge:
            step.put(
                step.fight.placed(step[self.command.target], step.fight.place(step[self.name]))
            )
        reach.close_in(step, self.name, self.command.target)
        step.update_turn(self.name, manoeuvres=step[self.name].turn.manoeuvres + 1)
        if self.rules.points_spent == "always":
            self._spend_points()
        triggers.run_triggers(step, self.name, "manoeuvre", self.command.target, self.own.now)

    def _spend_points(self) -> None:
        command = self.command
        for name, points in ((self.name, command.points), (command.target, command.target_points)):
            self.step.update(name, points_spent=self.step[name].points_spent + points)

    def phases(self) -> bool:
        step, own, phases = self.step, self.own, self.entry.phases
        now = stats_of(step.rules, step[self.name], step[self.command.target], own.now)
        if now.has("no_manoeuvre"):  # a trigger has just taken the ability away
            return False
        stopped = self.terms.is_interrupted and self._strike_back(self.command.target)
        if not step[self.name].standing or (stopped and not self.entry.overrides_at):
            return False
        if self.terms.is_executed and not self._execute():
            return False
        if not self.terms.is_contested:
            return True
        won = self._contest() >= (self.entry.overrides_at or 0 if stopped else 0)
        if "parting" not in phases or own.has("interrupted"):
            return won
        for foe in () if won else self.foes:
            self._strike_back(foe)
        return step[self.name].standing

    def _strike_back(self, foe: str) -> bool:
        return attack.free_attack(self.step, foe, self.name, wears=self.rules.interrupt_wears)

    def _plan(self) -> PlannedBlow:
        return self.terms.execution(self.step.fight)

    def _execute(self) -> bool:
        if not self.terms.is_one_by_one:
            return self._hits(self._plan())
        fight = self.step.fight
        self.foes = [foe for foe in self.foes if self._hits(self.terms.execution(fight, foe))]
        return bool(self.foes)

    def _hits(self, plan: PlannedBlow) -> bool:
        self.execution = rolled = attack.roll_attack(self.step, plan)
        harm.wear_down(self.step, rolled.plan.defender, rolled.strike.wear)
        fell_short = rolled.strike.impact is not None and rolled.strike.impact.graze
        return rolled.strike.result in ("hit", "touch") and not fell_short

    def _contest(self) -> int:
        if self.rules.points_spent == "if-contested":
            self._spend_points()
        return roll_contest(self.step, self.terms)

    def finish(self, passed: bool, free: bool) -> None:
        step, command, plan = self.step, self.command, self._plan()
        standing = [foe for foe in self.foes if step[foe].standing]
        effects_before, harmed = step[self.name].stance.effects, False
        if passed:
            harmed = self._succeed()
        elif self.rules.failure_wears and step[self.name].standing:
            self._wear(plan)
        if not free:
            gained = [
                effect for effect in step[self.name].stance.effects if effect not in effects_before
            ]
            attack.close_exchange(
                step, plan, "wounded" if harmed else "hit" if passed else "missed"
            )
            for effect in gained:  # what the manoeuvre won is for the next attack
                step.set_stance(self.name, step[self.name].stance.with_effect(effect))
            if not has_tried(step.fight, command):
                _note_try(step, command)
        for foe in standing:
            if not step[foe].standing:
                harm.reward_victory(step, self.name, foe)

    def _succeed(self) -> bool:
        impact = self.execution and self.execution.strike.impact
        harmed = False
        for foe in self.foes:
            context = triggers.carry_out(
                self.step,
                self.entry.outcomes,
                self.name,
                foe,
                self.own.now,
                impact or NO_IMPACT,
            )
            if context.harm:
                harmed = True
                triggers.run_triggers(self.step, self.name, "wound", foe, context)
            if all(outcome.to == "self" for outcome in self.entry.outcomes):
                break
        return harmed

    def _wear(self, plan: PlannedBlow) -> None:
        """A failure wears like a miss, unless a missed execution already has."""
        step, rolled = self.step, self.execution
        if rolled and rolled.strike.result not in ("hit", "touch"):
            return
        die = (
            rolled.die
            if rolled
            else step.dice.roll(Die(step.rules.attack.die, "attack", self.name))
        )
        if wear := wear_of(step.rules.attack, plan.terms.swing, die):
            harm.wear_down(step, plan.defender, wear)
            step.tell(DefenceChanged(plan.defender, -wear, "wear"))
