"""What a form says about its command before it is sent."""

from collections.abc import Iterator, Mapping
from typing import Any

from fastapi import Response

from szilank.editions.ruleset import Ruleset
from szilank.errors import InputError
from szilank.fight import commands as do
from szilank.fight.acts import movement
from szilank.fight.acts.manoeuvre_terms import ManoeuvreTerms
from szilank.fight.commands import Command
from szilank.fight.state import Combatant, Fight
from szilank.odds.acts import blow_odds
from szilank.text.descriptions import Explained, describe_spell, explained
from szilank.text.rests import healed
from szilank.text.translator import Translator
from szilank.web.pages import posted
from szilank.web.rendering import page
from szilank.web.request import Caller

Remark = str | Explained


def remarks(_: Translator, fight: Fight, command: Command, *, gm: bool) -> Iterator[Remark]:
    """Only the game master is told what hangs on an enemy's figures."""
    match command:
        case do.Several(rulings):
            said = {each.target: list(remarks(_, fight, each, gm=gm)) for each in rulings}
            first, *others = said.values()
            yield from (common := [remark for remark in first if all(remark in o for o in others)])
            for name, own in said.items():
                yield from (f"{_.say(name)}: {remark}" for remark in own if remark not in common)
        case do.Manoeuvre():
            yield from _of_manoeuvre(_, fight, command, gm=gm)
        case do.Cast():
            yield from of_spell(_, fight, command)
        case do.Move() | do.MoveAgain():
            yield from _of_move(_, fight, command)
        case do.Flee(name) if foes := fight.in_melee(fight[name]):
            names = [foe.name for foe in foes]
            yield _(
                "If the roll to disengage fails, they get a parting blow: {names}.", names=names
            )
            yield _("A chase is a Quickness check, and a pursuer who wins attacks from behind.")
        case do.Flee():
            yield _("Nobody is fighting them, so they simply leave the fight.")
        case do.Impose() | do.Modify():
            yield from _of_effect(_, fight, command)


def of_spell(_: Translator, fight: Fight, command: Command) -> list[str]:
    """This is needed to choose the targets, so a form that is not yet right shows it too."""
    if not isinstance(command, do.Cast):
        return []
    who = fight[command.actor]
    return [describe_spell(_, who, s) for s in who.character.spells if s.name == command.spell]


def _of_manoeuvre(
    _: Translator, fight: Fight, command: do.Manoeuvre, *, gm: bool
) -> Iterator[Remark]:
    terms = ManoeuvreTerms(fight, command)
    if gm:
        chance = _.chance(blow_odds(fight, command).hit, certain=True, places=0)
        yield _("It succeeds with a chance of {chance}.", chance=chance)
    if gm and terms.is_contested:
        bonus, target = terms.contest(fight)
        die = f"k{fight.rules.manoeuvring.die} + {bonus.total}"
        yield _("The contest is {die} against {n}.", die=die, n=target)
    yield explained(_, terms.entry)


def _of_move(_: Translator, fight: Fight, command: do.Move | do.MoveAgain) -> Iterator[str]:
    if foes := movement.parting_attackers(fight, command):
        yield _("This gives a parting blow to: {names}.", names=[foe.name for foe in foes])
    elif isinstance(command, do.Move) and not fight[command.actor].turn.action:
        yield _("Moving first means acting last in this round.")


def _of_effect(_: Translator, fight: Fight, command: do.Impose | do.Modify) -> Iterator[Remark]:
    if isinstance(command, do.Impose):
        entry = fight.rules.circumstance(command.key)
        yield explained(_, entry)
        if entry.ranks > 1:
            yield _("{name} has ranks 1 to {most}.", name=entry.name, most=entry.ranks)
    if command.rounds and command.turn_of:
        yield _(
            "It ends when turn {n} of {name} begins, counted from now.",
            n=command.rounds,
            name=command.turn_of,
        )
    elif command.rounds:
        yield _("It ends after round {n}.", n=fight.round + command.rounds - (fight.phase == "act"))


def of_rest(
    caller: Caller, rules: Ruleset, party: list[Combatant], form: Mapping[str, Any]
) -> Response:
    try:
        pause = posted.pause(form)
    except InputError as error:
        return page("dialogs/preview", caller, why=error.message)
    after = pause.after(rules, party)
    told = map(
        caller.translator.say, healed(party, after) if pause.hours or pause.new_adventure else ()
    )
    return page("dialogs/preview", caller, remarks=list(told))
