"""The exact odds of an attack, a shot or a manoeuvre, with what may come in its way or follow."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial

from szilank.characters.attack_terms import body_of
from szilank.characters.shot_terms import shooter_stats
from szilank.characters.stats import stats_of
from szilank.dice import Dice, distribution
from szilank.editions.effects import Outcome, Trigger
from szilank.editions.ruleset import Ruleset
from szilank.fight.acts import attack, shooting
from szilank.fight.acts.attack import PlannedBlow, RolledBlow
from szilank.fight.acts.manoeuvre_terms import ManoeuvreTerms
from szilank.fight.acts.manoeuvres import costs_nothing, stops_against
from szilank.fight.commands import Attack, Manoeuvre, Shoot
from szilank.fight.events import Wounded
from szilank.fight.state import Fight
from szilank.fight.step import Step
from szilank.odds.blow import BlowOdds, damages, faces, plain_odds, strikes, without_sources
from szilank.rules.attack import Strike, judge
from szilank.rules.damage import harm_of

# No blow changes these, so a trigger that they rule out need not be played through.
_SETTLED = "felling_stroke", "level", "style", "style_level"


def blow_odds(fight: Fight, command: Attack | Shoot | Manoeuvre) -> BlowOdds:
    """The chance to hit and to fell with one attack or shot, or for a manoeuvre to succeed."""
    if isinstance(command, Manoeuvre):
        return _manoeuvre_odds(fight, command)
    if isinstance(command, Shoot):
        return _shot_odds(fight, command)
    stopped = next((_manoeuvre_odds(fight, s).hit for s in stops_against(fight, command)), 0)
    return _only_if(1 - Fraction(stopped), _odds_of(fight, attack.plan(fight, command)))


def _only_if(chance: Fraction, odds: BlowOdds) -> BlowOdds:
    """Otherwise it is a miss."""
    if chance == 1:
        return odds
    losses = {hp: chance * share for hp, share in odds.hp_loss.items() if hp}
    missed = {0: Fraction(1) - sum(losses.values())}
    return BlowOdds(chance * odds.hit, chance * odds.fell, missed | losses)


def _chance(fight: Fight, happens: Callable[[Step], object]) -> Fraction:
    return distribution(lambda dice: bool(happens(Step(fight, dice)))).get(True, Fraction(0))


def _shot_odds(fight: Fight, shot: Shoot) -> BlowOdds:
    context, dodge = shooting.context_of(fight, shot), fight.rules.ranged.dodge
    own = shooter_stats(fight.rules, fight[shot.actor], fight[shot.target], context)
    through = _chance(fight, lambda step: not shooting.dodges(step, shot.target, own, context))
    if dodge.before_shot and shooting.can_dodge(fight, fight[shot.target]):
        context = shooting.context_of(fight, shot, target=dodge.failed or "")
    through *= _chance(fight, lambda step: shooting.is_lucky(step, own, context))
    return _only_if(through, _odds_of(fight, shooting.plan(fight, shot, context)))


def _manoeuvre_odds(fight: Fight, command: Manoeuvre) -> BlowOdds:
    """Of its damage, only that of a blow with the weapon is counted."""
    terms, rules, sure = ManoeuvreTerms(fight, command), fight.rules, Fraction(1)
    if command.unopposed or costs_nothing(fight, command):
        return BlowOdds(sure, Fraction(0), {0: sure})
    who, foe, entry, stopped = fight[command.actor], fight[command.target], terms.entry, Fraction(0)
    if terms.is_interrupted and attack.can_strike(fight, foe, who):
        context = replace(fight.context(foe, who), free=True)
        stopped = _odds_of(fight, attack.plan_melee(fight, foe, who.name, context, "free")).hit

    def wins_by(margin: int) -> Fraction:
        if not terms.is_contested or ("parting" in entry.phases and not terms.is_interrupted):
            return sure
        bonus, target = terms.contest(fight)
        rolled = faces(rules.manoeuvring.die, terms.own.total("contest_advantage")).items()
        return sum((c for face, c in rolled if bonus.total + face - target >= margin), Fraction(0))

    rest = (1 - stopped) * wins_by(0)
    rest += stopped * wins_by(entry.overrides_at) if entry.overrides_at else 0
    if not terms.is_executed:
        return BlowOdds(rest, Fraction(0), {0: sure})
    plan = terms.execution(fight)
    judged = strikes(rules, plan.terms.swing, plan.terms.lead).items()
    short = sum((c for strike, c in judged if strike.impact and strike.impact.graze), Fraction(0))
    blow = _odds_of(fight, plan)
    if not any(outcome.blow == "weapon" for outcome in entry.outcomes):
        return BlowOdds(rest * (blow.hit - short), Fraction(0), {0: sure})
    return replace(_only_if(rest, blow), hit=rest * (blow.hit - short))


def _odds_of(fight: Fight, plan: PlannedBlow) -> BlowOdds:
    terms, victim = plan.terms, fight[plan.target]
    body, hands = body_of(fight.stats(victim)), without_sources(terms.hands)
    odds = plain_odds(fight.rules, terms.swing, terms.lead, hands, body, victim.health.track)
    own = stats_of(fight.rules, fight[plan.actor], None, plan.context)
    triggers = [
        trigger
        for at in attack.MOMENTS
        for source, trigger in own.triggers.get(at, ())
        if own.holds({f: test for f, test in trigger.when.items() if f in _SETTLED}, None, source)
    ]
    if not any(_may_harm(fight.rules, o) for t in triggers for o in (*t.then, *t.failing)):
        return odds
    return _with_triggers(fight, plan, triggers, odds.hit)


def _may_harm(rules: Ruleset, outcome: Outcome) -> bool:
    """At once, and not only in later rounds, as bleeding does."""
    entry = rules.entry(outcome.impose) if outcome.impose else None
    fells = entry and any("out" in e.targets for e in entry.effects)
    strikes_ = entry and any(trigger.at == "imposed" for trigger in entry.triggers)
    hurts = outcome.blow or outcome.hp or outcome.fatigue_columns or outcome.hazard is not None
    return outcome.to == "foe" and bool(hurts or outcome.state or fells or strikes_)


def _rolled(
    rules: Ruleset, plan: PlannedBlow, *, by_face: bool
) -> Iterator[tuple[RolledBlow, Fraction]]:
    """Unless they go `by_face`, one face stands for all that strike alike."""
    terms, chances = plan.terms, defaultdict[tuple[Strike, int], Fraction](Fraction)
    stands_for: dict[Strike, int] = {}
    for face, chance in faces(rules.attack.die, terms.swing.advantage).items():
        strike = judge(rules, terms.swing, face, terms.lead)
        chances[strike, face if by_face else stands_for.setdefault(strike, face)] += chance
    for (strike, face), chance in chances.items():
        if strike.impact is None:
            yield RolledBlow(plan, face, strike), chance
            continue
        for blow, share in distribution(terms.hands.pick).items():
            rolls = damages(rules.damage, blow, strike.impact)
            whole = sum(ways for _, ways in rolls)
            for damage, ways in rolls:
                yield RolledBlow(plan, face, strike, blow, damage), chance * share * ways / whole


def _with_triggers(
    fight: Fight, plan: PlannedBlow, triggers: list[Trigger], hit: Fraction
) -> BlowOdds:
    """Lands one blow of each kind that the triggers can tell apart, on every roll that follows."""
    asked = {fact for trigger in triggers for fact in trigger.reads}
    kinds: dict[object, tuple[RolledBlow, Fraction]] = {}
    for rolled, chance in _rolled(fight.rules, plan, by_face="die" in asked):
        damage = rolled.damage
        harm = (
            damage and rolled.blow and (harm_of(rolled.blow, damage), "sp" in asked and damage.sp)
        )
        key = rolled.strike.result, "die" in asked and rolled.die, harm
        kinds[key] = rolled, chance + kinds.get(key, (rolled, 0))[1]

    def landed(rolled: RolledBlow, dice: Dice) -> tuple[bool, int]:
        fell = attack.land(step := Step(fight, dice), rolled)
        marks = (e for e in step.events if isinstance(e, Wounded) and e.target == plan.target)
        return fell, sum(mark.points for mark in marks)

    fell, hp_loss = Fraction(0), defaultdict[int, Fraction](Fraction)
    for rolled, chance in kinds.values():
        for (falls, points), share in distribution(partial(landed, rolled)).items():
            fell += chance * share * falls
            hp_loss[points] += chance * share
    return BlowOdds(hit, fell, dict(sorted(hp_loss.items())))
