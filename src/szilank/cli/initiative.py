"""`szilank initiative`"""

from typing import Annotated

import typer

from szilank.cli import options
from szilank.cli.output import Output


def initiative(
    out: Output,
    rules: options.RuleOptions,
    file: options.File = None,
    casting: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Under initiative.dual, one who uses their casting KÉ."),
    ] = None,
    dice: options.Faces = None,
    seed: options.Seed = None,
) -> None:
    """Roll one round's order."""
    from dataclasses import asdict

    from szilank.characters.tactics import declared
    from szilank.errors import Message, one_of
    from szilank.fight import commands, engine, events, turns
    from szilank.orders import standing

    _, fight = out.translator, rules.fight(out, file)
    source, seed = options.dice_of(dice, seed)
    for declaration in list(standing.declarations(fight)):
        fight = engine.apply(fight, declaration, source)[0]
    for typed in casting or ():
        caster = fight[one_of(Message("name"), typed, fight.combatants)]
        held = declared(fight.rules, caster.stance)
        choice = commands.Declare(caster.name, held, casting=True)
        fight = engine.apply(fight, choice, source)[0]
    fight, happened = engine.apply(fight, commands.RollInitiative(), source)
    order = next(event for event in happened if isinstance(event, events.RoundBegan)).order
    attacks = [s.name for s in fight.queue if s.nth < turns.most_acts(fight, fight[s.name])]
    if out.as_json:
        rows = [
            asdict(rolled)
            | {"side": fight[rolled.name].side, "initiative": rolled.initiative.total}
            for rolled in order
        ]
        actions = [slot.name for slot in fight.queue]
        out.json({"order": rows, "attacks": attacks, "actions": actions, "seed": seed})
    else:
        table = out.table(_("Name"), _("Side"), _("KÉ"), _("die"), _("Total"), left=3)
        for rolled in order:
            made_of = _.number(rolled.initiative.total)
            if len(rolled.initiative.modifiers) > 1:
                made_of += f" = {_.sum(rolled.initiative)}"
            names = _.say(rolled.name), _.say(fight[rolled.name].side)
            table.add_row(*names, made_of, str(rolled.die), _.number(rolled.total))
        out.show(table)
        out.show(_("Attacks: {names}", names=" → ".join(attacks)))
    out.chance_used(source, seed)
