"""Which tactics someone may declare: ranks, requirements, combinations and compulsion."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from szilank.characters.character import ActiveEffect, Fighter, RoundHistory, Stance
from szilank.characters.context import StatContext, Surroundings
from szilank.characters.shot_terms import missile_of
from szilank.characters.stats import stats_of
from szilank.editions.catalogue import Circumstance, Entry
from szilank.editions.effects import Condition, Span, Test, by_rank
from szilank.editions.ruleset import Ruleset
from szilank.errors import IllegalCommand, Message
from szilank.frozen import replace
from szilank.replay.routines import group, routine

Tactics = Mapping[str, int]


@dataclass(frozen=True, slots=True)
class Unmet:
    """Requirements that do not hold. `text` puts them into words."""

    condition: Condition

    def __str__(self) -> str:
        """For a reader who has no rules at hand, such as a program's traceback."""
        return ", ".join(_in_plain_words(fact, test) for fact, test in self.condition.items())


def _in_plain_words(fact: str, test: Test) -> str:  # replay: not recorded
    whose = "the foe's " * fact.startswith("foe.")
    name = whose + re.sub("[_-]", " ", fact.rpartition(".")[2]).replace("|", " or ")
    match test:
        case bool():
            return name if test else f"not {name}"
        case str() | tuple():
            return f"{name}: {test if isinstance(test, str) else ' or '.join(map(str, test))}"
        case Span(low, high):
            bounds = ((word, n) for word, n in (("least", low), ("most", high)) if n is not None)
            return f"{name} {' and '.join(f'at {word} {n:g}' for word, n in bounds)}"
    return f"{name} at least {test:g}"


@dataclass(frozen=True, slots=True)
class TacticContext:
    """What a declaration is judged against."""

    foes: Sequence[Fighter] = ()
    surroundings: Surroundings = Surroundings()
    used: tuple[str, ...] = ()  # tactics that are allowed once in a fight


def needs_at(entry: Entry, rank: int) -> Condition:
    return {f: t for n, need in sorted(entry.needs.items()) if n <= rank for f, t in need.items()}


def is_formed(rules: Ruleset, fighter: Fighter) -> bool:
    """Whether they are a formation that still has enough members to fight as one."""
    return rules.formations is not None and fighter.stance.members >= rules.formations.least


def declared(rules: Ruleset, stance: Stance) -> dict[str, int]:
    """The tactics in force, without one that was begun with an Action, such as aiming."""
    return {id_: rank for id_, rank in stance.tactics.items() if not rules.tactics[id_].action}


def with_tactics(
    rules: Ruleset, stance: Stance, tactics: Tactics, target: str | None = None
) -> Stance:
    kept = stance.without(*(f"tactic.{id_}" for id_ in declared(rules, stance))).effects
    new = (
        ActiveEffect(f"tactic.{id_}", rank, target if rules.tactics[id_].run_up else None)
        for id_, rank in tactics.items()
    )
    return replace(stance, effects=(*kept, *new))


def _under(rules: Ruleset, fighter: Fighter, tactics: Tactics) -> Fighter:
    history = RoundHistory(round=fighter.stance.history.round)
    stance = replace(with_tactics(rules, fighter.stance, tactics), history=history)
    return replace(fighter, stance=stance)


def objection_to(
    rules: Ruleset, fighter: Fighter, id_: str, rank: int, setting: TacticContext
) -> IllegalCommand | None:
    """What is wrong with one tactic on its own."""
    tactic, foes = rules.tactics[id_], group(setting.foes)
    if not 1 <= rank <= tactic.ranks:
        message = Message("{name} has ranks 1 to {most}.", name=tactic.name, most=tactic.ranks)
        return IllegalCommand("rank", message)
    if tactic.once and id_ in setting.used:
        return IllegalCommand("once", Message("{name} works once in a fight.", name=tactic.name))
    if formed := rules.formations:
        barred = id_ in formed.barred and foes
        if barred and not foes.select(lambda foe: not is_formed(rules, foe)):
            message = Message("{name} cannot be used against a formation.", name=tactic.name)
            return IllegalCommand("formation", message)
        if is_formed(rules, fighter) and formed.tactics.get(id_) != rank:
            message = Message("A formation has only a few tactics, each at one rank.")
            return IllegalCommand("formation", message)
    missile = missile_of(rules, fighter) if tactic.ranged else None
    if tactic.ranged and missile is None:
        return IllegalCommand("no-missile", Message("This needs a ranged weapon."))
    plain, context = (
        _under(rules, fighter, {}),
        StatContext(surroundings=setting.surroundings, missile=missile),
    )
    reach = stats_of(rules, plain).total("movement") * (1 + rules.declaring.long_charge)
    if reach < tactic.run_up:
        return IllegalCommand("run-up", Message("The run-up must be {n} m.", n=tactic.run_up))
    needs = needs_at(tactic, 1 if is_formed(rules, fighter) else rank)
    if not foes:
        needs = {fact: test for fact, test in needs.items() if not fact.startswith("foe.")}
    if not needs or not (unmet := _unmet(rules, plain, foes[0] if foes else None, context, needs)):
        return None
    if foes.select(lambda foe: not _unmet(rules, plain, foe, context, needs)):
        return None
    message = Message("{name} needs: {needs}.", name=tactic.name, needs=Unmet(unmet))
    return IllegalCommand("requirement", message)


@routine
def _unmet(
    rules: Ruleset, fighter: Fighter, foe: Fighter | None, context: StatContext, needs: Condition
) -> Condition:
    return stats_of(rules, fighter, foe, context).unmet(needs)


def _compulsion(rules: Ruleset, fighter: Fighter) -> tuple[Circumstance, Tactics] | None:
    for effect in fighter.stance.effects:
        entry = rules.entry(effect.key)
        if isinstance(entry, Circumstance) and entry.forces:
            return entry, by_rank(entry.forces, effect.rank)
    return None


@routine
def forced(rules: Ruleset, fighter: Fighter, setting: TacticContext) -> dict[str, int]:
    """What fear or hatred makes someone do, at the highest rank that is open to them."""
    compulsion = _compulsion(rules, fighter)
    found = {}
    for id_, top in compulsion[1].items() if compulsion else ():
        ranks = (r for r in range(top, 0, -1) if not objection_to(rules, fighter, id_, r, setting))
        if rank := next(ranks, 0):
            found[id_] = rank
    return found


def objection(
    rules: Ruleset, fighter: Fighter, tactics: Tactics, setting: TacticContext
) -> IllegalCommand | None:
    for id_, rank in tactics.items():
        if rules.tactics[id_].action:
            message = Message("{name} is begun with an Action.", name=rules.tactics[id_].name)
            return IllegalCommand("takes-action", message)
        if fault := objection_to(rules, fighter, id_, rank, setting):
            return fault
    for one, other in combinations(tactics, 2):
        first, second = rules.tactics[one], rules.tactics[other]
        if other not in first.combines and one not in second.combines:
            message = Message("{one} does not go with {other}.", one=first.name, other=second.name)
            return IllegalCommand("combination", message)
    if (compulsion := _compulsion(rules, fighter)) and (must := forced(rules, fighter, setting)):
        cause = compulsion[0]
        charging = any(rules.tactics[id_].run_up for id_ in tactics)
        strays = any(id_ not in must and id_ not in cause.permits for id_ in tactics)
        if strays or not (charging or must.items() <= tactics.items()):
            names = [rules.tactics[id_].name for id_ in must]
            message = Message("{cause} forces {tactics}.", cause=cause.name, tactics=names)
            return IllegalCommand("forced", message)
        return None
    limit = rules.declaring.shift_limit
    shift = stats_of(rules, _under(rules, fighter, tactics)).total("tactic_defence")
    if limit is not None and abs(shift) > limit:
        return IllegalCommand("shift", Message("Tactics may shift VÉ by {n} at most.", n=limit))
    return None


@routine
def legal_subset(
    rules: Ruleset, fighter: Fighter, wanted: Tactics, setting: TacticContext
) -> dict[str, int]:
    """As much of `wanted` as is legal. A charge comes first, since it allows nothing else."""
    for id_, rank in wanted.items():
        if rules.tactics[id_].run_up and not objection(rules, fighter, {id_: rank}, setting):
            return {id_: rank}
    tactics = forced(rules, fighter, setting)
    for id_, rank in wanted.items():
        if id_ not in tactics and not objection(rules, fighter, tactics | {id_: rank}, setting):
            tactics = tactics | {id_: rank}
    return tactics
