"""What one combatant had best do now. Each legal command is tried, and the fight played on."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from szilank.characters.tactics import declared
from szilank.fight import commands as do
from szilank.fight import engine, turns
from szilank.fight.commands import Command
from szilank.fight.state import Combatant, Fight
from szilank.frozen import replace
from szilank.odds.results import Suggestion
from szilank.odds.runs.bout import Bout, Script
from szilank.odds.runs.run import by_name
from szilank.odds.search.best import as_known_to, usual_fights
from szilank.odds.search.race import Race

MOST_TARGETS = 4
# They use up no turn, or only give it away.
_IDLE = (do.FreeAct, do.UseSkill, do.Delay, do.Declare, do.Surrender, do.Equip, do.Volley)


@dataclass(frozen=True, slots=True)
class _Choice:
    command: Command | None = None
    tactics: Mapping[str, int] | None = None
    target: str | None = None


def as_declared(fight: Fight, *names: str) -> Fight:
    """With the tactics that these have now as their standing ones."""

    def keeping(who: Combatant) -> Combatant:
        return replace(who, orders=replace(who.orders, tactics=declared(fight.rules, who.stance)))

    return fight.with_combatants(*(keeping(fight[name]) for name in names))


def _targets(fight: Fight, who: Combatant) -> list[str]:
    """Their own, and the most worn of each kind."""
    foes = sorted(fight.known_enemies(who), key=lambda foe: -fight.defence(foe).total)
    kinds = {foe.character.nameless(): foe.name for foe in foes}
    own = [foe.name for foe in foes if foe.name == who.target]
    return list(dict.fromkeys([*own, *reversed(kinds.values())]))[:MOST_TARGETS]


def _tactics(fight: Fight, who: Combatant) -> list[dict[str, int]]:
    """Each one alone, at its highest legal rank and at half of it, and what they have now."""
    singles = [each for each in engine.tactic_choices(fight, who) if len(each) == 1]
    top = {id_: rank for each in singles for id_, rank in each.items()}
    coarse = (each for each in singles for t, n in each.items() if n in (top[t], top[t] // 2))
    return [dict(who.orders.tactics), {}, *coarse]


def _choices(fight: Fight, who: Combatant) -> Iterator[_Choice]:
    targets = _targets(fight, who)
    for command in engine.legal_commands(fight, who.name) if fight.current == who.name else ():
        aim = getattr(command, "target", None) or next(iter(getattr(command, "targets", ())), None)
        foe = aim if aim and fight[aim].side != who.side else None
        unnamed = isinstance(command, do.Cast) and not command.spell
        if foe in (None, *targets) and not isinstance(command, _IDLE) and not unnamed:
            yield _Choice(_on_all_targets(fight, command), target=foe)
    for tactics in _tactics(fight, who):
        for target in targets:
            declaring = do.Declare(who.name, tactics, target)
            if (tactics, target) != (who.orders.tactics, who.target):
                is_legal = not engine.why_not(fight, declaring)
                if is_legal or fight.phase == "act":
                    yield _Choice(declaring if is_legal else None, tactics, target)


def _on_all_targets(fight: Fight, command: Command) -> Command:
    """A spell with room for more targets takes the others of that side too."""
    if not isinstance(command, do.Cast):
        return command
    side = fight[command.targets[0]].side
    for other in (who for who in fight if who.side == side and who.standing and not who.hidden):
        wider = replace(command, targets=(*command.targets, other.name))
        command = command if engine.why_not(fight, wider) else wider
    return command


def _bout(fight: Fight, who: Combatant, choice: _Choice) -> Bout:
    """They keep to the choice afterwards, whatever their orders say of tactics and targets."""
    tactics = who.orders.tactics if choice.tactics is None else choice.tactics
    entries = tuple(order for order in who.orders.entries if order.tactics is None)
    target = choice.target or (who.target if who.target in fight.combatants else None)
    orders = replace(
        who.orders, tactics=tactics, target=target or who.orders.target, entries=entries
    )
    return Bout(
        by_name(fight.with_combatants(replace(who, orders=orders))), Script(opening=choice.command)
    )


def suggestions(
    fight: Fight, name: str, seed: int, fights: int | None
) -> Iterator[Suggestion | None]:
    """A surer one after each heat, and None in between."""
    turns.require_standing(fight[name])
    turns.require_running(fight)
    fight = as_declared(as_known_to(fight, fight[name].side), name)
    who = fight[name]
    choices = list({repr(choice): choice for choice in _choices(fight, who)}.values())
    bouts = [_bout(fight, who, choice) for choice in (_Choice(), *choices)]
    race = Race(bouts, who.side, seed, 3 * (fights or usual_fights(fight)))
    for has_ended in race.steps():
        if not has_ended:
            yield None
            continue
        plain = Suggestion(
            name, float(race.holder.wins.mean()), len(race.holder.wins), len(choices)
        )
        if (winner := race.winner) is None:
            yield plain
            continue
        choice, (gain, margin) = choices[race.entrants.index(winner) - 1], race.gain(winner)
        better = replace(plain, better=True, win=plain.plain + gain, margin=margin)
        yield replace(better, command=choice.command, tactics=choice.tactics, target=choice.target)
